package lab

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"hindsight/game/bot"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

// oldWay launches projectiles in the present, and draws them with no nudge.
func oldWay() []string { return []string{"g_maxDelagProjectile=0", "cg_projectileNudge=0"} }

func volley(t *testing.T, w rules.Weapon, link Link, length time.Duration, settings ...string) Options {
	t.Helper()
	o := options(t, "projectiles", link, length, settings...)
	o.Clients, o.Scenario = 2, projectiles(w)
	return o
}

// rates are a run's false hits, false misses and unseen hits, in percent.
type rates struct{ falseHit, falseMiss, unseen float64 }

func ratesOf(t *testing.T, r *netcode.Report) rates {
	t.Helper()
	got := rates{
		percent(r.ProjectilesFalseHit, r.ProjectilesSeenHit), percent(r.ProjectilesFalseMiss, r.ProjectilesDirect),
		percent(r.ProjectilesUnseen, r.ProjectilesDirect),
	}
	t.Logf("%d fired, %d direct, %d seen to hit: %.1f%% false hits, %.1f%% false misses, %.1f%% unseen, %.0f ms of warning",
		r.Projectiles, r.ProjectilesDirect, r.ProjectilesSeenHit, got.falseHit, got.falseMiss, got.unseen, r.ProjectileWarningMs)
	return got
}

// checkVolley holds a run with enough seen hits to a limit on false hits and misses.
func checkVolley(t *testing.T, o Options, seenHits int, limit float64) rates {
	t.Helper()
	r := mustRun(t, o)
	got := ratesOf(t, &r)
	mustBeZero(t, map[string]int{"events lost": r.EventsLost, "doubled": r.EventsDoubled, "corrections": r.Corrections, "refused": r.Refused})
	if due := r.ProjectilesDirect * o.Scenario.weapon.Spec().Damage; r.ProjectileDamage < due {
		t.Errorf("%d damage, want at least the %d of the direct hits", r.ProjectileDamage, due)
	}
	if r.ProjectilesSeenHit < seenHits || got.falseHit > limit || got.falseMiss > limit {
		t.Errorf("want at least %d seen hits, and at most %g%% false", seenHits, limit)
	}
	return got
}

func TestPlasmaLandsAsItWasSeenUnlessItFliesTheOldWay(t *testing.T) {
	t.Parallel()
	link := Link{Ping: 200 * ms, Jitter: 30 * ms, LossPercent: 5}
	if got := checkVolley(t, volley(t, rules.Plasma, link, 30*time.Second), 300, 3); got.unseen > 10 {
		t.Error("over 10% of hits were unseen")
	}
	checkVolley(t, volley(t, rules.Plasma, Link{Ping: 1000 * ms, Jitter: 50 * ms, LossPercent: 55}, 40*time.Second), 40, 10)
	old := mustRun(t, volley(t, rules.Plasma, link, 30*time.Second, oldWay()...))
	if got := ratesOf(t, &old); got.falseHit < 70 || got.unseen < 50 {
		t.Error("the old way did as well")
	}
}

// damagePerRocket returns what the leaders deal with each rocket, if they aim at the feet.
func damagePerRocket(t *testing.T, ping, length time.Duration, settings ...string) float64 {
	t.Helper()
	o := volley(t, rules.Rocket, Link{Ping: ping}, length, settings...)
	o.Scenario.pilot = func(_ *bot.Atlas, seed uint64) rig.Pilot {
		l := newLeader(rules.Rocket, seed)
		return func(f *frame.Frame) frame.Input {
			sunk := *f
			sunk.Players = slices.Clone(f.Players)
			for i := range sunk.Players {
				sunk.Players[i].Pos[2] -= standing
			}
			return l.think(&sunk)
		}
	}
	r := mustRun(t, o)
	damage := float64(r.Damage) / float64(r.Projectiles)
	t.Logf("%v %v: %.1f damage for each of %d rockets", ping, settings, damage, r.Projectiles)
	return damage
}

func TestSplashIsBackdatedToo(t *testing.T) {
	t.Parallel()
	best := damagePerRocket(t, 20*ms, time.Minute)
	if damagePerRocket(t, 200*ms, time.Minute) < 0.85*best || damagePerRocket(t, 200*ms, time.Minute, oldWay()...) > 0.7*best {
		t.Error("at 200 ms, want about the damage at 20 ms, and much less the old way")
	}
}

// TestTheTraceShowsEachDirectHitOnItsTarget checks the meter from outside, with boxes and points alone.
func TestTheTraceShowsEachDirectHitOnItsTarget(t *testing.T) {
	t.Parallel()
	var trace bytes.Buffer
	o := volley(t, rules.Plasma, Link{Ping: 200 * ms}, 15*time.Second)
	o.Trace = &trace
	r := mustRun(t, o)
	touched := map[string]bool{}
	for lines := bufio.NewScanner(&trace); lines.Scan(); {
		var line struct {
			Client      int
			Others      map[int]physics.Vec
			Projectiles []struct {
				Owner, Shot int
				Pos         physics.Vec
			}
		}
		if err := json.Unmarshal(lines.Bytes(), &line); err != nil {
			t.Fatal(err)
		}
		for _, p := range line.Projectiles {
			for id, pos := range line.Others {
				if off := p.Pos.Sub(pos); id != p.Owner && max(math.Abs(off[0]), math.Abs(off[1])) <= 15+4 {
					touched[fmt.Sprint(p.Owner, p.Shot)] = true
				}
			}
		}
	}
	if len(touched) < r.ProjectilesDirect*97/100 || len(touched) > r.ProjectilesDirect*115/100 || r.ProjectilesDirect < 150 {
		t.Errorf("%d projectiles were drawn within 4 u of their target, and %d struck", len(touched), r.ProjectilesDirect)
	}
}
