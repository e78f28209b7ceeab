package behaviour

import (
	"testing"

	"hindsight/netcode/internal/limits"
)

func TestARefusedNameIsToldWhyAtJoinAndOnRename(t *testing.T) {
	s := newStage(t, "")
	p := s.join(ping(20), 0, 0, "name=Bob")
	for name, cause := range map[string]string{"Server": "server's own", "\u200b\u3164": "visible"} {
		s.expectTold("192.0.2.1", "name="+name, cause)
		p.Vars.Name = name
		s.Run(second)
		within(t, "lines that give the cause", printed(p, cause), 1, 1)
	}
	s.expectTold("192.0.2.1", "name=B\u200bob", "")
	if rows := s.Server.Players(); len(rows) != 2 || rows[0].Name != "Bob" || rows[1].Name != "B\u200bob 2" {
		t.Errorf("the players are %+v", rows)
	}
}

func TestALANPartyFitsBehindOneAddressWithItsTypingMistakes(t *testing.T) {
	s := newStage(t, "sv_maxPlayers=20 sv_maxPlayersPerAddress=16 sv_password=sesame sv_fps=20")
	for range limits.Guesses().Burst + 1 {
		s.expectTold("192.0.2.1", "password=Sesame", "wrong password")
	}
	for range 16 {
		s.expectTold("192.0.2.1", "password=sesame", "")
	}
	s.expectTold("192.0.2.1", "password=sesame", "sv_maxPlayersPerAddress")
}

// A first-release client sends its name as typed, as one does whose field is set directly.
func TestTheServerDropsColourCodesFromAName(t *testing.T) {
	s := newStage(t, "")
	p := s.join(ping(20), 0, 0, "name=Bob")
	for _, step := range [][2]string{{"^1Re^7d", "Red"}, {"^1ser^2ver", "Red"}, {"^3", "Player"}} {
		p.Vars.Name = step[0]
		s.Run(second)
		if got := s.Server.Players()[0].Name; got != step[1] {
			t.Errorf("%s became %s", step[0], got)
		}
	}
	within(t, "lines with a colour code", printed(p, "^"), 0, 0)
}
