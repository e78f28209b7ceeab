package behaviour

import (
	"strings"
	"testing"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/physics"
)

func TestMapsRotateWithoutReconnecting(t *testing.T) {
	s := newStage(t, "g_instagib=1 fraglimit=1 g_intermission=2 sv_mapRotation=arena,missing,testdata/hall.toml")
	winner, loser := s.join(lossy(300, 20), 0, 0), s.join(ping(20), 300, 0)
	winner.Pilot = once(frame.Input{Tapped: frame.Attack})
	s.Run(second)
	if f := loser.Frame; f.Match.Phase != rules.Intermission || f.Scores[0].ID != winner.ID() || f.Scores[0].Frags != 1 {
		t.Fatalf("after the frag: %+v, %+v", f.Match, f.Scores)
	}
	for _, name := range []string{"arena", "hall"} {
		s.Run(4 * second)
		for _, p := range s.Players {
			if f := p.Frame; f.Map == nil || f.Map.Name != name || len(f.Players) != 1 || f.Scores[0].Frags != 0 || f.Self.Dead {
				t.Fatalf("on %s: %q, %+v", name, f.Status, f.Scores)
			}
		}
		s.Server.Lobby.Maps.Next()
	}
}

func TestTeamChatReachesOnlyTheTeam(t *testing.T) {
	s := newStage(t, "g_gametype=team")
	red, blue, mate := s.join(ping(20), 0, 0), s.join(ping(20), 100, 0), s.join(ping(20), 200, 0)
	red.Client.Say("left; quit \x1b[2J", true)
	red.Client.Say("hello", false)
	s.Run(second)
	for p, want := range map[*rig.Player]int{red: 1, blue: 0, mate: 1} {
		within(t, "team lines", printed(p, "(team) Player: left; quit"), want, want)
		within(t, "open lines", printed(p, "Player: hello"), 1, 1)
		within(t, "control characters", printed(p, "\x1b"), 0, 0)
	}
}

func TestKickedPlayerIsToldAndLeavesTheScoreboard(t *testing.T) {
	s := newStage(t, "")
	stays, goes := s.join(ping(20), 0, 0), s.join(ping(20), 100, 0, "name=Troll")
	id, err := s.Server.Lobby.Slots.Names().Find("troll")
	if err != nil {
		t.Fatal(err)
	}
	s.Server.Lobby.Slots.Kick(id)
	s.Run(second)
	if !strings.Contains(goes.Frame.Status, "kicked") || len(stays.Frame.Scores) != 1 || len(stays.Frame.Players) != 0 {
		t.Errorf("the kicked player sees %q, and the other %+v", goes.Frame.Status, stays.Frame.Scores)
	}
}

func (s *stage) spectator(link rig.Link, at physics.Vec, settings string) *rig.Player {
	p := s.join(link, 0, 800, settings)
	p.Client.JoinTeam(rules.Spectators)
	s.Run(2 * second)
	s.place(p, at, 0)
	s.Run(2 * second)
	return p
}

func TestSpectatorFliesUnseenAndFollowsTheClickedPlayer(t *testing.T) {
	s := newStage(t, "")
	far, near, aside := s.join(ping(20), 900, 0), s.join(ping(20), 500, 50), s.join(ping(20), 200, 200)
	p := s.spectator(ping(600), physics.Vec{0, 0, standing}, "")
	if me := p.Frame.Self; !me.Spectating || me.Pointed != near.ID() || len(far.Frame.Players) != 2 {
		t.Fatalf("the spectator points at %d, and a player sees %d others", me.Pointed, len(far.Frame.Players))
	}
	// By the time of the click the server has the player elsewhere, but the click goes by what was drawn.
	s.place(near, physics.Vec{500, 600, standing}, 0)
	for _, want := range []*rig.Player{near, aside, far} {
		p.Pilot = once(frame.Input{Tapped: frame.Attack})
		s.Run(2 * second)
		if me := p.Frame.Self; !me.Following || me.ID != want.ID() || physics.Distance(me.Eye, want.Frame.Self.Eye) > 0.2 ||
			me.Ammo != want.Frame.Self.Ammo {
			t.Fatalf("the spectator follows %+v, want player %d", me, want.ID())
		}
	}
	p.Pilot = once(frame.Input{Tapped: frame.Jump})
	s.Run(2 * second)
	p.Pilot = hold(frame.Input{Held: frame.Jump})
	s.Run(second)
	if me := p.Frame.Self; me.Following || me.Pos[0] != 900 || me.Pos[2] < 200 {
		t.Errorf("the spectator should fly up from the player last followed: %+v", me)
	}
	flawless(t, s.finish(p))
}

func TestSpecViewShowsTargetsAsTheShooterOrTheServerHadThem(t *testing.T) {
	onTarget := func(view string) float64 {
		s := newStage(t, harmless)
		shooter, runner := s.join(ping(400), 0, 0, "name=Ace"), s.join(ping(20), 0, 500)
		p := s.spectator(ping(100), physics.Vec{0, -500, 200}, "cg_specView="+view)
		if err := p.Client.Follow("ace"); err != nil {
			t.Fatal(err)
		}
		shooter.Pilot, runner.Pilot = tracker, shuttle(1100*ms)
		s.Run(2 * second)
		shots, hits := 0.0, 0.0
		watch(p, func(f *frame.Frame) {
			if count(f.Events, rules.EventFire) > 0 {
				shots++
				forward := physics.Rotate(f.Camera.Orient, physics.Vec{1, 0, 0})
				_, hit := physics.RayHull(f.Camera.Eye, forward, 8192, f.Players[0].Pos, f.Players[0].Hull)
				if hit {
					hits++
				}
			}
		})
		s.Run(30 * second)
		return hits / shots
	}
	within(t, "shots on target as the shooter saw them", onTarget("shooter"), 1, 1)
	within(t, "shots on target as the server had them", onTarget("server"), 0, 0.4)
}
