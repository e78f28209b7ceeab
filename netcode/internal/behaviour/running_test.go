package behaviour

import (
	"testing"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
)

func (s *stage) call(c wire.Call) {
	s.t.Helper()
	if err := s.Server.Lobby.Referee.Do(c); err != nil {
		s.t.Fatal(err)
	}
}

func (s *stage) vote(p *rig.Player, v wire.Vote) {
	s.t.Helper()
	if err := p.Client.Vote(v); err != nil {
		s.t.Fatal(err)
	}
}

// decide is vote, and then time for the result to arrive.
func (s *stage) decide(p *rig.Player, v wire.Vote) {
	s.t.Helper()
	s.vote(p, v)
	s.Run(500 * ms)
}

func TestAPauseIsPredictedAndStopsTheClockForOldClientsToo(t *testing.T) {
	for _, old := range []bool{false, true} {
		s := newStage(t, "")
		if old {
			s.asFirstRelease()
		}
		p, other := s.join(lossy(600, 20), 0, 0), s.join(ping(20), 0, 300)
		p.Pilot = bouncer
		s.Run(second)
		s.call(wire.CallPause)
		s.Run(2 * second)
		pos, seen, left := p.Frame.Self.Pos, other.Frame.Players[0].Pos, other.Frame.Match.Ends-other.Frame.ViewTime
		s.Run(5 * second)
		if p.Frame.Self.Pos != pos || other.Frame.Players[0].Pos != seen || p.Frame.Agenda.Paused == old {
			t.Errorf("in the pause the player went from %v to %v, and was told %+v", pos, p.Frame.Self.Pos, p.Frame.Agenda)
		}
		within(t, "the time that the clock lost", other.Frame.Match.Ends-other.Frame.ViewTime-left, -20, 20)
		s.call(wire.CallResume)
		s.Run(4500 * ms)
		if p.Frame.Self.Pos == pos || p.Frame.Agenda.Paused {
			t.Error("the pause did not end")
		}
		flawless(t, s.finish())
	}
}

func TestTheMatchWaitsForOneWhoIsLoadingButNotForEver(t *testing.T) {
	for _, warmup := range []string{"0", "5"} {
		s := newStageOn(t, "court", "g_warmup="+warmup)
		quick, slow := s.join(ping(20), 0, 0), s.join(ping(20), 0, 300)
		if err := s.Server.Bots.Add(); err != nil {
			t.Fatal(err)
		}
		s.Vars.Timeout = 60
		slow.Suspend(s.Now + 50*second)
		s.Server.Lobby.Maps.Change(s.Server.Map())
		s.Run(29 * second)
		f := quick.Frame
		if played := f.ViewTime - f.Match.Began; f.Agenda.Loading != 1 || f.Match.Phase != rules.Warmup && played > 100 {
			t.Errorf("with g_warmup %s, after 29 s: %+v, %+v", warmup, f.Agenda, f.Match)
		}
		s.Run(8 * second)
		if f := quick.Frame; f.Agenda.Loading != 0 || f.Match.Phase != rules.Playing || f.ViewTime-f.Match.Began < 1000 {
			t.Errorf("with g_warmup %s, after 37 s: %+v, %+v", warmup, f.Agenda, f.Match)
		}
	}
}

func TestAMatchStartsWhenItsPlayersSayThatTheyAreReady(t *testing.T) {
	s := newStage(t, "g_readyUp=1 g_warmup=1 g_gametype=duel")
	a, b := s.join(ping(20), 0, 0), s.join(ping(200), 0, 300)
	for _, p := range []*rig.Player{a, b} {
		s.Run(2 * second)
		if f := a.Frame; f.Match.Phase != rules.Warmup || !f.Agenda.IsUnready(p.ID()) {
			t.Fatalf("before player %d is ready: %+v", p.ID(), f.Agenda)
		}
		if err := p.Client.ToggleReady(); err != nil {
			t.Fatal(err)
		}
	}
	s.Run(2 * second)
	if f := a.Frame; f.Match.Phase != rules.Playing || f.Agenda.AwaitsReady {
		t.Errorf("once both are: %+v, %+v", f.Match, f.Agenda)
	}
}

