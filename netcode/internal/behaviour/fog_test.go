package behaviour

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// newFogStage starts a server with the fog on, unless the settings turn it off, in a hall that a wall divides.
func newFogStage(t *testing.T, settings string) *stage {
	return newStageOn(t, "divided", "sv_fogOfWar=1 fraglimit=0 "+settings)
}

// withAndWithoutFog runs a test twice. Without the fog, it must find what the fog withholds.
func withAndWithoutFog(t *testing.T, settings string, test func(t *testing.T, s *stage, fog bool)) {
	t.Run("fog", func(t *testing.T) { test(t, newFogStage(t, settings), true) })
	t.Run("no fog", func(t *testing.T) { test(t, newFogStage(t, settings+" sv_fogOfWar=0"), false) })
}

func shows(f *frame.Frame, p *rig.Player) bool {
	return slices.ContainsFunc(f.Players, func(other frame.Player) bool { return other.ID == p.ID() })
}

func expectShown(t *testing.T, what string, f *frame.Frame, p *rig.Player, want bool) {
	t.Helper()
	if got := shows(f, p); got != want {
		t.Errorf("%s: shown is %v, want %v", what, got, want)
	}
}

// hand gives a player a weapon, and waits until it is ready.
func (s *stage) hand(p *rig.Player, w rules.Weapon) {
	s.Server.Seat(p.ID()).Give(w.Item())
	if !s.RunUntil(3*second, func() bool { return p.Frame.Self.Weapon == w && p.Frame.Self.Ready }) {
		s.t.Fatalf("the %v was never raised", w)
	}
}

func TestFogWithholdsOnlyThoseWhoCannotBeSeenOrFelt(t *testing.T) {
	withAndWithoutFog(t, "", func(t *testing.T, s *stage, fog bool) {
		a, b := s.join(ping(20), 0, -500), s.join(ping(20), 0, 500)
		for _, c := range []struct {
			name   string
			a, b   physics.Vec
			hidden bool
		}{
			{"behind the wall", physics.Vec{0, -500}, physics.Vec{-300, 500}, true},
			{"in the open", physics.Vec{0, -500}, physics.Vec{-900, -900}, false},
			{"behind the window", physics.Vec{-1600, -500}, physics.Vec{-1600, 500}, false},
			{"within splash range", physics.Vec{-500, -60}, physics.Vec{-500, 60}, false},
			{"at the exit of a near teleporter", physics.Vec{380, -1100}, physics.Vec{0, 1100}, false},
			{"at the exit of a far teleporter", physics.Vec{0, -1100}, physics.Vec{0, 1100}, true},
		} {
			s.place(a, c.a.Add(physics.Vec{0, 0, standing}), 0)
			s.place(b, c.b.Add(physics.Vec{0, 0, standing}), 0)
			s.Run(400 * ms)
			expectShown(t, c.name, a.Frame, b, !fog || !c.hidden)
		}
		r := s.finish()
		flawless(t, r)
		if r.PopInFrames != 0 || (r.EnemiesWithheldPercent > 25) != fog {
			t.Errorf("%d frames had pop-in, and %g%% were withheld", r.PopInFrames, r.EnemiesWithheldPercent)
		}
	})
}

func TestFogAlwaysSendsTeammates(t *testing.T) {
	s := newFogStage(t, "g_gametype=team")
	a, enemy, mate := s.join(ping(20), 0, -500), s.join(ping(20), -300, 500), s.join(ping(20), 300, 500)
	if a.Frame.Self.Team != mate.Frame.Self.Team {
		enemy, mate = mate, enemy
	}
	expectShown(t, "the teammate", a.Frame, mate, true)
	expectShown(t, "the enemy", a.Frame, enemy, false)
}

