package behaviour

import (
	"testing"

	"hindsight/netcode/internal/rig"
)

func TestSkipCorrectionSmoothsAPlayerWhoseCommandsClump(t *testing.T) {
	for _, fault := range []string{"com_maxfps=5", "cg_plOut=90"} {
		rough := func(settings string) float64 {
			s := newStage(t, settings)
			watcher, runner := s.join(ping(50), 0, -500), s.join(ping(50), 0, 0, fault)
			runner.Pilot = shuttle(1200 * ms)
			s.Run(60 * second)
			return s.finish(watcher).RemoteRoughPercent
		}
		on, off := rough(""), rough("g_smoothClients=0")
		t.Logf("%s: %.2f%% rough with skip correction, %.2f%% without", fault, on, off)
		atLeast(t, fault+": roughness without", off, max(5*on, 20))
	}
}

func TestBadLinkIsSmoothBothWays(t *testing.T) {
	s := newStage(t, "")
	good, bad := s.join(ping(30), 0, -500), s.join(lossy(1000, 55), 0, 500)
	good.Pilot, bad.Pilot = bouncer, bouncer
	s.Run(60 * second)
	s.finish()
	for _, p := range []*rig.Player{good, bad} {
		within(t, "roughness", s.Report(p).RemoteRoughPercent, 0, 1)
	}
}

func TestSilentPlayerIsCarriedOnAndThenHoldsUnderThePhoneJack(t *testing.T) {
	for settings, carried := range map[string]float64{"": 0.25 * 320, "g_smoothClients=0": 0} {
		s := newStage(t, settings)
		watcher, runner := s.join(ping(20), 0, -500), s.join(ping(20), 0, 0)
		runner.Pilot = forward()
		s.Run(2 * second)
		runner.Up.Loss = 1
		s.Run(second)
		drawn := watcher.Frame.Players[0]
		within(t, "distance past the runner's last command", drawn.Pos[0]-s.Server.Seat(runner.ID()).Player.Pos[0], carried-1, carried+1)
		if drawn.Stalled != (carried > 0) {
			t.Errorf("%q: phone jack shown: %v", settings, drawn.Stalled)
		}
		runner.Up.Loss = 0
		s.Run(second)
		if watcher.Frame.Players[0].Stalled {
			t.Error("the phone jack stays after the runner is back")
		}
		flawless(t, s.finish(runner))
	}
}