func TestAVoteShowsItsTallyUntilItEndsAndCanChangeTheMode(t *testing.T) {
	s := newStage(t, "")
	a, b, c := s.join(ping(20), 0, 0, "name=Ann"), s.join(ping(20), 0, 200), s.join(ping(20), 0, 400)
	s.decide(a, wire.Vote{Call: wire.CallShuffle})
	within(t, "refusals", printed(a, "this mode has no teams"), 1, 1)
	s.decide(a, wire.Vote{Mode: "CTF"})
	s.decide(b, wire.Vote{})
	s.Run(25 * second)
	want := frame.Vote{About: "mode Capture the flag", Caller: "Ann", Yes: 1, No: 1, Needed: 2, Ends: b.Frame.Agenda.Vote.Ends, Answered: true}
	if got := b.Frame.Agenda.Vote; got != want || !a.Frame.Agenda.Vote.Agreed || c.Frame.Agenda.Vote.Answered {
		t.Fatalf("after 26 s the vote shows as %+v", got)
	}
	s.decide(c, wire.Vote{Yes: true})
	if f := b.Frame; f.Agenda.Vote.About != "" || f.Match.Mode != config.CaptureTheFlag {
		t.Fatalf("after the vote: %+v, %+v", f.Agenda, f.Match)
	}
	for call, line := range map[wire.Call]string{wire.CallShuffle: "the teams are shuffled", wire.CallRestart: "the match starts again"} {
		began := a.Frame.Match.Began
		s.decide(a, wire.Vote{Call: call})
		s.decide(b, wire.Vote{Yes: true})
		if printed(c, line) != 1 || a.Frame.Match.Began == began {
			t.Errorf("the vote to %s did nothing: %q", call, c.Printed)
		}
	}
}

func TestTheEndOfAMatchShowsItsFiguresAndThePlayersChooseTheNextMap(t *testing.T) {
	s := newStageOn(t, "court", "g_instagib=1 fraglimit=1 g_intermission=4 sv_mapRotation=testdata/court.toml,range,testdata/hall.toml")
	winner, loser := s.join(lossy(300, 20), 0, 0, "name=Ann"), s.join(ping(20), 300, 0)
	s.decide(loser, wire.Vote{Next: 1})
	within(t, "refusals", printed(loser, "at the end of a match"), 1, 1)
	winner.Pilot = once(frame.Input{Tapped: frame.Attack})
	s.Run(second)
	s.decide(loser, wire.Vote{Next: 2})
	f := loser.Frame
	if len(f.Results) != 2 || f.Results[0].Name != "Ann" || f.Results[0].Stats.Weapons[rules.Rail].Frags != 1 {
		t.Fatalf("the results are %+v", f.Results)
	}
	want := [frame.MapChoices]frame.MapChoice{{Name: "range"}, {Name: "hall", Votes: 1, Chosen: true}, {Name: "court"}}
	if f.Agenda.NextMaps != want {
		t.Fatalf("the choices are %+v", f.Agenda.NextMaps)
	}
	s.Run(5 * second)
	if f := loser.Frame; f.Map == nil || f.Map.Name != "hall" || f.Agenda.Over || len(f.Results) > 0 {
		t.Errorf("after the vote: %q, %+v", f.Status, f.Agenda)
	}
}

func TestANewVoteIsNotSentToAServerThatWouldTakeItForANo(t *testing.T) {
	s := newStage(t, "")
	s.Rewrite = func(m *wire.Message) {
		if m.ServerInfo != nil {
			m.ServerInfo.Features = wire.FeatureZeroPing
		}
	}
	p := s.join(ping(20), 0, 0)
	if p.Client.Vote(wire.Vote{Call: wire.CallPause}) == nil || p.Client.Ready(true) == nil || p.Client.Vote(wire.Vote{Map: "arena"}) != nil {
		t.Error("only the vote on a map should go out")
	}
}
