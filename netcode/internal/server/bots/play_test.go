package bots_test

import (
	"fmt"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/bot"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

// endless returns a server whose match has begun and never ends.
func endless(t testing.TB, mapName string, seed uint64, skills ...bot.Skill) *rig.Rig {
	t.Helper()
	m, err := maps.Load(mapName)
	if err != nil {
		t.Fatal(err)
	}
	return endlessOn(t, m, seed, skills...)
}

func endlessOn(t testing.TB, m *maps.Map, seed uint64, skills ...bot.Skill) *rig.Rig {
	t.Helper()
	vars := config.Defaults().Server
	vars.FragLimit, vars.TimeLimit, vars.Warmup = 0, 0, 0
	r := rig.New(m, vars, seed)
	for _, skill := range skills {
		if err := r.Server.Bots.AddAs(skill, ""); err != nil {
			t.Fatal(err)
		}
	}
	return r
}

// tour is what the bots of a match did.
type tour struct {
	longestStay time.Duration // of a living bot within 64 u of one place
	stayedAt    physics.Vec
	untaken     []string
	deaths      [rules.Causes]int
	ownGoals    int // deaths by his own weapon
	captures    int
	// slips counts deaths by the map with no wound in the 3 s before.
	slips int
}

// watchTour runs the checks on a player after each of his commands.
func watchTour(r *rig.Rig, bots int, length time.Duration, checks ...func(*game.Player)) (t tour) {
	type stay struct {
		at           physics.Vec
		since, wound time.Duration
	}
	stays, items := make([]stay, rules.MaxPlayers), r.Server.Map().Items
	taken := make([]bool, len(items))
	r.OnRan = func(id rules.PlayerID, _ *game.Command, p *game.Player) {
		for _, check := range checks {
			check(p)
		}
		if s := &stays[id]; p.Dead() || int(id) >= bots || physics.Distance(s.at, p.Pos) > 64 {
			s.at, s.since = p.Pos, r.Now
		} else if r.Now-s.since > t.longestStay {
			t.longestStay, t.stayedAt = r.Now-s.since, p.Pos
		}
	}
	r.OnEvent = func(e *rules.Event) {
		switch {
		case int(e.Player) >= bots:
		case e.Kind == rules.EventPain && e.Cause == rules.CauseWeapon:
			stays[e.Player].wound = r.Now
		case e.Kind == rules.EventDeath:
			t.deaths[e.Cause]++
			if e.Cause == rules.CauseWeapon && e.Other == e.Player {
				t.ownGoals++
			} else if e.Cause != rules.CauseWeapon && e.Cause != rules.CauseTelefrag && r.Now-stays[e.Player].wound > 3*time.Second {
				t.slips++
			}
		case e.Kind == rules.EventCapture:
			t.captures++
		case e.Kind == rules.EventPickup:
			if i := itemAt(items, e); i >= 0 {
				taken[i] = true
			}
		}
	}
	r.Run(length)
	for i, item := range items {
		if !taken[i] {
			t.untaken = append(t.untaken, fmt.Sprintf("%v at %.0f", item.Kind, item.Pos))
		}
	}
	return t
}

func itemAt(items []maps.Item, pickup *rules.Event) int {
	for i, item := range items {
		if item.Kind == pickup.Item && physics.Distance(item.Pos, pickup.Pos) < 2 {
			return i
		}
	}
	return -1
}

// tourMaps plays eight bots of all skills on each built-in map. At most this share of the items may stay untaken.
func tourMaps(t *testing.T, length time.Duration, untaken float64, seed uint64) {
	for _, name := range maps.Builtin() {
		t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
			t.Parallel()
			r := endless(t, name, seed, 1, 2, 2, 3, 3, 4, 4, 5)
			got := watchTour(r, 8, length)
			t.Logf("%+v", got)
			if got.longestStay >= 5*time.Second {
				t.Errorf("a bot was stuck for %v at %.0f", got.longestStay, got.stayedAt)
			}
			if float64(len(got.untaken)) > untaken*float64(len(r.Server.Map().Items)) {
				t.Errorf("nobody took %v", got.untaken)
			}
			if frags := got.deaths[rules.CauseWeapon] - got.ownGoals; got.slips+got.ownGoals >= frags/4 {
				t.Errorf("%d frags, but %d slips and %d deaths by their own weapons", frags, got.slips, got.ownGoals)
			}
		})
	}
}

func TestBotsGetRoundEveryMapAndTakeMostItems(t *testing.T) { tourMaps(t, 90*time.Second, 0.3, 1) }

// duel returns how often each of two bots killed the other.
func duel(t *testing.T, a, b bot.Skill, length time.Duration) (kills [2]int) {
	r := endless(t, "crucible", 1, a, b)
	r.OnEvent = func(e *rules.Event) {
		if e.Kind == rules.EventDeath && e.Other == 1-e.Player {
			kills[e.Other]++
		}
	}
	r.Run(length)
	t.Logf("skill %d against %d: %v", a, b, kills)
	return kills
}

func TestAHigherSkillBeatsALowerOne(t *testing.T) {
	for _, lower := range []bot.Skill{1, 3} {
		if kills := duel(t, lower, lower+2, 4*time.Minute); kills[1] <= 2*kills[0] {
			t.Errorf("skill %d against %d ended %v", lower, lower+2, kills)
		}
	}
}

func TestAMatchOfBotsRepeatsFromItsSeed(t *testing.T) {
	hash := func(seed uint64) uint64 {
		r := endless(t, "crucible", seed, 2, 3, 4)
		r.Run(15 * time.Second)
		return r.Server.Stats(rules.Nobody).StateHash
	}
	if a, again, other := hash(1), hash(1), hash(2); a != again || a == other {
		t.Errorf("seed 1 gave %x and %x, and seed 2 gave %x", a, again, other)
	}
}

// BenchmarkSixteenBots measures one second of the whole server.
func BenchmarkSixteenBots(b *testing.B) {
	for _, name := range []string{maps.Default, "works", "orbit", "hollow"} {
		b.Run(name, func(b *testing.B) {
			r := endless(b, name, 1, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 3)
			r.Run(15 * time.Second)
			for b.Loop() {
				r.Run(time.Second)
			}
		})
	}
}
