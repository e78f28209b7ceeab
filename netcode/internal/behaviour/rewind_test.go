package behaviour

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

// shootAt has a shooter on a link fire at a moving target for half a minute.
func shootAt(t *testing.T, settings string, link rig.Link, aim, target rig.Pilot) (meter.Report, *rig.Player) {
	s := newStage(t, harmless+settings)
	shooter, runner := s.join(link, 0, 0), s.join(ping(20), 0, 500)
	shooter.Pilot, runner.Pilot = aim, target
	s.Run(30 * second)
	return s.finish(shooter), shooter
}

func TestOneUnitInsideAlwaysHitsAndOutsideNever(t *testing.T) {
	for _, edge := range []rig.Edge{rig.Left, rig.Right, rig.Top} {
		for _, past := range []float64{-1, 1} {
			t.Run(fmt.Sprint(edge, past), func(t *testing.T) {
				target := shuttle(900 * ms)
				if edge == rig.Top {
					target = bouncer
				}
				r, _ := shootAt(t, "", lossy(500, 20), marksman(rig.MarksmanAt(rig.Mark{Edge: edge, Past: past})), target)
				atLeast(t, "shots", r.Shots, 15)
				flawless(t, r)
				if want := r.Shots * int(1-past) / 2; r.ShotsSeenHit != want {
					t.Errorf("%d of %d shots hit, want %d", r.ShotsSeenHit, r.Shots, want)
				}
			})
		}
	}
}

func TestEveryHitscanWeaponHitsAsDrawnAtTheEdges(t *testing.T) {
	for w, reach := range map[rules.Weapon]float64{rules.Machinegun: 200, rules.Shotgun: 200, rules.Lightning: 200, rules.Gauntlet: 40} {
		for _, mark := range []rig.Mark{
			{Edge: rig.Left, Past: -1}, {Edge: rig.Right, Past: -1}, {Edge: rig.Left, Past: 1}, {Edge: rig.Right, Past: 1},
		} {
			disagreed := func(settings string) int {
				s := newStage(t, "g_damage=0 "+settings)
				shooter, runner := s.join(lossy(500, 20), 0, 0), s.join(ping(20), 0, reach)
				s.arm(shooter, w)
				shooter.Pilot, runner.Pilot = marksman(rig.MarksmanAt(mark)), pacer(reach/2)
				if w == rules.Gauntlet {
					// The gauntlet strikes only on a touch, so no shot can pass outside the target.
					shooter.Pilot = func(f *frame.Frame) frame.Input {
						in := turnTo(f, f.Players[0].Pos.Add(physics.Vec{10, 0, 26}))
						in.Held = frame.Attack
						return in
					}
				}
				s.Run(12 * second)
				r := s.finish(shooter)
				atLeast(t, w.String()+" rays", r.Shots, 10)
				if want := r.Shots * int(1-mark.Past) / 2; w == rules.Lightning && r.ShotsSeenHit != want {
					t.Errorf("%+v: %d of %d hit, want %d", mark, r.ShotsSeenHit, r.Shots, want)
				}
				return r.ShotsDisagreed + r.ShotsUnmatched
			}
			within(t, w.String()+" disagreements", disagreed(""), 0, 0)
			if mark == (rig.Mark{Edge: rig.Left, Past: -1}) {
				atLeast(t, w.String()+" disagreements with no rewind", disagreed("g_delagHitscan=0"), 1)
			}
		}
	}
}

func TestDebugAttackShowsOneSeedOnBothEnds(t *testing.T) {
	for settings, want := range map[string]int{"": 0, "cg_debugAttack=1": 2} {
		s := newStage(t, settings)
		p := s.join(ping(100), 0, 0)
		p.Pilot = once(frame.Input{Tapped: frame.Attack})
		s.Run(second)
		_, seed, _ := strings.Cut(strings.Join(p.Printed, "\n"), "seed ")
		within(t, "lines with the seed", printed(p, "seed "+seed[:min(4, len(seed))]), want, want)
	}
}

