package behaviour

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

// why presses the key, and returns what it shows once an answer can have come.
func (s *stage) why(p *rig.Player) *frame.Killcam {
	s.t.Helper()
	p.Client.ToggleWhy()
	s.Run(second)
	shown := p.Frame.Moment
	if shown == nil {
		s.t.Fatalf("no killcam: %q", p.Printed)
	}
	p.Client.ToggleWhy()
	return shown
}

func click() rig.Pilot { return once(frame.Input{Tapped: frame.Attack}) }

func TestARocketsKillcamPartsFlightBackdatingAndNudge(t *testing.T) {
	for _, c := range []struct {
		settings          string
		backdating, nudge [2]rules.Millis
	}{
		{"", [2]rules.Millis{200, 250}, [2]rules.Millis{100, 180}},
		{"g_maxDelagProjectile=0 cg_projectileNudge=40", [2]rules.Millis{0, 0}, [2]rules.Millis{56, 56}},
	} {
		s := newStage(t, c.settings)
		shooter, victim := s.join(ping(200), -600, 0), s.join(ping(100), 0, 0)
		s.arm(shooter, rules.Rocket)
		s.Server.Seat(victim.ID()).Health = 50
		shooter.Pilot = click()
		s.Run(2 * second)
		k := s.why(victim)
		if k.Flight == nil || !k.Flight.Direct || !k.Flight.Nudged || len(k.Panes[1].Projectiles) != 1 {
			t.Fatalf("%q: %+v", c.settings, k.Flight)
		}
		within(t, "view delay", k.ViewDelay, 0, 50)
		within(t, "flight over 570 u, less the head start", k.Flight.Time, 570, 600)
		within(t, "backdating", k.Rewind-k.Unrewound, c.backdating[0], c.backdating[1])
		within(t, "nudge", k.Flight.Nudge, c.nudge[0], c.nudge[1])
	}
}

func TestOwnLastShotIsExplainedHitOrMissHoweverLateItIsAsked(t *testing.T) {
	for _, w := range []rules.Weapon{rules.Rail, rules.Rocket} {
		for _, aside := range []float64{0, 300} {
			s := newStage(t, "sv_cheats=0 g_damage=0 sv_fps=125")
			shooter, target := s.join(lossy(200, 5), -600, 0), s.join(ping(20), 0, aside, "name=Bo")
			bystander := s.join(ping(20), 0, -900)
			s.arm(shooter, w)
			if shooter.Client.ToggleWhy() {
				t.Error("there is a shot to explain before any")
			}
			shooter.Pilot = click()
			s.Run(16 * second) // a rocket that misses flies for longer than the server's history lasts
			target.Pilot = forward()
			s.Run(9 * second)
			k := s.why(shooter)
			if !k.Own || k.Weapon != w || k.Victim != "Bo" || k.Hit != (aside == 0) || (k.Flight == nil) != w.Hitscan() {
				t.Errorf("%s, %v u aside: %+v", w, aside, k.Flight)
			}
			within(t, "ping", k.Ping, 190, 280)
			within(t, "where the target stood then", outlineX(&k.Panes[1], target.ID(), frame.Server), -1, 1)
			for i := range k.Panes {
				if slices.ContainsFunc(k.Panes[i].Players, func(p frame.Player) bool { return p.ID == bystander.ID() }) {
					t.Errorf("pane %d gives a bystander away", i)
				}
			}
		}
	}
}

func TestAKillcamShowsWhereAShotThatWasNotRewoundWasTested(t *testing.T) {
	for settings, hit := range map[string]bool{"": true, "g_delagHitscan=0": false} {
		s := newStage(t, harmless+settings)
		p, runner := s.join(ping(300), 0, 0), s.join(ping(20), -600, 500)
		runner.Pilot = forward()
		s.Run(second)
		p.Pilot = tracker
		s.Run(second)
		p.Pilot = nil
		k := s.why(p)
		apart := outlineX(&k.Panes[1], runner.ID(), frame.Newest) - outlineX(&k.Panes[1], runner.ID(), frame.Drawn)
		if k.Hit != hit || (k.Unrewound == 0) != hit || (apart > 80) == hit {
			t.Errorf("%q: hit %v, %d of %d ms not rewound, tested %v u on", settings, k.Hit, k.Unrewound, k.Rewind, apart)
		}
	}
}

