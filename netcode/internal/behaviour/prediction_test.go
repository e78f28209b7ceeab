package behaviour

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

func TestEachCommandIsSimulatedOnce(t *testing.T) {
	near, _ := alone(t, "", ping(0))
	for _, settings := range []string{"net_ping=1000", "cg_latentCmds=125", "net_ping=1000 cl_movement_ex=0"} {
		far, _ := alone(t, settings, ping(0))
		within(t, settings+": steps per frame", far.StepsPerFrame, 0.9*near.StepsPerFrame, 1.1*near.StepsPerFrame)
	}
	all, _ := alone(t, "cg_optimizePrediction=0", ping(1000))
	flawless(t, all)
	atLeast(t, "steps per frame without it", all.StepsPerFrame, 100)
}

func TestOwnMovementStartsAtOnceUnlessPredictionIsOff(t *testing.T) {
	wait := func(settings string) time.Duration {
		s := newStage(t, settings)
		p := s.join(ping(300), 0, 0)
		start, eye := s.Now, p.Frame.Camera.Eye
		p.Pilot = forward()
		s.RunUntil(second, func() bool { return p.Frame.Camera.Eye != eye })
		return s.Now - start
	}
	within(t, "wait", wait(""), 0, 16*ms)
	within(t, "wait with cg_nopredict", wait("cg_nopredict=1"), 300*ms, 400*ms)
}

func TestViewMovesInEveryFrameAt1000ms(t *testing.T) {
	for _, fps := range []int{30, 144, 500} {
		s := newStage(t, "")
		p := s.join(lossy(1000, 55), -5000, 0)
		p.FPS, p.Pilot = fps, forward()
		s.Run(second)
		last, stride := math.NaN(), 320/float64(fps)
		watch(p, func(f *frame.Frame) {
			if moved := f.Camera.Eye[0] - last; math.Abs(moved-stride) > 0.05 {
				t.Fatalf("at %d frames/s the eye moved %.3f u in a frame, want %.3f", fps, moved, stride)
			}
			last = f.Camera.Eye[0]
		})
		s.Run(5 * second)
	}
}

func TestStairsRampsAndCornersNeedNoCorrection(t *testing.T) {
	s := newStage(t, "")
	p := s.join(lossy(300, 5), -200, -1000)
	p.Pilot = forward()
	top, last := 0.0, p.Frame.Camera.Eye[2]
	watch(p, func(f *frame.Frame) {
		top = max(top, f.Self.Pos[2])
		within(t, "rise of the eye in a frame", f.Camera.Eye[2]-last, -6, 6)
		last = f.Camera.Eye[2]
	})
	s.Run(4 * second)
	within(t, "highest point", top, 120, 121)
	p.Pilot = func(f *frame.Frame) frame.Input {
		return frame.Input{Forward: 1, Held: frame.Buttons(f.Time/(400*ms)%2) * frame.Jump}
	}
	s.Run(4 * second)
	atLeast(t, "depth into the corner", p.Frame.Self.Pos[0], 1290)
	p.Pilot = hold(frame.Input{Forward: -1})
	s.Run(2 * second)
	within(t, "way back out", p.Frame.Self.Pos[0], 0, 1000)
	flawless(t, s.finish())
}

func TestSameTimedInputGivesTheSameJumpAtAnyFrameRate(t *testing.T) {
	var first [2]float64
	for i, fps := range []int{20, 60, 144, 360} {
		s := newStage(t, "")
		p := s.join(ping(100), 0, 0)
		p.FPS, p.Pilot = fps, forward()
		s.Run(second)
		var jump [2]float64 // the apex, and the distance flown
		s.OnRan = func(_ rules.PlayerID, c *game.Command, truth *game.Player) {
			if truth.Flags&physics.OnGround == 0 {
				jump = [2]float64{max(jump[0], truth.Pos[2]-standing), jump[1] + truth.Vel[0]*float64(c.Msec)/1000}
			}
		}
		p.Pilot = func(*frame.Frame) frame.Input {
			p.Pilot = forward()
			return frame.Input{Forward: 1, Tapped: frame.Jump}
		}
		s.Run(2 * second)
		if i == 0 {
			first = jump
		}
		within(t, "apex", jump[0], 45.55, 45.57)
		within(t, "distance", jump[1], first[1]-1e-6, first[1]+1e-6)
	}
}

