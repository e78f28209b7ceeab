package game

import (
	"math"
	"testing"

	"hindsight/game/rules"
	"hindsight/physics"
)

func TestHeldFireHasAnExactRateAtAnyStepLength(t *testing.T) {
	for w, refire := range map[rules.Weapon]int{
		rules.Machinegun: 100, rules.Shotgun: 1000, rules.Rocket: 800, rules.Lightning: 50, rules.Rail: 1500,
	} {
		for _, step := range []int{8, 11, 33} {
			s := newSolo(t, w)
			s.Tuning.FixedStep = uint8(step)
			const steps = 2000
			for range steps + 1 {
				s.run(Command{Attack: true})
			}
			equal(t, w.String()+" shots", int(s.Gun.Shots), 1+steps*step/refire)
		}
	}
}

func TestTappingFiresNoFasterThanHolding(t *testing.T) {
	s := newSolo(t, rules.Machinegun)
	for i := range 1250 {
		s.run(Command{Attack: i%2 == 0})
	}
	near(t, "the shots in 10 s", float64(s.Gun.Shots), 90, 10)
}

func TestASwitchWaitsForTheRefireThenTakes200DownAnd250Up(t *testing.T) {
	for fired, wait := range map[bool]float64{false: 0, true: 800} {
		s := newSolo(t, rules.Rocket)
		s.run(Command{Attack: fired, Select: rules.Rail, Selects: !fired})
		down := s.until(Command{Select: rules.Rail, Selects: true, Attack: true}, func() bool { return s.Gun.Weapon == rules.Rail })
		up := s.until(Command{Attack: true}, func() bool { return s.out.Fired })
		equal(t, "the time down", float64(down), wait+200)
		equal(t, "the time up, in whole steps", up, 256)
	}
}

func TestAnEmptyGunCosts500AndCannotBeChosen(t *testing.T) {
	s := newSolo(t, rules.Machinegun)
	s.Gun.Ammo[rules.Machinegun], s.Gun.Ammo[rules.Rail] = 1, 0
	s.until(Command{Attack: true, Select: rules.Rail, Selects: true}, func() bool { return s.Gun.Wait > 100 })
	equal(t, "the shots", s.Gun.Shots, 1)
	equal(t, "the choice", s.Gun.Next, rules.Lightning)
	near(t, "the wait", float64(s.Gun.Wait), 500, stepMsec)
}

func TestARailPiercesFourBodiesFor100AndPushesAt500(t *testing.T) {
	b := newBout(t, rules.Rail, 0, 500, 100, 200, 300, 400)
	for _, s := range b.Seats {
		s.Health = 125
	}
	b.run(b.Seats[0], Command{Attack: true})
	for id, want := range []int{125, 125, 25, 25, 25, 25} {
		equal(t, "the health", b.Seats[id].Health, want)
	}
	equal(t, "the push", b.Seats[2].Warps[0].Impulse, [3]int16{500, 0, 0})
}

func TestARayHitsJustInsideABodyAndMissesJustOutside(t *testing.T) {
	corpse, ducked := bodyAt(500, 0, standing), bodyAt(500, 0, standing)
	corpse.Flags, ducked.Flags = Present|Dead, Present|Ducked
	corpse.Pos[2] = 60 * PosGrid
	for body, want := range map[Body]rules.PlayerID{
		bodyAt(500, 14.875, standing): 1, bodyAt(500, 15.125, standing): rules.Nobody,
		bodyAt(500, -14.875, standing): 1, bodyAt(500, -15.125, standing): rules.Nobody,
		bodyAt(500, 0, 74): 1, bodyAt(500, 0, 74.25): rules.Nobody,
		bodyAt(1030, 0, standing): rules.Nobody, corpse: rules.Nobody, ducked: rules.Nobody,
	} {
		s := newSolo(t, rules.Rail, body)
		if ray := s.scene.Cast(&s.run(Command{Attack: true}).Shot, 0); ray.First() != want {
			t.Errorf("%+v: hit %d", body, ray.First())
		}
	}
}

func TestSpreadFillsItsBoundAndNoMore(t *testing.T) {
	for w, bound := range map[rules.Weapon]float64{rules.Rail: 0, rules.Machinegun: 200, rules.Shotgun: 700} {
		widest := 0.0
		for seed := range uint64(2000) {
			right, up := (&Shot{Weapon: w, Seed: mix(seed)}).Spread(0)
			widest = max(widest, math.Abs(right), math.Abs(up))
		}
		near(t, w.String()+" spread", widest*rules.SpreadDistance, 0.95*bound, 0.05*bound)
	}
}

func TestAShotLeavesFromTheDrawnEyeOnlyIfThatIsBelievable(t *testing.T) {
	for _, c := range []struct {
		name   string
		x      float64
		offset physics.Vec
		honest bool
	}{
		{"eased", 0, physics.Vec{3.03125, -19, 0}, true},
		{"smoothed over stairs", 0, physics.Vec{0, 0, -32}, true},
		{"far aside", 0, physics.Vec{0, 21, 0}, false},
		{"far above", 0, physics.Vec{0, 0, 65}, false},
		{"in a wall", 984, physics.Vec{19, 0, 0}, false},
		{"beyond what the wire holds", 0, physics.Vec{2048, 0, 0}, false},
	} {
		s := newSolo(t, rules.Rail)
		s.Pos[0] = c.x
		want, aim, cmd := SnapEye(s.Eye()), physics.Aim{Yaw: 77}, Command{Attack: true, View: View{At: 500}}
		s.AimFrom(&cmd, Sight{View: View{At: 490}, Aim: aim}, want.Add(c.offset))
		if c.honest {
			want = want.Add(c.offset)
		}
		out := s.run(cmd)
		equal(t, c.name+": the eye", out.Shot.Eye, want)
		equal(t, c.name+": the refusal", out.EyeRefused, !c.honest)
		equal(t, c.name+": the aim", out.Shot.Aim, aim)
	}
}

func TestAClickInASlowFrameLeavesFromWhereThatFrameWasDrawn(t *testing.T) {
	s := newSolo(t, rules.Rail)
	drawn, cmd := s.scene.DrawnEye(&s.Player, s.Eye()), Command{Forward: runAxis, View: View{At: 500}}
	s.until(cmd, func() bool { return s.Pos[0] > 100 })
	cmd.Attack = true
	s.AimFrom(&cmd, Sight{View: cmd.View}, drawn)
	equal(t, "the eye", s.run(cmd).Shot.Eye, drawn)
	equal(t, "the refusal", s.out.EyeRefused, false)
}
