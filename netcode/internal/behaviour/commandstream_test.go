package behaviour

import (
	"fmt"
	"testing"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

// alone runs one bouncing player for 20 s.
func alone(t *testing.T, settings string, link rig.Link) (meter.Report, *rig.Player) {
	s := newStage(t, settings)
	p := s.join(link, 0, 0)
	p.Pilot = bouncer
	s.Run(20 * second)
	return s.Report(), p
}

func TestNoCommandIsLostUnlessResendingIsOff(t *testing.T) {
	link := rig.Link{Ping: 1500 * ms, LossPercent: 30, Burst: 100 * ms}
	r, _ := alone(t, "", link)
	flawless(t, r)
	r, _ = alone(t, "cl_resend=0", link)
	atLeast(t, "commands lost in bursts", r.CommandsLost, 300)
	atLeast(t, "corrections", r.Corrections, 1)
}

func TestPacketDupCoversSingleLosses(t *testing.T) {
	lost := func(dup int) int {
		r, _ := alone(t, fmt.Sprint("cl_resend=0 cl_packetdup=", dup), rig.Link{Ping: 100 * ms, LossPercent: 20})
		return r.CommandsLost
	}
	atLeast(t, "commands lost with no repeat", lost(0), 3*lost(1))
	atLeast(t, "commands lost with one", lost(1), 5*lost(4)+1)
}

func TestEveryShortTapCounts(t *testing.T) {
	for _, loss := range []float64{0, 55} {
		s := newStage(t, harmless)
		p := s.join(lossy(300, loss), 0, 0)
		p.FPS = 200
		var events []rules.Event
		s.OnEvent = func(e *rules.Event) { events = append(events, *e) }
		for range 200 {
			p.Pilot = once(frame.Input{Held: frame.Jump | frame.Attack, Tapped: frame.Jump | frame.Attack})
			s.Run(1513 * ms)
		}
		flawless(t, s.finish())
		within(t, "jumps", count(events, rules.EventJump), 200, 200)
		within(t, "shots", count(events, rules.EventFire), 200, 200)
	}
}

func fates(p *rig.Player) (n [3]int) {
	for _, column := range p.Frame.Link.Snapshots {
		n[column.Fate]++
	}
	return n
}

func TestCapsOnTrafficHoldAndShowOnTheLagometer(t *testing.T) {
	free, p := alone(t, "", ping(100))
	if n := fates(p); n[frame.SnapshotArrived] != frame.LagometerColumns {
		t.Errorf("a clean link has the columns %v", n)
	}
	within(t, "height of a column", p.Frame.Link.Snapshots[0].RoundTrip, 99, 102)

	r, p := alone(t, "snaps=20", ping(100))
	within(t, "bytes with snaps 20", r.DownBytesPerS, 0.25*free.DownBytesPerS, 0.45*free.DownBytesPerS)
	within(t, "yellow columns with snaps", fates(p)[frame.SnapshotHeld], 0, 0)

	r, p = alone(t, "rate=1000", ping(100))
	flawless(t, r)
	atLeast(t, "bytes with no cap", free.DownBytesPerS, 1300)
	within(t, "bytes with rate 1000", r.DownBytesPerS, 800, 1020)
	atLeast(t, "yellow columns with rate", fates(p)[frame.SnapshotHeld], 20)

	r, _ = alone(t, "cl_maxpackets=15", ping(100))
	flawless(t, r)
	within(t, "bytes up with cl_maxpackets 15", r.UpBytesPerS, 0, 0.6*free.UpBytesPerS)
}

func TestLinkSimulatorActsOnPackets(t *testing.T) {
	for _, c := range []struct {
		settings  string
		ping      rules.Millis
		loss, red int
	}{
		{"", 0, 0, 0},
		{"net_ping=300", 300, 0, 0},
		{"net_jitter=60", 40, 0, 0},
		{"net_loss=30", 0, 30, 29},
		{"net_dup=50", 0, 0, 0},
		{"cg_latentSnaps=10", 160, 0, 0},
		{"cg_latentCmds=25", 200, 0, 0},
		{"cg_plOut=40", 0, 20, 0},
	} {
		t.Run(c.settings, func(t *testing.T) {
			r, p := alone(t, "g_truePing=0 "+c.settings, ping(0))
			flawless(t, r)
			within(t, "ping", p.Frame.Scores[0].Ping, c.ping-5, c.ping+20)
			within(t, "loss on the scoreboard", p.Frame.Scores[0].LossPercent, c.loss*3/4, c.loss*5/4)
			within(t, "red columns", fates(p)[frame.SnapshotLost], c.red/2, c.red*3/2+2)
		})
	}
	spread, _ := alone(t, "net_loss=20", ping(0))
	bursts, _ := alone(t, "net_loss=20 net_burst=100", ping(0))
	atLeast(t, "view delay under bursts", bursts.ViewDelayMs, 2*spread.ViewDelayMs)
}

func TestTruePingIncludesTheViewDelay(t *testing.T) {
	_, p := alone(t, "cl_interp=80", ping(100))
	within(t, "true ping", p.Frame.Link.Ping, 180, 200)
	_, p = alone(t, "cl_interp=80 g_truePing=0", ping(100))
	within(t, "packet ping", p.Frame.Link.Ping, 99, 102)
}

func TestWithholdingCommandsDoesNotHangAPlayerInTheAir(t *testing.T) {
	height := func(settings string) float64 {
		s := newStage(t, settings)
		p := s.join(ping(50), 0, 0)
		s.place(p, physics.Vec{0, 0, 300}, 0)
		s.Run(100 * ms)
		p.Up.Loss = 1
		s.Run(1800 * ms)
		return s.Server.Seat(p.ID()).Player.Pos[2]
	}
	atLeast(t, "height within sv_maxCommandLag", height(""), 250)
	within(t, "height past it", height("sv_maxCommandLag=500"), 24, 25)
}

func TestPlayResumesSoonAfterAnOutage(t *testing.T) {
	for _, link := range []rig.Link{ping(50), lossy(1000, 55)} {
		s := newStage(t, "")
		p := s.join(link, -13000, 0)
		p.Pilot = forward()
		s.Run(2 * second)
		p.Up.Loss, p.Down.Loss = 1, 1
		s.Run(5 * second)
		p.SetLink(link)
		s.Run(2*second + link.Ping)

		// From here on the server must again end up exactly where the client predicts.
		predicted := map[physics.Vec]bool{}
		watch(p, func(f *frame.Frame) { predicted[f.Self.Pos] = true })
		s.Run(link.Ping + second)
		s.OnRan = func(_ rules.PlayerID, _ *game.Command, truth *game.Player) {
			if !predicted[truth.Pos] || truth.Vel[0] < 319 {
				t.Fatalf("%v: the server has the player at %v, moving at %v", link, truth.Pos, truth.Vel)
			}
		}
		s.Run(2 * second)
	}
}
