package bots_test

import (
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/bot"
	"hindsight/game/rules"
	"hindsight/physics"
)

// teamwork is what eight bots did in capture the flag. The shares are of their commands.
type teamwork struct {
	events [rules.EventKinds]int
	// defended is how often a flag at home had one of its team within 900 u, and escorted how often a carrier had one within 700 u.
	defended, escorted float64
}

func playFlags(t *testing.T, mapName string, skill bot.Skill, seed uint64, length time.Duration) (w teamwork) {
	r := endless(t, mapName, seed, skill, skill, skill, skill, skill, skill, skill, skill)
	r.Vars.GameType, r.Vars.CaptureLimit = config.CaptureTheFlag, 0
	r.OnEvent = func(e *rules.Event) {
		if e.Player != rules.Nobody {
			w.events[e.Kind]++
		}
	}
	near := func(pos physics.Vec, reach float64, team rules.Team, except *game.Seat) (n float64) {
		for _, s := range r.Server.Match().Seats {
			if s != except && s.Team == team && s.Alive() && physics.Distance(s.Player.Pos, pos) < reach {
				return 1
			}
		}
		return 0
	}
	var home, carried float64
	for range length / time.Second {
		r.Run(time.Second)
		for i, flag := range r.Server.Match().Status().Flags {
			if carrier := r.Server.Seat(flag.Carrier); flag.State == rules.Carried {
				carried, w.escorted = carried+1, w.escorted+near(carrier.Player.Pos, 700, carrier.Team, carrier)
			} else if flag.State == rules.AtHome {
				home, w.defended = home+1, w.defended+near(flag.Place(), 900, rules.Red+rules.Team(i), nil)
			}
		}
	}
	w.defended, w.escorted = w.defended/home, w.escorted/max(1, carried)
	t.Logf("skill %d on %s: %d taken, %d returned, %d captured; defended %.2f, escorted %.2f", skill, mapName,
		w.events[rules.EventFlagTaken], w.events[rules.EventFlagReturned], w.events[rules.EventCapture], w.defended, w.escorted)
	return w
}

func checkTeamwork(t *testing.T, skill bot.Skill, length time.Duration) {
	w := playFlags(t, "citadel", skill, 1, length)
	if w.events[rules.EventCapture] == 0 || w.events[rules.EventFlagReturned] == 0 || w.defended < 0.6 || w.escorted < 0.3 {
		t.Errorf("skill %d does not play as a team", skill)
	}
}

func TestBotsAttackDefendEscortAndReturn(t *testing.T) { checkTeamwork(t, 2, 2*time.Minute) }

func TestBotsFindEachOtherAndEndTheirRounds(t *testing.T) {
	r := endless(t, "arena", 1, 2, 2, 2, 2)
	r.Vars.GameType = config.ClanArena
	r.Run(150 * time.Second)
	if rounds := r.Server.Match().Happened[rules.Rounds]; rounds < 2 {
		t.Errorf("%d rounds ended", rounds)
	}
}
