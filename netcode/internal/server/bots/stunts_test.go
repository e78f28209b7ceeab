package bots_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/bot"
	"hindsight/game/rules"
	"hindsight/maps"
)

// yard has a rocket launcher, armour and mega health on its floor, and more armour on a perch that only a rocket jump reaches.
func yard(t *testing.T) *maps.Map {
	t.Helper()
	m, err := maps.Parse("yard", []byte(`format = 1
room = [{ min = [-1300, -200, 0], max = [1300, 200, 600] }]
box = [{ min = [-100, 72, 0], max = [100, 200, 200] }]
spawn = [{ at = [1200, -100, 0], mirror = "x" }]
item = [
  { kind = "red_armour", at = [0, 140, 200] }, { kind = "rocket_launcher", at = [300, -100, 0] },
  { kind = "mega_health", at = [-1200, 100, 0] }, { kind = "health", at = [1200, 100, 0] },
]`))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestOnlySkillsFourAndFiveStrafeJumpRocketJumpAndTimeItems(t *testing.T) {
	for skill := bot.Average; skill <= bot.Expert; skill++ {
		r := endlessOn(t, yard(t), 1, skill)
		var top float64
		var perched int
		var megas []time.Duration
		r.OnRan = func(_ rules.PlayerID, _ *game.Command, p *game.Player) {
			top = max(top, math.Hypot(p.Vel[0], p.Vel[1]))
		}
		r.OnEvent = func(e *rules.Event) {
			if e.Kind == rules.EventPickup && e.Item == maps.RedArmour {
				perched++
			} else if e.Kind == rules.EventPickup && e.Item == maps.MegaHealth {
				megas = append(megas, r.Now)
			}
		}
		r.Run(5 * time.Minute)
		var late []time.Duration
		for i := 1; i < len(megas); i++ {
			late = append(late, megas[i]-megas[i-1]-35*time.Second)
		}
		slices.Sort(late)
		median, best := late[len(late)/2], skill > bot.Average
		t.Logf("skill %d: %.0f u/s at most, %d armours from the perch, the mega health %v late", skill, top, perched, median)
		if top > 550 != best || perched > 0 != best || median < 100*time.Millisecond != best {
			t.Errorf("skill %d does not play as it should", skill)
		}
	}
}