func TestEachOlderRuleFailsWhereTheNamedViewDoesNot(t *testing.T) {
	for _, c := range []struct {
		settings string
		link     rig.Link
		exact    bool
	}{
		{"", lossy(300, 55), true},
		{"g_delagRule=time", ping(300), true},
		{"g_delagRule=time snaps=5", ping(300), false},
		{"g_delagRule=exact snaps=5", ping(300), true},
		{"g_delagRule=time snaps=20", lossy(300, 55), false},
		{"g_delagRule=100ms", ping(40), true},
		{"g_delagRule=100ms", ping(300), false},
		{"g_delagHitscan=0", ping(100), false},
		{"cg_delag=0", ping(100), false},
		{"cg_delag=16", ping(100), true},
		{"cg_delag=46", ping(100), false},
	} {
		t.Run(fmt.Sprint(c.settings, c.link), func(t *testing.T) {
			r, _ := shootAt(t, c.settings, c.link, marksman(rig.NewMarksman(1)), bouncer)
			atLeast(t, "shots", r.Shots, 15)
			if (r.ShotsDisagreed == 0) != c.exact {
				t.Errorf("%d of %d shots disagreed; want none: %v", r.ShotsDisagreed, r.Shots, c.exact)
			}
		})
	}
}

func TestDumpShowsTheSameNumbersOnBothEnds(t *testing.T) {
	for settings, label := range map[string]string{"": "Int", "cl_interp=1 cl_timenudge=-30": "Ext"} {
		_, shooter := shootAt(t, "cg_debugDelag=1 "+settings, ping(200), tracker, bouncer)
		for _, d := range dumps(t, shooter) {
			if strings.TrimPrefix(d.lines[0], label) != strings.TrimPrefix(d.lines[2], "Rec") || d.lines[1] != d.lines[3] {
				t.Fatalf("the ends differ:\n%s", strings.Join(d.lines, "\n"))
			}
			if (d.client.j == d.client.k) != (label == "Ext") || label == "Ext" && !strings.HasPrefix(d.lines[1], "frac: 0.0000") {
				t.Fatalf("wrong snapshots for %s:\n%s", label, strings.Join(d.lines, "\n"))
			}
		}
	}
}

func TestCheatCvarsNeedTheServersConsent(t *testing.T) {
	for cheats := range 2 {
		_, p := shootAt(t, fmt.Sprint("cg_debugDelag=1 cg_drawBBox=1 cg_thirdPerson=1 sv_allowDebug=0 sv_cheats=", cheats),
			ping(50), tracker, bouncer)
		got := [...]bool{printed(p, "Rec:") > 0, len(p.Frame.Outlines) == 2, p.Frame.Camera.Outside}
		if slices.Contains(got[:], cheats == 0) {
			t.Errorf("with sv_cheats %d: dump, boxes and third person are %v", cheats, got)
		}
	}
}

func TestSettingsShortenTheRewindAsTheySay(t *testing.T) {
	back := func(d dump) int { return d.levelTime - d.server.time }
	less := func(d dump) int { return d.server.time - d.client.time }
	for _, c := range []struct {
		settings, label string
		measure         func(dump) int
		want            int
	}{
		{"g_delagHitscan=0 sv_fps=20", "Rec", back, 50},
		{"g_delagHitscan=0 g_frameCorrection=0", "No rec", back, 0},
		{"g_maxDelagPing=120 cl_interp=150", "Rec", back, 220},
		{"g_maxDelagPing=300", "Rec", less, 0},
		{"cg_cmdTimeNudge=70", "Rec", less, 70},
		{"g_delagAddLag=40", "Rec", less, 0},
		{"g_delagAddLag=40 g_delagAddLagWeapons=16", "Rec", less, 40},
		{"g_delagAddLag=900 g_delagAddLagWeapons=16", "Rec", back, 16},
	} {
		t.Run(c.settings, func(t *testing.T) {
			_, shooter := shootAt(t, "cg_debugDelag=1 "+c.settings, ping(300), tracker, bouncer)
			for _, d := range dumps(t, shooter) {
				if c.measure(d) != c.want || d.server.label != c.label ||
					c.label == "No rec" && (d.server.j != d.levelTime || d.server.k != d.levelTime) {
					t.Fatalf("want %s and %d ms:\n%s", c.label, c.want, strings.Join(d.lines, "\n"))
				}
			}
		})
	}
}

