package behaviour

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

func homeOf(f *frame.Frame, team rules.Team) physics.Vec {
	return (&rules.Flag{Home: f.Match.Flags.Of(team).Home}).Place()
}

// flagRunner runs for the other team's flag and back, by what its own screen shows. It never waits at a flag.
func flagRunner(f *frame.Frame) frame.Input {
	goal := f.Self.Team.Opponent()
	if f.Match.Flags.CarriedBy(f.Self.ID) != rules.Free {
		goal = f.Self.Team
	}
	return frame.Input{Forward: 1, Yaw: turnTo(f, homeOf(f, goal)).Yaw}
}

func TestEveryCaptureOnScreenCountsExactlyOnceOnAnyLink(t *testing.T) {
	for _, link := range []rig.Link{ping(20), lossy(600, 20), lossy(1000, 55), {Ping: 200 * ms, LossPercent: 20, Burst: 300 * ms}} {
		s := newStageOn(t, "court", "g_gametype=ctf capturelimit=0")
		runner, guard := s.join(link, 0, 0), s.join(link, 0, -800)
		var seen int
		var carried bool
		announced := map[*rig.Player]int{}
		runner.Pilot = flagRunner
		watch(runner, func(f *frame.Frame) {
			carries := f.Match.Flags.CarriedBy(f.Self.ID) != rules.Free
			if carried && !carries {
				seen++
			}
			carried = carries
		})
		for _, p := range s.Players {
			watch(p, func(f *frame.Frame) { announced[p] += count(f.Events, rules.EventCapture) })
		}
		s.RunUntil(60*second, func() bool { return seen == 3 })
		runner.Pilot = nil
		watch(runner, func(f *frame.Frame) { announced[runner] += count(f.Events, rules.EventCapture) })
		s.Run(6 * second)
		for what, n := range map[string]int{
			"on screen": seen, "on the server": s.Server.Match().Status().TeamFrags[0], "on the scoreboard": runner.Frame.Match.TeamFrags[0],
			"told to the runner": announced[runner], "told to the other": announced[guard],
		} {
			within(t, "captures "+what+" at "+link.Ping.String(), n, 3, 3)
		}
		r := s.finish()
		within(t, "captures in the report", r.Happened["captures"], 3, 3)
		within(t, "corrections, and lost and doubled events", r.Corrections+r.EventsLost+r.EventsDoubled, 0, 0)
	}
}

func TestAFlagsTouchShowsAtOnceUnlessItemsAreNotPredicted(t *testing.T) {
	for predict, want := range map[string][2]time.Duration{"1": {0, 16 * ms}, "0": {600 * ms, 700 * ms}} {
		s := newStageOn(t, "court", "g_gametype=ctf")
		p := s.join(ping(600), 0, 0, "cg_predictItems="+predict)
		var reached, shown time.Duration
		var chimes int
		p.Pilot = flagRunner
		watch(p, func(f *frame.Frame) {
			if reached == 0 && physics.Distance(f.Self.Pos, homeOf(f, rules.Blue)) < 44 {
				reached = f.Time
			}
			if shown == 0 && f.Match.Flags.CarriedBy(f.Self.ID) == rules.Blue {
				shown = f.Time
			}
			if f.TouchedFlag {
				chimes++
			}
		})
		s.Run(4 * second)
		within(t, "the wait with cg_predictItems "+predict, max(0, shown-reached), want[0], want[1])
		atLeast(t, "the time at which it showed", shown, second)
		within(t, "the sounds of the touch", chimes, int(predict[0]-'0'), int(predict[0]-'0'))
	}
}

func TestOfTwoWhoTakeOneFlagTheFirstToArriveKeepsIt(t *testing.T) {
	s := newStageOn(t, "court", "g_gametype=ctf")
	far, near := s.join(ping(800), 0, 0), s.join(ping(20), 0, -200)
	near.Client.JoinTeam(rules.Red)
	s.Run(second)
	home := homeOf(far.Frame, rules.Blue)
	s.place(far, home.Add(physics.Vec{0, 120, 8}), 0)
	s.place(near, home.Add(physics.Vec{0, -180, 8}), 0)
	s.Run(second)
	far.Pilot, near.Pilot = flagRunner, flagRunner
	if !s.RunUntil(second, func() bool { return far.Frame.Match.Flags.CarriedBy(far.ID()) == rules.Blue }) {
		t.Fatal("the far player never saw a touch")
	}
	s.Run(1500 * ms)
	for _, p := range s.Players {
		if got := p.Frame.Match.Flags.Of(rules.Blue); got.State != rules.Carried || got.Carrier != near.ID() {
			t.Errorf("player %d sees %+v", p.ID(), got)
		}
	}
	within(t, "corrections", s.finish().Corrections, 0, 0)
}

