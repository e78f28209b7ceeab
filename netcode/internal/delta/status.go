package delta

import (
	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
)

// laterMode stands in two bits for any mode that the first release lacks. More then follows, which its clients are never sent.
const laterMode config.GameType = 3

func codeStatus(c *bitpack.Coder, s *rules.Status, old rules.Status) {
	bitpack.Set(c, s, old)
	if !c.When(*s != old) {
		return
	}
	mode := min(s.Mode, laterMode)
	bitpack.Fixed(c, &mode, 2)
	c.Flag(&s.Instagib)
	bitpack.Enum(c, &s.Phase, rules.Phases)
	bitpack.Delta(c, &s.Began, old.Began, 0)
	bitpack.Delta(c, &s.Ends, old.Ends, 0)
	bitpack.Delta(c, &s.FragLimit, old.FragLimit, 0)
	bitpack.Delta(c, &s.TeamFrags[0], old.TeamFrags[0], 0)
	bitpack.Delta(c, &s.TeamFrags[1], old.TeamFrags[1], 0)
	if mode < laterMode {
		bitpack.Set(c, &s.Mode, mode)
		bitpack.Set(c, &s.Round, rules.Round{})
		bitpack.Set(c, &s.Flags, rules.Flags{})
		return
	}
	bitpack.Natural(c, &s.Mode, 2)
	c.Require(s.Mode >= laterMode && int(s.Mode) < len(game.Modes()))
	if c.When(s.Round != old.Round) {
		codeRound(c, &s.Round, &old.Round)
	}
	for i := range s.Flags {
		if c.When(s.Flags[i] != old.Flags[i]) {
			codeFlag(c, &s.Flags[i], &old.Flags[i])
		}
	}
}

func codeRound(c *bitpack.Coder, r, old *rules.Round) {
	bitpack.Delta(c, &r.Number, old.Number, 0)
	bitpack.Enum(c, &r.Stage, rules.RoundStages)
	bitpack.Delta(c, &r.Began, old.Began, 0)
	bitpack.Delta(c, &r.Ends, old.Ends, 0)
	bitpack.Enum(c, &r.Winner, rules.Spectators)
	if c.When(r.Living != old.Living) {
		bitpack.Fixed(c, &r.Living, rules.MaxPlayers)
	}
}

func codeFlag(c *bitpack.Coder, f, old *rules.Flag) {
	bitpack.Enum(c, &f.State, rules.FlagStates)
	bitpack.Enum(c, &f.Carrier, rules.MaxPlayers)
	codePlace(c, &f.Home, old.Home)
	codePlace(c, &f.Pos, old.Pos)
}

func codePlace(c *bitpack.Coder, place *[3]int16, old [3]int16) {
	if c.When(*place != old) {
		for axis := range place {
			bitpack.Signed(c, &place[axis], 16)
		}
	}
}
