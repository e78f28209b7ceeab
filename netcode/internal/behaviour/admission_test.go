package behaviour

import (
	"net/netip"
	"runtime"
	"strings"
	"testing"
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/wire"
)

// knock has a client at a made-up address try to join. It returns the refusal, or "" once the client plays.
func (s *stage) knock(addr, settings string) string {
	p := s.Join(s.with(settings).Client, ping(20), 30, nil)
	p.Addr = netip.AddrPortFrom(netip.MustParseAddr(addr), uint16(len(s.Players)))
	s.RunUntil(5*second, func() bool { return p.Frame.Map != nil || p.Client.Err() != nil })
	return p.Frame.Status
}

func (s *stage) expectTold(addr, settings, want string) {
	s.t.Helper()
	if got := s.knock(addr, settings); !strings.Contains(got, want) || want == "" && got != "" {
		s.t.Errorf("%s with %q was told %q, want %q", addr, settings, got, want)
	}
}

func TestPasswordGuessesAreLimitedByAddress(t *testing.T) {
	s := newStage(t, "sv_password=sesame")
	s.expectTold("2001:db8::1", "", "needs a password")
	for range limits.Guesses().Burst {
		s.expectTold("2001:db8::1", "password=Sesame", "wrong password")
	}
	s.expectTold("2001:db8::2", "password=sesame", "too many wrong passwords")
	s.expectTold("2001:db8:1::1", "password=sesame", "")
	s.Run(15 * second)
	s.expectTold("2001:db8::1", "password=sesame", "")
}

func TestFullServerBanAndCrowdedAddressAreToldWhy(t *testing.T) {
	s := newStage(t, "sv_maxPlayers=9")
	for range limits.ConnectionsPerAddress {
		s.expectTold("192.0.2.1", "", "")
	}
	s.expectTold("192.0.2.1", "", "connections from your address")
	s.Server.Lobby.Connections.SetBans([]lobby.Ban{{Address: netip.MustParsePrefix("198.51.100.0/24"), Reason: "spam"}})
	s.expectTold("::ffff:198.51.100.7", "", "you are banned: spam")
	s.expectTold("192.0.2.2", "", "")
	s.expectTold("192.0.2.3", "", "the server is full")
}

func TestPlayerWhoseAddressChangesPlaysOn(t *testing.T) {
	s := newStage(t, "")
	p := s.join(lossy(200, 5), 0, 0)
	p.Pilot = bouncer
	s.Run(2 * second)
	p.Addr = netip.MustParseAddrPort("192.0.2.9:4000")
	s.Run(12 * second)
	if p.Frame.Map == nil || p.Frame.Link.Interrupted {
		t.Fatalf("the client's status is %q", p.Frame.Status)
	}
	flawless(t, s.finish())
}

func TestChatFloodIsCutOffAndDelaysNobody(t *testing.T) {
	s := newStage(t, "")
	loud, quiet := s.join(ping(20), 0, 0), s.join(ping(20), 0, 300)
	quiet.Pilot = bouncer
	for range 1000 {
		loud.Client.Say("spam "+strings.Repeat("é", 500), false)
	}
	s.Run(10 * second)
	within(t, "lines heard", printed(quiet, "spam"), limits.Speech().Burst, limits.Speech().Burst+10)
	within(t, "characters in a line", len([]rune(quiet.Printed[len(quiet.Printed)-1])), 0, limits.Chat+limits.Name+2)
	atLeast(t, "warnings", printed(loud, "too fast"), 1)
	flawless(t, s.finish(quiet))
}