// Each of these takes a player from where an enemy is withheld to where that enemy is in plain sight, as fast as it can be done.
func TestNoEnemyPopsIn(t *testing.T) {
	rocketJump := func(s *stage, a, _ *rig.Player) {
		s.hand(a, rules.Rocket)
		a.Pilot = once(frame.Input{Pitch: -90})
		s.Run(second)
		a.Pilot = once(frame.Input{Held: frame.Jump, Tapped: frame.Jump | frame.Attack})
	}
	run := func(_ *stage, a, _ *rig.Player) { a.Pilot = forward() }
	for name, c := range map[string]struct {
		link     rig.Link
		from, to physics.Vec // where the player starts, and where the enemy stands
		act      func(s *stage, a, b *rig.Player)
	}{
		"round a corner":          {ping(200), physics.Vec{600, -40}, physics.Vec{1000, 900}, run},
		"round a corner, in loss": {lossy(100, 40), physics.Vec{0, -40}, physics.Vec{1000, 900}, run},
		"through a teleporter":    {ping(200), physics.Vec{0, -1100}, physics.Vec{0, 1100}, run},
		"off a pad":               {ping(300), physics.Vec{1500, -60}, physics.Vec{1930, 900}, run},
		"by a rocket jump":        {ping(300), physics.Vec{1550, -40}, physics.Vec{1600, 900}, rocketJump},
		"by knockback": {ping(200), physics.Vec{800, -40}, physics.Vec{1000, 900}, func(s *stage, a, _ *rig.Player) {
			s.Vars.Knockback, s.Server.Seat(a.ID()).God = 2000, true
			shooter := s.join(ping(20), 300, -40)
			s.hand(shooter, rules.Rail)
			shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
		}},
		"by a respawn": {ping(200), physics.Vec{0, -500}, physics.Vec{0, 1400}, func(s *stage, a, b *rig.Player) {
			s.join(ping(20), -500, -800) // which leaves the spawn point on the enemy's side
			s.Server.Match().Suicide(s.Server.Seat(a.ID()))
			a.Pilot = hold(frame.Input{Held: frame.Attack})
		}},
		"in third person": {ping(20), physics.Vec{900, -40}, physics.Vec{1000, 900}, func(s *stage, a, _ *rig.Player) {
			a.Vars.ThirdPerson = true
			s.Run(300 * ms)
			a.Pilot = once(frame.Input{Yaw: 180})
		}},
		"as the enemy comes out": {ping(20), physics.Vec{1000, -1400}, physics.Vec{0, 40}, func(_ *stage, a, b *rig.Player) {
			a.Vars.Snaps = 3 // which leaves gaps as loss does, but at known times
			b.Pilot = forward()
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newFogStage(t, "")
			a, b := s.join(c.link, c.from[0], c.from[1]), s.join(ping(20), c.to[0], c.to[1])
			expectShown(t, "at first", a.Frame, b, false)
			c.act(s, a, b)
			inSight := func() bool {
				return !a.Frame.Trace(a.Frame.Camera.Eye, b.Frame.Self.Eye, physics.Hull{}, physics.MaskShot).Hit()
			}
			if !s.RunUntil(5*second, inSight) {
				t.Fatalf("the enemy never came into sight of %v", a.Frame.Camera.Eye)
			}
			s.Run(500 * ms)
			if r := s.Report(a); r.PopInFrames+r.Corrections != 0 {
				t.Errorf("%d frames with pop-in and %d corrections, want none", r.PopInFrames, r.Corrections)
			}
		})
	}
}

