package behaviour

import (
	"math"
	"testing"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

func TestFastClockGainsNoDistance(t *testing.T) {
	run := func(gain float64) (onServer, stepsPerFrame float64, refused int) {
		s := newStage(t, "")
		p := s.Join(s.vars.Client, ping(100), 125, nil)
		p.Gain = gain
		s.RunUntil(10*second, s.Playing)
		s.place(p, physics.Vec{-13000, 0, standing}, 0)
		p.Pilot = forward()
		s.Run(60 * second)
		return s.Server.Seat(p.ID()).Player.Pos[0] + 13000, s.Report().StepsPerFrame, s.Report().Refused
	}
	honest, honestSteps, refused := run(0)
	within(t, "refusals of an honest clock", refused, 0, 0)
	fast, fastSteps, refused := run(0.1)
	atLeast(t, "steps on the cheater's own client", fastSteps, 1.08*honestSteps)
	within(t, "distance on the server", fast, 0, 1.01*honest)
	atLeast(t, "refusals", refused, 1)
}

// cheatAtShots has a shooter aim beside a runner, so that only an altered shot could hit.
func cheatAtShots(t *testing.T, aim physics.Vec, change func(c *game.Command, old game.View)) {
	s := newStage(t, harmless)
	shooter, runner := s.join(ping(100), -3000, 0), s.join(ping(20), -3000, 400)
	views := map[rules.CommandID]game.View{}
	shooter.Tamper = func(up *wire.ClientDatagram) {
		for i := range up.Commands {
			c := &up.Commands[i]
			views[c.ID] = c.View
			if c.Sighted {
				change(c, views[c.ID-50]) // from 400 ms before
			}
		}
	}
	runner.Pilot = forward()
	s.Run(second)
	shooter.Pilot = func(f *frame.Frame) frame.Input {
		target := f.Players[0].Pos
		in := turnTo(f, target.Add(aim))
		if math.Abs(in.Yaw) < 1 {
			in.Held = frame.Attack
		}
		return in
	}
	hits := 0
	s.OnEvent = func(e *rules.Event) { hits += count([]rules.Event{*e}, rules.EventPain) }
	for range 10 {
		s.place(runner, physics.Vec{-3400, 600, standing}, 0)
		pilot := shooter.Pilot
		shooter.Pilot = func(f *frame.Frame) frame.Input { return turnTo(f, f.Players[0].Pos.Add(aim)) }
		s.Run(1400 * ms)
		shooter.Pilot = pilot
		s.Run(200 * ms)
	}
	r := s.finish(shooter)
	atLeast(t, "shots", r.Shots, 8)
	atLeast(t, "refusals", r.Refused, r.Shots)
	within(t, "hits", hits, 0, 0)
}

func TestOlderViewForAShotIsClampedCountedAndMisses(t *testing.T) {
	cheatAtShots(t, physics.Vec{-0.4 * 320, 0, 0}, func(c *game.Command, old game.View) { c.Sight.View = old })
}

func TestSkippingAcknowledgedSnapshotsIsClampedCountedAndMisses(t *testing.T) {
	// Extrapolated from a snapshot 400 ms old, the runner would stop 150 ms short.
	cheatAtShots(t, physics.Vec{-0.15 * 320, 0, 0}, func(c *game.Command, old game.View) {
		c.Sight.View.From, c.Sight.View.To = old.From, old.From
	})
}

func TestFarOffEyeIsClampedCountedAndMisses(t *testing.T) {
	cheatAtShots(t, physics.Vec{-100, 0, 0}, func(c *game.Command, _ game.View) { c.Sight.Eye[0] += 100 * 32 })
}

func TestHonestClientIsNeverRefusedAsItsLinkChanges(t *testing.T) {
	s := newStage(t, harmless)
	p, other := s.join(ping(0), 0, 0), s.join(ping(20), 0, 500)
	other.Pilot = bouncer
	p.Pilot = func(f *frame.Frame) frame.Input {
		in, feet := tracker(f), bouncer(f)
		in.Right, in.Held = feet.Forward, in.Held|feet.Held
		return in
	}
	for i, link := range []rig.Link{lossy(1000, 55), ping(0), {Ping: 600 * ms, LossPercent: 20, Burst: 100 * ms}, ping(1500), ping(30)} {
		p.SetLink(link)
		p.FPS = [...]int{144, 5, 30, 1000, 60}[i]
		s.Run(8 * second)
	}
	flawless(t, s.finish(p))
}