func TestVotesNeedAMajorityAndNameOnlyOfferedMaps(t *testing.T) {
	s := newStage(t, "")
	a, b, c := s.join(ping(20), 0, 0), s.join(ping(20), 0, 100), s.join(ping(20), 0, 200, "name=Troll")
	say := func(p *rig.Player, v wire.Vote, want string) {
		t.Helper()
		p.Printed = nil
		s.vote(p, v)
		s.Run(second)
		if printed(p, want) == 0 {
			t.Errorf("%+v: no %q in %q", v, want, p.Printed)
		}
	}
	say(a, wire.Vote{Map: "testdata/yard.toml"}, "the maps are")
	say(c, wire.Vote{Kick: "Player"}, "calls a vote")
	say(a, wire.Vote{Map: "range"}, "another vote is open")
	s.vote(a, wire.Vote{})
	say(b, wire.Vote{}, "the vote failed")
	say(c, wire.Vote{Kick: "Player"}, "less than a minute")
	say(a, wire.Vote{Kick: "troll"}, "calls a vote")
	say(b, wire.Vote{Yes: true}, "Troll left: kicked")
	say(b, wire.Vote{Map: "Crucible"}, "calls a vote")
	say(a, wire.Vote{Yes: true}, "the vote passed")
	s.Run(second)
	if a.Frame.Map.Name != "crucible" {
		t.Errorf("the map is %s", a.Frame.Map.Name)
	}
	s.Vars.AllowVote = false
	say(a, wire.Vote{Map: "arena"}, "takes no votes")
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestMemoryReturnsAfterAThousandJoinsHalfOfThemAbandoned(t *testing.T) {
	s := newStage(t, "sv_timeout=2 sv_fps=20")
	churn := func(joins int) int {
		for i := range joins {
			p := s.Join(s.vars.Client, ping(20), 50, nil)
			if i%2 == 1 {
				s.Run(time.Duration(i/2%12) * 20 * ms) // the client vanishes at one stage of joining or another
			} else if s.RunUntil(10*second, s.Playing) {
				p.Client.Close()
				s.Run(60 * ms)
			} else {
				t.Fatalf("join %d: %s", i, p.Frame.Status)
			}
			s.Drop(p)
		}
		s.Run(limits.Joining + 10*second)
		return liveHeap()
	}
	before := churn(200) // fills the history
	within(t, "growth of the heap in kB", (churn(1000)-before)>>10, -500, 500)
	if !s.Server.Idle() || s.Server.Tick(s.Now) < s.Now+second {
		t.Error("the empty server does not sleep")
	}
}

func TestPlayIsExactAfter60DaysAndAcrossEveryWrap(t *testing.T) {
	const day = 24 * time.Hour
	for name, start := range map[string]time.Duration{"60 days": 60 * day, "2^31 ms": 1<<31*ms - 10*second, "2^32 ms": 1<<32*ms - 10*second} {
		s := newStage(t, harmless)
		s.Rig = rig.NewAt(start, s.Known, s.Vars, 1)
		shooter, runner := s.join(lossy(200, 5), 0, 0), s.join(ping(20), 0, 500)
		shooter.Pilot, runner.Pilot = marksman(rig.NewMarksman(1)), bouncer
		s.Run(15 * second)
		r := s.finish()
		flawless(t, r)
		atLeast(t, name+": shots", r.Shots, 8)
	}

	// Snapshots run out of numbers, and then the map changes more often than its counter holds.
	s := newStage(t, harmless)
	s.Rig = rig.NewAt((1<<32-1<<16-200)*8*ms, s.Known, s.Vars, 1)
	p := s.join(ping(20), 0, 0)
	for s.Run(5 * second); p.Frame.Map != nil && s.Now < (1<<32-1<<16)*8*ms+100*second; {
		s.Server.Lobby.Maps.Change(s.Known)
		s.Run(300 * ms)
	}
	if seat := s.Server.Seat(p.ID()); p.Frame.Map == nil || seat == nil || p.Frame.Self.Pos[0] != seat.Player.Pos[0] ||
		p.ID() == rules.Nobody {
		t.Errorf("the client's status is %q", p.Frame.Status)
	}
}

func TestWhatIsSaidBeforeTheServerAnswersIsNotDroppedInSilence(t *testing.T) {
	s := newStage(t, "")
	p := s.Join(s.vars.Client, ping(50), 125, nil)
	p.Client.Say("hello", false)
	within(t, "warnings", printed(p, "was not sent"), 1, 1)
	if err := p.Client.Ready(true); err == nil || !strings.Contains(err.Error(), "has not answered yet") {
		t.Errorf("ready gives %v", err)
	}
}