func TestALongerLinkHidesLessAndOldViewsDoNot(t *testing.T) {
	// nearestHidden returns how close to the wall's end a player may stand before the enemy behind it is sent.
	nearestHidden := func(link rig.Link, settings string) float64 {
		s := newFogStage(t, "")
		a, b := s.join(link, 400, -40, settings), s.join(ping(20), 1000, 900)
		a.Pilot = hold(frame.Input{Forward: 1, Held: frame.Duck})
		s.RunUntil(10*second, func() bool { return s.Server.Seat(a.ID()).Player.Pos[0] > 1000 || shows(a.Frame, b) })
		// The frame is late, and the player walks on meanwhile at 80 u/s.
		return 1000 - a.Frame.Self.Pos[0] + 0.08*float64(a.Frame.Link.Stats.ViewDelay+a.Frame.Link.Stats.RoundTrip)
	}
	short, long, liar := nearestHidden(ping(20), ""), nearestHidden(ping(600), ""), nearestHidden(ping(20), "cl_interp=600")
	t.Logf("sent from %.0f u at 20 ms, %.0f u at 600 ms, and %.0f u at 20 ms with views 600 ms old", short, long, liar)
	atLeast(t, "the margin at 600 ms", long, short+150)
	within(t, "the margin with old views", liar, short-10, short+45)
}

func TestSwitchingTheFogMidMatchCorrectsNobody(t *testing.T) {
	s := newFogStage(t, harmless+"sv_fogOfWar=0")
	a, b := s.join(lossy(200, 10), 600, -200), s.join(lossy(200, 10), 600, 200)
	for _, p := range s.Players {
		p.Pilot = func(f *frame.Frame) frame.Input {
			in := shuttle(1700 * ms)(f)
			in.Held = frame.Attack
			return in
		}
	}
	for range 12 {
		s.Vars.FogOfWar = !s.Vars.FogOfWar
		s.Run(700 * ms)
	}
	r := s.finish(a, b)
	flawless(t, r)
	if r.PopInFrames != 0 || r.Vetoes != 0 || r.EnemiesWithheldPercent == 0 {
		t.Errorf("%d frames with pop-in, %d vetoes, %g%% withheld", r.PopInFrames, r.Vetoes, r.EnemiesWithheldPercent)
	}
}

func TestASpawnThatTheFogHoldsBackIsNotForcedUnderPublic(t *testing.T) {
	s := newFogStage(t, "preset=public")
	a := s.join(rig.Link{Ping: 200 * ms, Jitter: 20 * ms, LossPercent: 2}, 0, -500)
	a.Pilot = hold(frame.Input{Forward: 1, Held: frame.Attack})
	before := s.Server.Stats(a.ID()).Vetoes
	for range 3 {
		s.Server.Match().Suicide(s.Server.Seat(a.ID()))
		s.Run(2500 * ms)
	}
	if vetoes := s.Server.Stats(a.ID()).Vetoes - before; vetoes != 0 || a.Frame.Self.Dead {
		t.Errorf("%d vetoes, want none; dead: %v", vetoes, a.Frame.Self.Dead)
	}
}

func TestWithNoFogNothingIsAddedToTheMessages(t *testing.T) {
	s := newFogStage(t, "sv_fogOfWar=0")
	s.Rewrite = func(m *wire.Message) {
		for _, field := range []string{"fog", "third_person", "enemies"} {
			if text := m.Bytes(); bytes.Contains(text, []byte(field)) {
				t.Errorf("%s was sent", text)
			}
		}
	}
	s.join(ping(20), 0, -500, "cg_thirdPerson=1 cg_showImpacts=1")
	s.join(ping(20), 0, 500)
}