func TestTheCapIsAPingAndAShooterOverItMustLeadByTheRest(t *testing.T) {
	for link, want := range map[time.Duration]int{160: 0, 200: 0, 300: 90} {
		_, shooter := shootAt(t, "preset=competitive cg_debugDelag=1", ping(link), tracker, bouncer)
		for _, d := range dumps(t, shooter) {
			within(t, fmt.Sprintf("the lag left at a ping of %d", link), d.server.time-d.client.time, want, want+want/8)
		}
	}
}

func TestSpikeClampCutsASuddenLongRewind(t *testing.T) {
	rewind := func(settings string) int {
		s := newStage(t, harmless+"cg_debugDelag=1 "+settings)
		shooter := s.join(ping(100), 0, 0)
		s.join(ping(20), 300, 0)
		s.Run(10 * second)
		shooter.Up.Delay += 500 * ms
		shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
		s.Run(2 * second)
		d := dumps(t, shooter)[0]
		return d.levelTime - d.server.time
	}
	within(t, "rewind", rewind(""), 590, 660)
	within(t, "clamped rewind", rewind("g_delagSpikeClamp=50"), 130, 210)
}

func TestNobodyIsDrawnOrHitBetweenTheEndsOfATeleport(t *testing.T) {
	s := newStage(t, harmless+"snaps=4")
	shooter, target := s.join(lossy(300, 20), 0, 0), s.join(ping(20), 400, 300)
	s.Run(3 * second) // for the target's spawn to leave so slow a view
	shooter.Pilot = hold(frame.Input{Held: frame.Attack})
	sides := map[float64]bool{}
	watch(shooter, func(f *frame.Frame) { sides[f.Players[0].Pos[1]] = true })
	s.OnEvent = func(e *rules.Event) {
		if e.Kind == rules.EventPain {
			t.Error("a shot between the two ends hit")
		}
	}
	for i := range 120 {
		s.Server.Seat(target.ID()).Teleport(physics.Vec{400, float64(300 - i%2*600), standing}, 0)
		s.Run(310 * ms)
	}
	atLeast(t, "shots", s.finish(shooter).Shots, 20)
	if len(sides) != 2 || !sides[300] || !sides[-300] {
		t.Errorf("the target was drawn at %v, want only the two ends", sides)
	}
}

func TestShotAtAnEarlierLifeDoesNoDamage(t *testing.T) {
	s := newStage(t, "g_instagib=1")
	shooter, target := s.join(ping(20), 0, 0), s.join(ping(20), 300, 0)
	s.Vars.MaxDelagPing, s.Vars.MaxCommandLag = 5000, 5000
	// The shot is held up on its way until the target has died and spawned again.
	shooter.Up.Delay = 2500 * ms
	shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
	s.Run(100 * ms)
	target.Client.Kill()
	target.Pilot = func(f *frame.Frame) frame.Input {
		if f.Self.Dead {
			return frame.Input{Tapped: frame.Attack}
		}
		return frame.Input{}
	}
	s.Run(3 * second)
	r := s.finish(shooter)
	if seat := s.Server.Seat(target.ID()); r.ShotsSeenHit != 1 || r.ShotsDisagreed != 0 || seat.Deaths != 1 || !seat.Alive() {
		t.Errorf(
			"%d seen to hit, %d disagreed, %d deaths, alive %v; want a hit that does nothing",
			r.ShotsSeenHit,
			r.ShotsDisagreed,
			seat.Deaths,
			seat.Alive(),
		)
	}
}
