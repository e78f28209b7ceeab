package behaviour

import (
	"slices"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

func TestClocksNeverJumpOrRunBackwardsAsPingChanges(t *testing.T) {
	s := newStage(t, "")
	p := s.join(ping(0), -13000, 0)
	p.Pilot = forward()
	s.Run(second)
	var last frame.Frame
	watch(p, func(f *frame.Frame) {
		if last.Map != nil {
			within(t, "step of the view clock", f.ViewTime-last.ViewTime, 3, 15)
			within(t, "step of the eye", f.Self.Eye[0]-last.Self.Eye[0], 2.5, 2.6)
		}
		last = *f
	})
	for _, n := range []int{500, 850, 1000, 1500, 0, 1000, 0} {
		p.Vars.NetPing = n
		s.Run(6 * second)
		if t.Failed() {
			t.Fatalf("at net_ping %d", n)
		}
	}
	flawless(t, s.finish())
}

func watchCircler(t *testing.T, link rig.Link, settings string) (delay, rough float64) {
	s := newStage(t, "")
	watcher, runner := s.join(link, 0, -500, settings), s.join(ping(20), 0, 0)
	runner.Pilot = circler
	s.Run(30 * second)
	r := s.finish(watcher)
	return r.ViewDelayMs, r.RemoteRoughPercent
}

func TestViewDelayAdaptsToTheLink(t *testing.T) {
	clean, _ := watchCircler(t, ping(100), "")
	within(t, "delay on a clean link", clean, 8, 26)
	bursty := rig.Link{Ping: 100 * ms, LossPercent: 30, Burst: 100 * ms}
	adapted, smooth := watchCircler(t, bursty, "")
	fixed, rough := watchCircler(t, bursty, "cl_interp=20")
	atLeast(t, "delay on a bursty link", adapted, 150)
	within(t, "fixed delay", fixed, 15, 30)
	atLeast(t, "roughness with a fixed delay", rough, 3*smooth+1)
}

func TestTimeNudgeMovesOnlyOnesOwnView(t *testing.T) {
	run := func(nudge string) (view, truePing rules.Millis, seen []physics.Vec) {
		s := newStage(t, "")
		nudger, other := s.join(ping(100), 0, 0), s.join(ping(60), 0, 800)
		nudger.Vars, nudger.Pilot = s.with("cl_timenudge="+nudge).Client, bouncer
		watch(other, func(f *frame.Frame) { seen = append(seen, f.Players[0].Pos) })
		s.Run(10 * second)
		return nudger.Frame.ViewTime, nudger.Frame.Link.Ping, seen
	}
	view, truePing, seen := run("0")
	for nudge, by := range map[string]rules.Millis{"-30": -30, "30": 30} {
		nudgedView, nudgedPing, nudgedSeen := run(nudge)
		within(t, "view time", view-nudgedView, by-1, by+1)
		within(t, "true ping", nudgedPing-truePing, by-2, by+2)
		if !slices.Equal(seen, nudgedSeen) {
			t.Errorf("cl_timenudge %s changed how another player sees this one", nudge)
		}
	}
}

func TestExtrapolationStopsAtWalls(t *testing.T) {
	s := newStage(t, "")
	watcher, runner := s.join(ping(50), 0, 0), s.join(ping(20), 0, 800)
	s.place(runner, physics.Vec{0, 800, standing}, 90)
	runner.Pilot = forward()
	s.RunUntil(5*second, func() bool { return watcher.Frame.Players[0].Pos[1] > 1110 })
	watcher.Down.Loss = 1
	s.Run(600 * ms)
	within(t, "where the other player is drawn", watcher.Frame.Players[0].Pos[1], 1184, 1185)
	atLeast(t, "the lagometer's lead", float64(slices.Max(watcher.Frame.Link.Leads)), 200)
}

func TestSilentServerIsFlaggedAndThenGivenUp(t *testing.T) {
	s := newStage(t, "sv_timeout=5")
	p := s.join(ping(50), 0, 0)
	id := p.ID()
	p.SetLink(rig.Link{LossPercent: 100})
	s.Run(2 * second)
	if !p.Frame.Link.Interrupted || s.Server.Seat(id) == nil {
		t.Error("after 2 s the HUD should warn, and the server wait")
	}
	s.Run(7 * time.Second)
	if p.Client.Err() == nil || p.Frame.Map != nil || s.Server.Seat(id) != nil {
		t.Errorf("after 9 s both should have given up; the client says %q", p.Frame.Status)
	}
}