func TestStandingStillTheEyeDoesNotMove(t *testing.T) {
	for _, at := range []physics.Vec{{0, 0, standing}, {430, -1000, 90}} {
		s := newStage(t, "")
		p := s.join(lossy(200, 20), 0, 0)
		s.place(p, at, 30)
		s.Run(2 * second)
		eye := p.Frame.Camera.Eye
		watch(p, func(f *frame.Frame) {
			if f.Camera.Eye != eye {
				t.Fatalf("the eye moved from %v to %v", eye, f.Camera.Eye)
			}
		})
		s.Run(60 * second)
	}
}

func TestClientFollowsChangedSettingsWithNoCorrection(t *testing.T) {
	s := newStage(t, "")
	p := s.join(lossy(600, 20), -9000, 0)
	p.Pilot = func(f *frame.Frame) frame.Input { return frame.Input{Forward: 1, Held: bouncer(f).Held & frame.Jump} }
	lengths := map[uint8]bool{}
	s.OnRan = func(_ rules.PlayerID, c *game.Command, _ *game.Player) { lengths[c.Msec] = true }
	for _, settings := range []string{"g_gravity=300", "pmove_msec=33", "pmove_fixed=0", "sv_fps=20", "g_speed=500"} {
		s.Vars, p.FPS = s.with(settings).Server, 50
		s.Run(4 * second)
	}
	p.Pilot = forward()
	s.Run(2 * second)
	within(t, "speed", p.Frame.Self.Vel[0], 499, 501)
	if !lengths[8] || !lengths[33] || !lengths[20] {
		t.Errorf("commands had the lengths %v, want 8, 33 and the frame's 20", lengths)
	}
	flawless(t, s.finish())
}

func TestErrorsAreEasedOrSnappedAndShown(t *testing.T) {
	// The client predicts running through another player, at whom the server stops it.
	worstJerk := func(settings string) (float64, *rig.Player) {
		s := newStage(t, "cl_movement_collide_models=0 "+settings)
		p := s.join(ping(150), 0, 0)
		s.join(ping(20), 300, 0)
		p.Pilot = forward()
		worst, last := 0.0, p.Frame.Camera.Eye
		watch(p, func(f *frame.Frame) { worst, last = max(worst, physics.Distance(f.Camera.Eye, last)), f.Camera.Eye })
		s.Run(2 * second)
		atLeast(t, "corrections", s.finish(p).Corrections, 1)
		return worst, p
	}
	eased, quiet := worstJerk("")
	within(t, "eased jerk", eased, 0, 8)
	within(t, "lines without cg_showmiss", printed(quiet, "miss:"), 0, 0)
	for _, settings := range []string{"cg_errorDecay=0", "cg_errorSnap=10"} {
		snapped, p := worstJerk(settings + " cg_showmiss=1")
		atLeast(t, settings+": jerk", snapped, 20)
		atLeast(t, "lines with cg_showmiss", printed(p, "position off by"), 1)
	}
}

func TestAnyMixOfLinkAndSwitchesEndsInAgreement(t *testing.T) {
	choices := [][]string{
		{"", "net_ping=400", "net_ping=900 net_jitter=80"}, {"", "net_loss=30", "net_loss=20 net_burst=80"}, {"", "net_dup=30"},
		{"", "cg_latentCmds=30"}, {"", "cg_latentSnaps=8"}, {"", "cg_plOut=30"}, {"", "cl_movement_ex=0"}, {"", "cg_optimizePrediction=0"},
		{"", "cl_timenudge=-30", "cl_timenudge=30"}, {"", "cl_interp=40"}, {"", "snaps=15", "rate=1500"}, {"", "cl_maxpackets=20"},
		{"", "sv_fps=20", "sv_fps=125"}, {"", "pmove_fixed=0", "pmove_msec=20"}, {"", "g_smoothClients=0"}, {"", "com_maxfps=24"},
	}
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		pick := func() (settings string) {
			for _, choice := range choices {
				settings += " " + choice[random.IntN(len(choice))]
			}
			return settings
		}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := newStage(t, harmless)
			p, other := s.join(ping(10), 0, 0), s.join(ping(10), 0, 200)
			other.Pilot = bouncer
			aim := rig.NewMarksman(seed)
			p.Pilot = func(f *frame.Frame) frame.Input {
				in := bouncer(f)
				aim.Aim(f, &in)
				return in
			}
			for range 3 {
				settings := pick()
				t.Log(settings)
				vars := s.with(settings)
				// A change of step length is a warp, which without Zero Ping Movement is a correction.
				if !vars.Client.MovementEx || !p.Vars.MovementEx {
					vars.Server.PmoveFixed, vars.Server.PmoveMsec = s.Vars.PmoveFixed, s.Vars.PmoveMsec
				}
				s.Vars, p.Vars = vars.Server, vars.Client
				s.Run(5 * second)
			}
			flawless(t, s.finish(p))
		})
	}
}
