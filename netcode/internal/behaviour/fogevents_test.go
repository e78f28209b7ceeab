package behaviour

import (
	"net/netip"
	"slices"
	"testing"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// overheard is all that a client's frames have played and flown.
type overheard struct {
	events      []rules.Event
	projectiles []frame.Projectile
}

func overhear(p *rig.Player) *overheard {
	o := new(overheard)
	watch(p, func(f *frame.Frame) {
		o.events, o.projectiles = append(o.events, f.Events...), append(o.projectiles, f.Projectiles...)
	})
	return o
}

func (o *overheard) first(kind rules.EventKind) rules.Event {
	if i := slices.IndexFunc(o.events, func(e rules.Event) bool { return e.Kind == kind }); i >= 0 {
		return o.events[i]
	}
	return rules.Event{}
}

func TestAHiddenEnemyIsOnlyHeardRoughlyAndFromNearby(t *testing.T) {
	withAndWithoutFog(t, "", func(t *testing.T, s *stage, fog bool) {
		near, far, b := s.join(ping(20), 0, -50), s.join(ping(20), 800, -1400), s.join(ping(20), -130, 410)
		s.hand(b, rules.Rocket)
		s.Server.Seat(b.ID()).Health, s.Server.Seat(b.ID()).Armour = 200, 0
		nearby, afar := overhear(near), overhear(far)
		eye := b.Frame.Self.Eye
		b.Pilot = once(frame.Input{Pitch: -90})
		s.Run(100 * ms)
		b.Pilot = once(frame.Input{Tapped: frame.Attack})
		s.Run(2 * second)
		b.Pilot = forward() // over the armour
		s.Run(second)
		s.Server.Match().Suicide(s.Server.Seat(b.ID()))
		s.Run(300 * ms)
		flawless(t, s.finish())

		shot := nearby.first(rules.EventFire)
		if off := physics.Distance(shot.Pos, eye); shot.Weapon != rules.Rocket || (shot.Player == rules.Nobody && off > 20 && off < 170) != fog {
			t.Errorf("the shot from %v was heard as %+v", eye, shot)
		}
		for kind, want := range map[rules.EventKind][2]bool{ // nearby, and afar
			rules.EventExplosion: {true, !fog}, rules.EventPain: {!fog, !fog}, rules.EventPickup: {true, !fog}, rules.EventDeath: {true, true},
		} {
			if got := [2]bool{count(nearby.events, kind) > 0, count(afar.events, kind) > 0}; got != want {
				t.Errorf("event %d was played nearby and afar: %v, want %v", kind, got, want)
			}
		}
		if steps := count(nearby.events, rules.EventFootstep); (steps >= 2) != fog {
			t.Errorf("%d footsteps were sent", steps)
		}
		if death := afar.first(rules.EventDeath); death.Player != b.ID() || (physics.Distance(death.Pos, b.Frame.Self.Pos) > 2000) != fog {
			t.Errorf("the death at %v was told afar as %+v", b.Frame.Self.Pos, death)
		}
	})
}

func TestAHiddenShootersRocketAndRailShowOnlyWhereTheyComeIntoSight(t *testing.T) {
	withAndWithoutFog(t, "", func(t *testing.T, s *stage, fog bool) {
		// The shooter fires east, past the gap that the other looks through.
		a, b := s.join(ping(50), 1100, -600), s.join(ping(20), -400, 300)
		seen := overhear(a)
		for _, w := range []rules.Weapon{rules.Rocket, rules.Rail} {
			s.hand(b, w)
			b.Pilot = once(frame.Input{Tapped: frame.Attack})
			s.Run(3 * second)
		}
		flawless(t, s.finish())
		trail := seen.first(rules.EventTrail)
		if len(seen.projectiles) == 0 || trail.End[0] < 1990 {
			t.Fatalf("%d frames had the rocket, and the trail was %+v", len(seen.projectiles), trail)
		}
		// The line of sight past the wall's end meets the shots at x = 950.
		for what, x := range map[string]float64{"rocket": seen.projectiles[0].Pos[0], "trail": trail.Pos[0]} {
			if x > 950 || (x > 600) != fog {
				t.Errorf("the %s was first drawn at x = %.0f", what, x)
			}
		}
	})
}

func TestTheMeterStillCountsSoundsThatAreLostUnderTheFog(t *testing.T) {
	for settings, lost := range map[string]bool{"": false, "sv_clmovement_soundreliable=0": true} {
		s := newFogStage(t, harmless+settings)
		a, b := s.join(rig.Link{Ping: 20 * ms, LossPercent: 30}, 0, -150), s.join(ping(20), 0, 150)
		b.Pilot = bouncer
		s.Run(8 * second)
		if r := s.finish(a); (r.EventsLost > 0) != lost || r.EnemiesWithheldPercent < 50 {
			t.Errorf("with %q, %d events were lost and %g%% of enemies withheld", settings, r.EventsLost, r.EnemiesWithheldPercent)
		}
	}
}

func TestTheKillcamShowsNobodyWhoIsWithheld(t *testing.T) {
	withAndWithoutFog(t, "g_instagib=1", func(t *testing.T, s *stage, fog bool) {
		shooter := s.join(ping(20), -300, -500)
		s.join(ping(20), 0, -500)
		s.join(ping(20), 0, 500)
		var killcam *wire.Killcam
		s.Rewrite = func(m *wire.Message) {
			if m.Killcam != nil {
				killcam = m.Killcam
			}
		}
		shooter.Pilot = once(frame.Input{Tapped: frame.Attack})
		s.Run(second)
		if killcam == nil {
			t.Fatal("no killcam was sent")
		}
		for i, side := range killcam.Sides {
			if want := map[bool]int{true: 2, false: 3}[fog]; len(side.Players) != want {
				t.Errorf("pane %d has %d players, want %d", i, len(side.Players), want)
			}
		}
	})
}

func TestNoGhostIsSentOfAWithheldPlayer(t *testing.T) {
	withAndWithoutFog(t, "", func(t *testing.T, s *stage, fog bool) {
		a := s.join(ping(20), 0, -500)
		s.join(ping(20), 0, 500)
		bytesInASecond := func(ghosts bool) int {
			a.Vars.DrawGhosts = ghosts
			s.Run(second)
			before, _ := a.Client.Traffic()
			s.Run(second)
			after, _ := a.Client.Traffic()
			return after - before
		}
		// A ghost takes 8 bytes in each snapshot.
		if more := bytesInASecond(true) - bytesInASecond(false); (more < 200) != fog {
			t.Errorf("cg_drawGhosts brought %d bytes more in a second", more)
		}
	})
}

func TestTheCountsForAReportDoNotTimeAPickup(t *testing.T) {
	withAndWithoutFog(t, "", func(t *testing.T, s *stage, fog bool) {
		pickups := 0
		s.Rewrite = func(m *wire.Message) {
			if m.Stats != nil {
				pickups = m.Stats.Happened[rules.Pickups]
			}
		}
		s.join(ping(20), 0, -500, "cg_showImpacts=1") // which asks for the counts
		s.join(ping(20), 0, 400)                      // on the armour
		s.Run(second)
		if (pickups == 0) != fog {
			t.Errorf("2 s after the pickup, the client has been told of %d", pickups)
		}
		if !s.RunUntil(11*second, func() bool { return pickups == 1 }) {
			t.Error("the count never came")
		}
	})
}

// spectate adds a spectator at an address.
func (s *stage) spectate(addr string) *rig.Player {
	p := s.Join(s.vars.Client, ping(20), 60, nil)
	p.Addr = netip.AddrPortFrom(netip.MustParseAddr(addr), 2000)
	s.RunUntil(5*second, s.Playing)
	p.Client.JoinTeam(rules.Spectators)
	s.Run(second)
	return p
}

func (s *stage) follow(spectator *rig.Player, name string) {
	if err := spectator.Client.Follow(name); err != nil {
		s.t.Fatal(err)
	}
	s.Run(400 * ms)
}

func TestASpectatorSeesOnlyWhatTheFollowedPlayerDoes(t *testing.T) {
	withAndWithoutFog(t, "", func(t *testing.T, s *stage, fog bool) {
		a, near := s.join(ping(20), 0, -500, "name=Ann"), s.join(ping(20), 300, -500)
		b := s.join(ping(20), 0, 700, "name=Bo")
		spectator := s.spectate("192.0.2.9")
		if free := len(spectator.Frame.Players); (free == 0) != fog || (printed(spectator, "fog of war") == 1) != fog {
			t.Errorf("flying freely shows %d players, and printed %q", free, spectator.Printed)
		}
		s.follow(spectator, "Ann")
		if spectator.Frame.Self.ID != a.ID() {
			t.Fatalf("the spectator looks through player %d", spectator.Frame.Self.ID)
		}
		expectShown(t, "the one whom Ann sees", spectator.Frame, near, true)
		expectShown(t, "the one behind the wall", spectator.Frame, b, !fog)
		s.follow(spectator, "Bo")
		if (spectator.Frame.Self.ID == b.ID()) == fog {
			t.Errorf("just after a change, the spectator looks through player %d", spectator.Frame.Self.ID)
		}
		s.Run(2 * second)
		if spectator.Frame.Self.ID != b.ID() {
			t.Errorf("after the pause, the spectator looks through player %d", spectator.Frame.Self.ID)
		}
		expectShown(t, "Ann, from Bo's side", spectator.Frame, a, !fog)
	})
}

func TestAPlayersSecondConnectionCannotFollowAnOpponent(t *testing.T) {
	withAndWithoutFog(t, "", func(t *testing.T, s *stage, fog bool) {
		opponent := s.join(ping(20), 0, 500, "name=Bo")
		s.expectTold("192.0.2.9", "name=Ann", "")
		second := s.spectate("192.0.2.9")
		s.follow(second, "Bo")
		if (second.Frame.Self.ID == opponent.ID()) == fog || (printed(second, "your own address") == 1) != fog {
			t.Errorf("the spectator looks through player %d, and was told %q", second.Frame.Self.ID, second.Printed)
		}
		s.follow(second, "Ann")
		if !second.Frame.Self.Following {
			t.Error("the spectator cannot follow the player at the same address")
		}
	})
}