func TestOneWhoIsOutFollowsOnlyALivingTeammateAndComesBack(t *testing.T) {
	for _, fog := range []string{"0", "1"} {
		s := newStageOn(t, "court", "g_gametype=ca sv_fogOfWar="+fog)
		dead, enemy, mate := s.join(lossy(300, 10), -300, 300), s.join(ping(20), 300, 600), s.join(ping(20), -300, 600)
		s.Server.Match().Restart()
		s.Run(5500 * ms)
		s.place(enemy, physics.Vec{300, 800, standing}, 0)
		s.place(mate, physics.Vec{-300, 800, standing}, 0)
		dead.Client.Kill()
		s.Run(3 * second)
		for _, in := range []frame.Input{{Tapped: frame.Attack}, {Tapped: frame.Jump}} {
			dead.Pilot = once(in)
			s.Run(500 * ms)
			if self := dead.Frame.Self; !self.Out || !self.Following || self.ID != mate.ID() || self.Health != 200 {
				t.Fatalf("with fog %s the dead player sees %+v", fog, self)
			}
		}
		within(t, "the bodies that the enemy sees with fog "+fog, len(enemy.Frame.Players), int('1'-fog[0]), int('1'-fog[0]))
		dead.Tamper = func(d *wire.ClientDatagram) { d.Followed = enemy.ID() }
		s.Run(second)
		if self := dead.Frame.Self; self.Health != 0 {
			t.Errorf("an altered client that follows an enemy is told %+v", self)
		}
		dead.Tamper = nil
		mate.Client.Kill()
		s.Run(4500 * ms)
		if f := dead.Frame; f.Self.Spectating || f.Self.Health != 200 || f.Match.Round.Number != 2 || f.Match.TeamFrags != [2]int{0, 1} {
			t.Errorf("in the next round: %+v, %+v", f.Self, f.Match)
		}
		within(t, "corrections", s.finish().Corrections, 0, 0)
	}
}

// asFirstRelease has the clients that join from now on lack the later features.
func (s *stage) asFirstRelease() {
	s.Rewrite = func(m *wire.Message) {
		if m.Settings != nil {
			m.Settings.Features &= wire.FeatureZeroPing
		}
	}
}

func TestAnOlderClientIsToldWhyItCannotPlayANewMode(t *testing.T) {
	s := newStageOn(t, "court", "g_gametype=team")
	s.asFirstRelease()
	early := s.join(ping(20), 0, 0)
	s.Vars.GameType = config.ClanArena
	late := s.Join(s.vars.Client, ping(20), 125, nil)
	s.Run(second)
	for _, p := range []*rig.Player{early, late} {
		if err := p.Client.Err(); err == nil || !strings.Contains(err.Error(), "Clan Arena, which needs a newer release") {
			t.Errorf("the client is told: %v", err)
		}
	}
	if early.Frame.Match.Mode > config.Duel {
		t.Error("the client was sent a snapshot of the new mode")
	}
}

func TestRecordingsOfRoundsFlagsAndPausesVerifyAndShowThem(t *testing.T) {
	s := newStageOn(t, "court", "g_gametype=ca")
	var file bytes.Buffer
	recorder := demo.NewRecorder(&file)
	s.Server.Record(recorder)
	runner := s.join(ping(100), 0, 0)
	s.join(ping(20), 0, -800)
	s.Vars.GameType = config.CaptureTheFlag
	s.Run(second)
	runner.Pilot = flagRunner
	s.Run(second)
	s.call(wire.CallPause)
	s.call(wire.CallResume)
	s.Run(12 * second)
	if err := recorder.Flush(); err != nil {
		t.Fatal(err)
	}
	if _, err := demo.Verify(bytes.NewReader(file.Bytes())); err != nil {
		t.Fatal(err)
	}
	d, err := demo.Load(bytes.NewReader(file.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	player := demo.NewPlayer(0, d)
	defer player.Close()
	var captures, armed, carried int
	for now := time.Duration(0); now < 20*second; now += 50 * ms {
		f := player.Frame(now, frame.Input{})
		captures += count(f.Events, rules.EventCapture)
		if f.Match.Round.Stage == rules.Arming {
			armed++
		} else if f.Match.Flags.CarriedBy(runner.ID()) == rules.Blue {
			carried++
		}
	}
	within(t, "captures", captures, 1, 1)
	atLeast(t, "frames before a round, or with a carrier", min(armed, carried), 10)
}
