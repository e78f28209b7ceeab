package behaviour

import (
	"slices"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

func TestPickupShowsAtTheTouchUnlessItsPredictionIsOff(t *testing.T) {
	for settings, want := range map[string]time.Duration{"": 0, "cg_predictItems=0": 400 * ms} {
		for y, taken := range map[float64]func(*frame.Frame) bool{
			-700:  func(f *frame.Frame) bool { return f.Self.Owned.Has(rules.Rail) && !f.Items[0].Present },
			-1000: func(f *frame.Frame) bool { return f.Self.Health > 150 && !f.Items[1].Present },
		} {
			s := newStage(t, settings)
			p := s.join(ping(400), 4800, y)
			p.Pilot = forward()
			sounds := 0
			watch(p, func(f *frame.Frame) { sounds += count(f.Events, rules.EventPickup) })
			s.RunUntil(2*second, func() bool { return p.Frame.Self.Pos[0] >= 4950 })
			touched := s.Now
			s.RunUntil(2*second, func() bool { return taken(p.Frame) })
			within(t, settings+": wait", s.Now-touched, want, want*5/4)
			watch(p, func(f *frame.Frame) {
				if !taken(f) {
					t.Fatalf("%q: the pickup flickered", settings)
				}
			})
			s.Run(2 * second)
			within(t, "sounds", sounds, 1, 1)
			flawless(t, s.finish())
		}
	}
}

func TestOfTwoWhoReachAnItemOneGetsItAndTheOtherGivesItBack(t *testing.T) {
	s := newStage(t, "")
	slow, fast := s.join(lossy(800, 20), 4800, -730), s.join(ping(40), 4800, -670)
	slow.Pilot, fast.Pilot = forward(), forward()
	s.Run(700 * ms)
	has := func(p *rig.Player) bool { return p.Frame.Self.Owned.Has(rules.Rail) }
	if !has(slow) || !has(fast) {
		t.Fatal("both should have predicted the pickup")
	}
	s.Run(3 * second)
	if me := slow.Frame.Self; has(slow) || !has(fast) || me.Ammo[rules.Rail] != 0 || me.Weapon != rules.Machinegun ||
		fast.Frame.Self.Weapon != rules.Rail {
		t.Errorf("the slow one is left with %+v, and the fast one has the rail: %v", me, has(fast))
	}
	r := s.finish()
	flawless(t, r)
	within(t, "pickups", r.Happened["pickups"], 1, 1)
}

func TestAutoSwitchCanBeTurnedOff(t *testing.T) {
	s := newStage(t, "cg_autoSwitch=0")
	p := s.join(ping(40), 4800, -700)
	p.Pilot = forward()
	s.Run(3 * second)
	if p.Frame.Self.Weapon != rules.Machinegun || !p.Frame.Self.Owned.Has(rules.Rail) {
		t.Errorf("the player has %+v", p.Frame.Self)
	}
}

func TestPadsAndTeleportersNeedNoCorrection(t *testing.T) {
	s := newStage(t, "")
	p := s.join(lossy(1000, 55), 5600, -1000)
	p.Pilot = forward()
	s.Run(20 * second)
	r := s.finish()
	flawless(t, r)
	atLeast(t, "pads", r.Happened["pads"], 4)
	atLeast(t, "teleports", r.Happened["teleports"], 4)
}

func TestDyingInLavaRespawnsOnceAtASpawnPoint(t *testing.T) {
	s := newStage(t, "")
	p := s.join(lossy(1000, 55), 0, 0)
	var spawns []physics.Vec
	p.Pilot = func(f *frame.Frame) (in frame.Input) {
		if count(f.Events, rules.EventSpawn) > 0 {
			spawns = append(spawns, f.Self.Pos)
		}
		if f.Self.Dead {
			in.Held = frame.Attack
		}
		return in
	}
	s.place(p, physics.Vec{8200, -1000, standing}, 0)
	s.Run(12 * second)
	r := s.finish()
	flawless(t, r)
	if len(spawns) != 1 || r.Happened["deaths"] != 1 || p.Frame.Self.Dead ||
		!slices.ContainsFunc(p.Frame.Map.Spawns, func(at maps.Spawn) bool { return physics.Distance(at.Pos, spawns[0]) < 10 }) {
		t.Errorf("%d deaths and the spawns %v", r.Happened["deaths"], spawns)
	}
}