func TestARecordingExplainsAShotAsTheLiveMatchDoes(t *testing.T) {
	for _, c := range []struct {
		weapon rules.Weapon
		at     physics.Vec
		hit    bool
	}{
		{rules.Rocket, physics.Vec{0, 0, 30}, true}, {rules.Rocket, physics.Vec{-60, 0, 0}, true}, {rules.Rocket, physics.Vec{-300, 0, 0}, false},
		{rules.Rail, physics.Vec{0, 0, 30}, true},
	} {
		s := newStage(t, "g_damage=0 g_delagHitscan=0")
		shooter := s.join(ping(200), -600, 0)
		s.join(ping(20), 0, 0)
		s.arm(shooter, c.weapon)
		var file bytes.Buffer
		recorder := demo.NewRecorder(&file)
		s.Server.Record(recorder)
		shooter.Pilot = once(turnTo(shooter.Frame, c.at))
		s.Run(100 * ms)
		shooter.Pilot = click()
		s.Run(2 * second)
		live := s.why(shooter)
		_ = recorder.Flush()
		recording, err := demo.Load(bytes.NewReader(file.Bytes()))
		if err != nil {
			t.Fatal(err)
		}
		k := recording.Killcams(shooter.ID())[0]
		if k.Hit != c.hit || live.Hit != c.hit || k.Victim != live.Victim || k.Rewind != live.Rewind {
			t.Errorf("%s at %v: hit %v and rewind %d, but live %v and %d", c.weapon, c.at, k.Hit, k.Rewind, live.Hit, live.Rewind)
		}
		within(t, "what was not made up for, less the live figure", k.Unrewound-live.Unrewound, -8, 8)
		if live.Flight != nil {
			within(t, "the flight, less the live one", k.Flight.Time-live.Flight.Time, -8, 8)
		}
	}
}

func TestADeathIsOfferedOnlyUntilSoonAfterTheRespawn(t *testing.T) {
	s := newStage(t, "g_instagib=1")
	shooter, victim := s.join(ping(100), -300, 0), s.join(ping(100), 0, 0)
	shooter.Pilot = click()
	s.Run(10 * second)
	dead := victim.Frame.JustKilled
	victim.Pilot = click()
	s.Run(second)
	respawned := victim.Frame.JustKilled && !victim.Frame.Self.Dead
	s.Run(3 * second)
	if !dead || !respawned || victim.Frame.JustKilled || s.why(victim).Own {
		t.Errorf("offered while dead: %v; at the respawn: %v; later: %v", dead, respawned, victim.Frame.JustKilled)
	}
	victim.Pilot = click()
	s.Run(second)
	if !s.why(victim).Own {
		t.Error("a later shot is not explained in place of the death")
	}
	if s.Run(20 * ms); victim.Client.ExplainDeath() != nil {
		t.Error("the death can no longer be asked for")
	}
}

