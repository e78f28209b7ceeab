package behaviour

import (
	"math/rand/v2"
	"testing"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

func TestSameInputGivesTheSamePathBitForBitAt1000msAnd55Percent(t *testing.T) {
	run := func(link rig.Link) (path []physics.State) {
		s := newStage(t, "g_damage=0")
		p := s.join(link, -100, -1000)
		s.arm(p, rules.Rocket)
		s.Server.Seat(p.ID()).Give(maps.Rockets)
		s.Run(3 * second)
		random, keys := rand.New(rand.NewPCG(7, 0)), frame.Input{Forward: 1}
		p.Pilot = func(f *frame.Frame) frame.Input { // at 125 frames/s, a frame is a step
			if random.IntN(40) == 0 {
				keys = frame.Input{
					Forward: 1, Right: float64(random.IntN(3) - 1), Held: frame.Buttons(random.IntN(8)),
					Yaw: random.NormFloat64() / 2, Pitch: random.NormFloat64() - 1,
				}
			}
			return keys
		}
		s.OnRan = func(_ rules.PlayerID, c *game.Command, truth *game.Player) {
			if (len(path) > 0 || c.Forward != 0) && len(path) < 5000 {
				path = append(path, truth.State)
			}
		}
		s.Run(42 * second)
		r := s.finish()
		flawless(t, r)
		atLeast(t, "rocket jumps", r.Happened["rocket_jumps"], 5)
		return path
	}
	local, far := run(ping(0)), run(lossy(1000, 55))
	within(t, "steps", len(far), 5000, 5000)
	for i := range far {
		if local[i] != far[i] {
			t.Fatalf("step %d is %+v locally and %+v at 1000 ms", i, local[i], far[i])
		}
	}
}

func TestOwnGrenadesAndPlasmaLiftWithoutWaiting(t *testing.T) {
	for w, wait := range map[rules.Weapon]float64{rules.Grenade: 2.45, rules.Plasma: 0} {
		s := newStage(t, "")
		p := s.join(lossy(1000, 55), 0, 0)
		s.arm(p, w)
		p.Pilot = once(frame.Input{Pitch: -90})
		s.Run(100 * ms)
		click := s.Now
		p.Pilot = once(frame.Input{Tapped: frame.Attack})
		s.RunUntil(4*second, func() bool { return p.Frame.Self.Vel[2] > 30 })
		within(t, w.String()+": seconds to the lift", (s.Now - click).Seconds(), wait, wait+0.03)
		flawless(t, s.finish())
	}
}

func TestZeroPingMovementSwitchesSeamlesslyAndSaysWhyItIsOff(t *testing.T) {
	s := newStage(t, "")
	p := s.join(lossy(600, 20), -13000, 0)
	p.Pilot = forward()
	s.Run(second)
	last := p.Frame.Self.Eye[0] - 2.56
	watch(p, func(f *frame.Frame) {
		within(t, "step of the eye", f.Self.Eye[0]-last, 2.5, 2.6)
		last = f.Self.Eye[0]
	})
	for _, c := range [][2]string{
		{"cl_movement_ex=0", "cl_movement_ex 0"}, {"", ""}, {"sv_allowFreeMove=0", "not offered by the server"}, {"", ""},
	} {
		vars := s.with(c[0])
		s.Vars, p.Vars = vars.Server, vars.Client
		s.Run(2 * second)
		if p.Frame.Link.NoZeroPing != c[1] {
			t.Errorf("%q: the HUD says %q", c[0], p.Frame.Link.NoZeroPing)
		}
	}
	flawless(t, s.finish())
}

func TestPeersWithOtherFeatureBitsStillPlay(t *testing.T) {
	const unheardOf = 0xdead0000
	for _, c := range []struct {
		client, server wire.Features
		zeroPing       bool
	}{
		{0, wire.FeatureZeroPing, false},
		{unheardOf, wire.FeatureZeroPing, false},
		{unheardOf | wire.FeatureZeroPing, unheardOf>>8 | wire.FeatureZeroPing, true},
	} {
		s := newStage(t, "")
		s.Rewrite = func(m *wire.Message) {
			if m.Settings != nil {
				m.Settings.Features = c.client
			} else if m.ServerInfo != nil {
				m.ServerInfo.Features = c.server
			}
		}
		p := s.join(ping(300), 0, 0)
		s.place(p, physics.Vec{0, 100, standing}, 0)
		p.Pilot = forward()
		s.Run(second)
		// The teleport was a warp, which is a correction unless the server waited for the client to take it.
		if r := s.finish(); (r.Corrections == 0) != c.zeroPing || p.Frame.Self.Pos != s.Server.Seat(p.ID()).Player.Pos ||
			p.Frame.Self.Pos[0] < 300 {
			t.Errorf("%+v: %d corrections, at %v", c, r.Corrections, p.Frame.Self.Pos)
		}
	}
}

func TestWarpsSurviveLossDelayAndDoubling(t *testing.T) {
	s := newStage(t, "net_dup=50")
	shooter, victim := s.join(ping(20), 0, 0), s.join(rig.Link{Ping: 600 * ms, Jitter: 200 * ms, LossPercent: 55}, 300, 0)
	s.arm(shooter, rules.Lightning)
	shooter.Pilot = tracker
	victim.Pilot = func(f *frame.Frame) frame.Input {
		return frame.Input{Held: frame.Buttons(f.Time/second%2) * frame.Attack, Pitch: 1}
	}
	for i := range 8 {
		s.Vars.Gravity = float64(700 + 25*i)
		s.Server.Seat(shooter.ID()).Give(maps.Charges)
		s.Server.Seat(victim.ID()).Teleport(physics.Vec{200, 0, standing}, 0)
		s.Run(5 * second)
	}
	r := s.finish()
	flawless(t, r)
	within(t, "vetoes", r.Vetoes, 0, 0)
	atLeast(t, "knockbacks", r.Happened["knockbacks"], 50)
	atLeast(t, "deaths", r.Happened["deaths"], 3)
}

func TestFalseClaimsAreVetoedAndNeverLeaveTheLegalPath(t *testing.T) {
	run := func(forge func(*game.Player)) (path []physics.Vec, vetoes int, end physics.Vec) {
		s := newStage(t, "")
		p := s.join(ping(200), 13000, 0)
		p.Pilot = forward()
		s.OnRan = func(_ rules.PlayerID, _ *game.Command, truth *game.Player) { path = append(path, truth.Pos) }
		p.Forge = forge
		s.Run(5 * second)
		p.Forge = nil
		return path, s.finish().Vetoes, p.Frame.Self.Pos
	}
	legal, vetoes, end := run(nil)
	within(t, "vetoes of an honest client", vetoes, 0, 0)
	for name, forge := range map[string]func(*game.Player){
		"a teleport":  func(p *game.Player) { p.Pos[1] = 800 },
		"extra speed": func(p *game.Player) { p.Vel[0] = 600 },
		"a wall":      func(p *game.Player) { p.Pos[0] += 2.56 },
	} {
		path, vetoes, own := run(forge)
		atLeast(t, name+": vetoes", vetoes, 1)
		for i := range min(len(path), len(legal)) {
			if path[i] != legal[i] {
				t.Fatalf("%s: at step %d the server has the player at %v, not %v", name, i, path[i], legal[i])
			}
		}
		if own != end {
			t.Errorf("%s: the player's own client ends at %v, not %v", name, own, end)
		}
	}
}

func TestKnockbackThatIsNeverAcknowledgedIsForced(t *testing.T) {
	s := newStage(t, "")
	shooter, victim := s.join(ping(20), 0, 0), s.join(ping(200), 300, 0)
	s.arm(shooter, rules.Rail)
	s.Run(3 * second) // the spawn's deadline is generous, and deadlines never fall
	victim.Tamper = func(up *wire.ClientDatagram) {
		for i := range up.Commands {
			up.Commands[i].Acks = false
		}
	}
	shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
	shot := s.Now
	s.RunUntil(3*second, func() bool { return s.Server.Seat(victim.ID()).Player.Pos[0] > 300 })
	within(t, "time until it is forced", s.Now-shot, 400*ms, 600*ms)
	atLeast(t, "vetoes", s.finish(victim).Vetoes, 1)
	atLeast(t, "distance knocked", s.Server.Seat(victim.ID()).Player.Pos[0], 400)
}

func TestTwoWhoOverlapComeApartGently(t *testing.T) {
	s := newStage(t, "")
	a, b := s.join(ping(600), 0, 0), s.join(ping(100), 300, 0)
	s.place(b, physics.Vec{0, 0, standing}, 0)
	for _, p := range s.Players {
		watch(p, func(f *frame.Frame) { within(t, "speed", physics.Length(f.Self.Vel), 0, 91) })
	}
	s.Run(3 * second)
	within(t, "distance apart", physics.Distance(a.Frame.Self.Pos, b.Frame.Self.Pos), 30, 100)
	flawless(t, s.finish())
}
