package behaviour

import (
	"bytes"
	"testing"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

func outlineX(f *frame.Frame, id rules.PlayerID, source frame.Source) float64 {
	for _, o := range f.Outlines {
		if o.Player == id && o.Source == source {
			return o.Pos[0]
		}
	}
	return -1e9
}

func TestGhostsShowEachIdeaOfWhereAPlayerIs(t *testing.T) {
	s := newStage(t, "cg_drawGhosts=1 cl_interp=100")
	p, other := s.join(ping(400), 0, 0), s.join(lossy(200, 20), 0, 300)
	p.Pilot, other.Pilot = forward(), forward()
	s.Run(4 * second)
	x := func(who *rig.Player, source frame.Source) float64 { return outlineX(p.Frame, who.ID(), source) }
	within(t, "newest ahead of drawn", x(other, frame.Newest)-x(other, frame.Drawn), 20, 40)
	within(t, "true ahead of newest", x(other, frame.Server)-x(other, frame.Newest), 1, 40)
	within(t, "predicted ahead of confirmed", x(p, frame.Drawn)-x(p, frame.Confirmed), 120, 145)
	s.Vars.Cheats = false
	s.Run(second)
	within(t, "outlines without cheats", len(p.Frame.Outlines), 0, 0)
}

func TestImpactsAndTheFiguresShowWhetherTheEndsAgree(t *testing.T) {
	for settings, agree := range map[string]bool{"": true, "g_delagHitscan=0": false} {
		s := newStage(t, harmless+"cg_showImpacts=1 "+settings)
		p, runner := s.join(ping(300), 0, 0), s.join(ping(20), -600, 500)
		runner.Pilot = forward()
		s.Run(second)
		p.Pilot = tracker
		s.Run(second)
		f, stats := p.Frame, p.Frame.Link.Stats
		same := outlineX(f, runner.ID(), frame.Drawn) == outlineX(f, runner.ID(), frame.Server)
		if len(f.Lines) != 2 || f.Lines[0].From != f.Lines[1].From || len(f.Outlines) != 2 || same != agree || stats.Judged != 1 ||
			(stats.Agreed == 1) != agree {
			t.Errorf("%q: %+v, %+v, %+v", settings, f.Lines, f.Outlines, stats)
		}
		within(t, "round trip", stats.RoundTrip, 298, 304)
		within(t, "view delay", stats.ViewDelay, 10, 30)
	}
}

func TestKilledClientSeesTheShotFromThreeSides(t *testing.T) {
	for _, w := range []rules.Weapon{rules.Rail, rules.Rocket} {
		s := newStage(t, "")
		shooter, victim := s.join(ping(400), -500, 0, "name=Ace"), s.join(lossy(100, 20), -400, 0)
		s.arm(shooter, w)
		s.Server.Seat(victim.ID()).Health = 50
		if victim.Client.ToggleWhy() {
			t.Error("there is a shot to explain before any")
		}
		victim.Pilot = forward()
		s.Run(second)
		clicked := shooter.Frame.Players[0].Pos[0]
		shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
		s.Run(3 * second)
		victim.Client.ToggleWhy()
		s.Run(20 * ms)
		m := victim.Frame.Moment
		if m == nil || !victim.Frame.CanExplain || m.Shooter != "Ace" || m.Weapon != w || !m.Hit {
			t.Fatalf("%s: %+v", w, m)
		}
		seen, had, felt := outlineX(
			&m.Panes[0],
			victim.ID(),
			frame.Drawn,
		), outlineX(
			&m.Panes[1],
			victim.ID(),
			frame.Server,
		), outlineX(
			&m.Panes[2],
			victim.ID(),
			frame.Confirmed,
		)
		later := m.Rewind
		if m.Flight != nil {
			later = m.Unrewound + m.Flight.Time
		}
		within(t, "where the shooter saw the victim", seen, clicked, clicked)
		within(t, "how far on the server had the victim", had-seen, 0.32*float64(later)-12, 0.32*float64(later)+12)
		within(t, "how far on again the victim's own client was", felt-had, 0, 40)
		within(t, "ping", m.Ping, 395, 405)
		within(
			t,
			"the victim's distance from the last pane's camera",
			physics.Distance(m.Panes[2].Camera.Eye, physics.Vec{felt, 0, standing}),
			50,
			700,
		)
	}
}

func TestRecordingsBegunInMidMatchVerifyAcrossAMapChange(t *testing.T) {
	for _, settings := range []string{"", "cl_movement_ex=0 g_delagMovers=0 g_delagRule=time"} {
		s := newStageOn(t, "yard", "g_knockback=100 "+settings)
		a, b := s.join(lossy(600, 20), 1700, 1000), s.join(lossy(200, 5), 1700, 1700)
		if err := s.Server.Bots.Add(); err != nil {
			t.Fatal(err)
		}
		a.Pilot, b.Pilot = tracker, tracker
		s.Run(second)
		var onServer, onClient bytes.Buffer
		recorders := [...]*demo.Recorder{demo.NewRecorder(&onServer), demo.NewRecorder(&onClient)}
		s.Server.Record(recorders[0])
		a.Client.Record(recorders[1])
		s.Run(4 * second)
		s.Server.Lobby.Maps.Change(s.Known)
		s.Run(4 * second)
		for i, file := range []*bytes.Buffer{&onServer, &onClient} {
			_ = recorders[i].Flush()
			checked, err := demo.Verify(bytes.NewReader(file.Bytes()))
			if err != nil || checked.Steps < 600 || checked.Verdicts < 5 && (i == 0 || settings == "") {
				t.Errorf("%q, recording %d: %+v, %v", settings, i, checked, err)
			}
			if recording, err := demo.Load(file); err != nil || len(recording.Killcams(a.ID())) < 5 {
				t.Errorf("%q, recording %d: %v", settings, i, err)
			}
		}
	}
}