// The owner's copy of a rocket flies through a withheld player on both ends, while the server's rocket strikes that player.
func TestRecordingsUnderTheFogVerifyAndTheServersShowsEverything(t *testing.T) {
	s := newFogStage(t, "")
	var onServer, onClient bytes.Buffer
	server, client := demo.NewRecorder(&onServer), demo.NewRecorder(&onClient)
	s.Server.Record(server)
	a, b := s.join(ping(20), 1060, -100), s.join(ping(20), 1060, 1100)
	a.Client.Record(client)
	s.hand(a, rules.Rocket)
	a.Pilot = once(frame.Input{Yaw: 90})
	s.Run(100 * ms)
	a.Pilot = once(frame.Input{Tapped: frame.Attack})
	s.Run(100 * ms)
	a.Pilot = hold(frame.Input{Right: -1})
	s.Run(1100 * ms)
	expectShown(t, "the target, as the rocket nears", a.Frame, b, false)
	r := s.finish()
	flawless(t, r)
	if r.ProjectilesDirect != 1 || r.Vetoes != 0 {
		t.Errorf("%d direct hits and %d vetoes, want 1 and 0", r.ProjectilesDirect, r.Vetoes)
	}
	for name, c := range map[string]struct {
		recorder *demo.Recorder
		file     *bytes.Buffer
		others   int
	}{"server": {server, &onServer, 1}, "client": {client, &onClient, 0}} {
		if err := c.recorder.Flush(); err != nil {
			t.Fatal(err)
		}
		if _, err := demo.Verify(bytes.NewReader(c.file.Bytes())); err != nil {
			t.Errorf("the %s's recording: %v, want it to verify", name, err)
		}
		if got := othersAtTheEnd(t, c.file); got != c.others {
			t.Errorf("the %s's recording ends with %d other players, want %d", name, got, c.others)
		}
	}
}

// othersAtTheEnd plays the last second of a recording, and returns how many players are drawn besides the one that it follows.
func othersAtTheEnd(t *testing.T, file *bytes.Buffer) int {
	recording, err := demo.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	player := demo.NewPlayer(0, recording)
	defer player.Close()
	f := player.Frame(0, frame.Input{})
	player.Seek(player.Status().Length - second)
	for now := time.Duration(0); now < second; now += 100 * ms {
		f = player.Frame(now, frame.Input{})
	}
	return len(f.Players)
}

func TestAnItemsStateGoesOnlyToThoseWhoCanSeeIt(t *testing.T) {
	withAndWithoutFog(t, "", func(t *testing.T, s *stage, fog bool) {
		a, b := s.join(ping(100), 0, -500), s.join(ping(20), -200, 400)
		armour := func() bool { return a.Frame.Items[0].Present }
		s.hand(b, rules.Rail)
		b.Pilot = forward()
		s.Run(second)
		s.Server.Match().Suicide(s.Server.Seat(b.ID()))
		b.Pilot = nil
		s.Run(500 * ms)
		if armour() != fog || (len(a.Frame.Items) == 1) != fog {
			t.Errorf("from behind the wall, the items are %+v", a.Frame.Items)
		}
		s.place(a, physics.Vec{-300, 400, standing}, 0)
		if armour() || len(a.Frame.Items) != 2 || a.Frame.Items[1].Kind != maps.Railgun {
			t.Errorf("in the first frame beside them, the items are %+v, want only the dropped railgun", a.Frame.Items)
		}
		// The armour comes back unseen, and is then picked up as predicted.
		s.place(a, physics.Vec{0, -500, standing}, 0)
		s.Run(timing.Duration(rules.SpecOf(maps.RedArmour).Respawn))
		if armour() == fog {
			t.Errorf("from behind the wall, the armour that is back is shown: %v", armour())
		}
		s.place(a, physics.Vec{0, 400, standing}, 0)
		r := s.finish(a)
		flawless(t, r)
		if got := s.Server.Seat(a.ID()).Armour; got == 0 || r.Vetoes != 0 {
			t.Errorf("%d armour and %d vetoes after the pickup", got, r.Vetoes)
		}
	})
}

func TestOthersBodiesTellNothingOfTheirHealth(t *testing.T) {
	withAndWithoutFog(t, "", func(t *testing.T, s *stage, fog bool) {
		a, b := s.join(ping(20), 0, -500), s.join(ping(20), 300, -500)
		var own, other game.Body
		a.OnSnapshot = func(got *game.Snapshot) { own, other = got.Body(a.ID()), got.Body(b.ID()) }
		s.Run(100 * ms)
		if !own.Has(game.FullHealth) || !other.Has(game.Present) || other.Has(game.FullHealth) == fog {
			t.Errorf("the player's own flags are %b, and the other's %b", own.Flags, other.Flags)
		}
	})
}
