package actors

import (
	"testing"

	"hindsight/assets"
	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
)

func TestOnlyEnemiesAreBrightAndSpectatorsSeeTheTeams(t *testing.T) {
	pink, _ := EnemyColor(config.EnemyPink)
	red, blue, plain := playerColor(1, rules.Red), playerColor(1, rules.Blue), assets.Color{}
	for name, c := range map[string]struct {
		self frame.Self
		who  frame.Player
		want assets.Color
	}{
		"anyone else, with no teams": {frame.Self{}, frame.Player{ID: 1}, pink},
		"the local player":           {frame.Self{}, frame.Player{}, plain},
		"a teammate":                 {frame.Self{Team: rules.Red}, frame.Player{ID: 1, Team: rules.Red}, plain},
		"the other team":             {frame.Self{Team: rules.Red}, frame.Player{ID: 1, Team: rules.Blue}, pink},
		"blue, to a spectator":       {frame.Self{Spectating: true}, frame.Player{ID: 1, Team: rules.Blue}, blue},
		"red, following red":         {frame.Self{Team: rules.Red, Spectating: true}, frame.Player{ID: 1, Team: rules.Red}, red},
	} {
		if got := (Look{Enemy: config.EnemyPink}).skinOf(&c.who, &c.self); got.color != c.want || got.bright != (c.want != plain) {
			t.Errorf("%s: %+v, want %v", name, got, c.want)
		}
	}
}
