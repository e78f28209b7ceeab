package bots_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

func expectBots(t *testing.T, r *rig.Rig, when string, bots, people int) {
	t.Helper()
	r.Run(time.Second)
	count := map[bool]int{}
	for _, row := range r.Server.Players() {
		count[row.Bot]++
	}
	if count[true] != bots || count[false] != people {
		t.Errorf("%s: %d bots and %d people, want %d and %d", when, count[true], count[false], bots, people)
	}
}

func join(r *rig.Rig) { r.Join(config.Defaults().Client, rig.Link{}, 60, nil) }

func TestOnlyTheBotsOfBotFillMakeWayForPeople(t *testing.T) {
	r := endless(t, "crucible", 1, 3)
	r.Vars.BotFill = 4
	expectBots(t, r, "filled", 4, 0)
	join(r)
	expectBots(t, r, "after a person joined", 3, 1)
	r.Vars.BotFill, r.Vars.MaxPlayers = 9, 4
	join(r)
	join(r)
	expectBots(t, r, "after two joined a full server", 1, 3)
	join(r)
	expectBots(t, r, "with only the admin's bot left", 1, 3)
}

func TestDummiesComeAndGoWithTheirMapAndTakeNobodysPlace(t *testing.T) {
	r := endless(t, "range", 1)
	dummies := len(r.Server.Map().Dummies)
	r.Vars.BotFill, r.Vars.MaxPlayers = 2, 2
	join(r)
	expectBots(t, r, "on the range", dummies+1, 1)
	r.Server.Lobby.Maps.Change(r.Server.Map())
	expectBots(t, r, "on the range again", dummies+1, 1)
	r.Server.Lobby.Maps.Change(endless(t, "crucible", 1).Server.Map())
	expectBots(t, r, "on another map", 1, 1)
}

func TestDummiesKeepToTheirDrillsAfterADeathAndNeverShoot(t *testing.T) {
	r := endless(t, "range", 1)
	posts := r.Server.Map().Dummies
	jumps, pads := make([]int, len(posts)), 0
	r.OnEvent = func(e *rules.Event) {
		switch e.Kind {
		case rules.EventFire:
			t.Errorf("dummy %d fired", e.Player)
		case rules.EventJump:
			jumps[e.Player]++
		case rules.EventPad:
			pads++
		}
	}
	r.Run(time.Second)
	for id := range posts {
		r.Server.Match().Suicide(r.Server.Seat(rules.PlayerID(id)))
	}
	r.Run(4 * time.Second)
	furthest, returns := make([]float64, len(posts)), make([]int, len(posts))
	away := make([]bool, len(posts))
	r.OnRan = func(id rules.PlayerID, _ *game.Command, p *game.Player) {
		dist := physics.Distance(p.Pos, posts[id].Pos)
		furthest[id] = max(furthest[id], dist)
		if dist > 100 {
			away[id] = true
		} else if dist < 60 && away[id] {
			away[id] = false
			returns[id]++
		}
	}
	r.Run(30 * time.Second)
	for id, post := range posts {
		most := [...]float64{maps.Stand: 20, maps.Strafe: 200, maps.Jump: 400, maps.Run: 2000}[post.Drill]
		if furthest[id] > most || (returns[id] >= 3) == (post.Drill == maps.Stand) || (jumps[id] > 0) != (post.Drill == maps.Jump) {
			t.Errorf("dummy %d went %.0f u away, came back %d times and jumped %d times", id, furthest[id], returns[id], jumps[id])
		}
	}
	if pads < 3 {
		t.Errorf("the runner took his pad %d times", pads)
	}
}

func TestShootingDummiesEndsNoMatch(t *testing.T) {
	r := endless(t, "range", 1)
	r.Vars.FragLimit, r.Vars.Instagib = 1, true
	kills, aim := 0, rig.MarksmanAt(rig.Mark{Past: -10})
	p := r.Join(config.Defaults().Client, rig.Link{}, 60, func(f *frame.Frame) (in frame.Input) {
		aim.Aim(f, &in)
		return in
	})
	r.OnEvent = func(e *rules.Event) {
		if e.Kind == rules.EventDeath && e.Other == p.ID() {
			kills++
		}
	}
	if r.Run(6 * time.Second); kills == 0 || p.Frame.Match.Phase != rules.Playing {
		t.Errorf("after %d kills the match is in phase %d", kills, p.Frame.Match.Phase)
	}
}

func TestDummiesAreNotInTheQueueForADuel(t *testing.T) {
	r := endless(t, "range", 1)
	r.Vars.GameType = config.Duel
	for range 3 {
		r.Run(time.Second)
		join(r)
	}
	r.Run(2 * time.Second)
	var queue []string
	for _, row := range r.Server.Players() {
		if row.Team == rules.Spectators {
			queue = append(queue, fmt.Sprint(row.Queue, ". ", row.Name))
		}
	}
	if !slices.Equal(queue, []string{"1. Player 3"}) {
		t.Errorf("waiting: %q, want only the third person", queue)
	}
}
