package client

import (
	"testing"

	"hindsight/game"
	"hindsight/game/rules"
)

func TestAShotCarriesTheFrameOfItsClickAndHeldFireTheNewest(t *testing.T) {
	var tr trigger
	for at := rules.Millis(10); at <= 30; at += 10 {
		tr.shown.View.At = at
		tr.click()
	}
	for _, want := range []rules.Millis{10, 30} {
		c := game.Command{Attack: true}
		tr.aim(&c, new(game.NewPlayer()), false)
		if c.ShotView().At != want || c.View.At != 30 {
			t.Errorf("the shot is aimed at %d ms and the step is at %d, want %d and 30", c.ShotView().At, c.View.At, want)
		}
	}
}