func TestBotsWithAPingShootFromThePastAndAreRewound(t *testing.T) {
	for _, c := range []struct {
		settings          string
		rewind, unrewound rules.Millis
	}{{"bot_ping=0", 0, 0}, {"bot_ping=200", 200, 0}, {"bot_ping=200 g_delagHitscan=0", 200, 184}} {
		s := newStage(t, "g_instagib=1 bot_skill=5 "+c.settings)
		p := s.join(ping(20), 0, 0)
		p.Pilot = pacer(300)
		var file bytes.Buffer
		recorder := demo.NewRecorder(&file)
		s.Server.Record(recorder)
		if err := s.Server.Bots.Add(); err != nil {
			t.Fatal(err)
		}
		if c.unrewound > 0 {
			p.Pilot = nil // a bot does not lead its shots
		}
		s.RunUntil(60*second, func() bool { return p.Frame.JustKilled })
		k := s.why(p)
		if k.Ping != c.rewind || k.Rewind != c.rewind || k.Unrewound != c.unrewound {
			t.Errorf("%q: ping %d, rewind %d, of which %d not made up for", c.settings, k.Ping, k.Rewind, k.Unrewound)
		}
		seen, had := outlineX(&k.Panes[0], p.ID(), frame.Drawn), outlineX(&k.Panes[1], p.ID(), frame.Server)
		if moved := max(seen-had, had-seen) > 5; moved != (c.rewind > 0 && c.unrewound == 0) {
			t.Errorf("%q: the bot saw its victim at %v, and the server had it at %v", c.settings, seen, had)
		}
		s.Server.Lobby.Maps.Change(s.Known)
		s.Run(2 * second)
		_ = recorder.Flush()
		if checked, err := demo.Verify(bytes.NewReader(file.Bytes())); err != nil || checked.Verdicts == 0 {
			t.Errorf("%q: the recording: %+v, %v", c.settings, checked, err)
		}
	}
}

func TestTheDumpEndsInAVerdict(t *testing.T) {
	for settings, want := range map[string]string{"": "hit on the server", "g_delagHitscan=0": "miss on the server"} {
		s := newStage(t, harmless+"cg_debugDelag=1 "+settings)
		p, runner := s.join(ping(300), 0, 0), s.join(ping(20), -600, 500, "name=Bo")
		runner.Pilot = forward()
		s.Run(second)
		p.Pilot = tracker
		s.Run(second)
		d := dumps(t, p)[0]
		verdict := p.Printed[slices.Index(p.Printed, d.lines[4])+1]
		var apart float64
		var later int
		format := "verdict: hit on your screen, " + want + "; the two ends had Bo %f u and %d ms apart"
		if _, err := fmt.Sscanf(verdict, format, &apart, &later); err != nil {
			t.Fatalf("%q: %v", verdict, err)
		}
		within(t, "distance less that of the dump's lines", apart-physics.Distance(d.client.origin, d.server.origin), -0.02, 0.02)
		within(t, "time less that of the dump's lines", later-(d.server.time-d.client.time), 0, 0)
	}
}

func TestDebugToolsNeedNoCheatsUnlessTheServerForbidsThem(t *testing.T) {
	for settings, allowed := range map[string]bool{"": true, "sv_allowDebug=0": false, "preset=competitive": false} {
		s := newStage(t, harmless+"sv_cheats=0 cg_debugDelag=1 cg_drawBBox=1 cg_showImpacts=1 cg_drawGhosts=1 cg_thirdPerson=1 "+settings)
		p := s.join(ping(100), -300, 0)
		s.join(ping(20), 0, 0)
		p.Pilot = click()
		s.Run(second)
		f := p.Frame
		works := []bool{printed(p, "verdict: ") == 1, len(f.Lines) == 2, len(f.Outlines) == 3, p.Client.ExplainShot() == nil}
		if slices.Contains(works, !allowed) || f.Camera.Outside || !allowed && len(f.Outlines) > 0 {
			t.Errorf("%q: dump, impacts, boxes and last shot work: %v; %d outlines", settings, works, len(f.Outlines))
		}
	}
}

func TestDebugToolsNameNobodyBehindAWall(t *testing.T) {
	for hidden, y := range map[bool]float64{false: -500, true: -1000} {
		s := newStage(t, harmless+"sv_cheats=0 cg_showImpacts=1")
		p := s.join(ping(100), 1600, -1000)
		s.place(p, physics.Vec{1600, -1000, standing}, 180)
		s.join(ping(20), 850, y, "name=Bo")
		p.Pilot = click()
		s.Run(second)
		marked := len(p.Frame.Outlines) > 0
		if k := s.why(p); marked == hidden || k.NoVictim != hidden || strings.Contains(k.Victim, "Bo") == hidden {
			t.Errorf("hidden: %v; marked: %v; the killcam is about %s", hidden, marked, k.Victim)
		}
	}
}
