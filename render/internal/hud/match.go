package hud

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
)

// wholeSeconds rounds up, so that a count reaches 0 when the time is over.
func wholeSeconds(t rules.Millis) int { return int(max(0, t+999) / 1000) }

// clockOf returns the time that is left or, with no limit, the time played, and a word on the phase.
func clockOf(m *rules.Status, now rules.Millis) (clock, phase string) {
	seconds := int(max(0, now-m.Began) / 1000)
	switch {
	case m.Phase == rules.Warmup:
		phase = "WARM-UP"
	case m.Phase == rules.Playing && m.Round.Stage != rules.NoRound:
		seconds, phase = 0, fmt.Sprint("ROUND ", m.Round.Number)
		if m.Round.Stage != rules.Decided {
			seconds = wholeSeconds(m.Round.Ends - now)
		}
	case m.Phase == rules.Playing && m.Ends > 0 && now >= m.Ends:
		seconds, phase = int((now-m.Ends)/1000), "SUDDEN DEATH"
	case m.Ends > 0:
		seconds = wholeSeconds(m.Ends - now)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60), phase
}

func teamInk(t rules.Team) ink { return inkOf(frame.Score{Team: t}) }

const (
	clockHalf, teamScoreWidth = 48, 60
	// underClock is the first height that is clear of the clock and the phase, or of the verdict.
	underClock = 92
)

// phase stands under the clock, unless a long scoreboard does.
func (h *HUD) phase(f *frame.Frame) {
	if _, phase := clockOf(&f.Match, f.ViewTime); phase != "" && h.free.bottom >= underClock {
		h.tag(phase, margin+57, bold(14), yellow())
	}
}

// clock stands at the top, between the teams' scores.
func (h *HUD) clock(f *frame.Frame) {
	const half, tall, side = clockHalf, 38, teamScoreWidth
	x := h.width / 2
	clock, _ := clockOf(&f.Match, f.ViewTime)
	if !f.Agenda.Paused || h.shownClock == "" {
		h.shownClock = clock
	}
	h.box(x-half, margin, 2*half, tall, night().faded(0.6))
	h.text(h.shownClock, x, margin+28, bold(26), centre, white())
	if !game.ModeOf(f.Match.Mode).Teams {
		return
	}
	for n, team := range [...]rules.Team{rules.Red, rules.Blue} {
		at := x + float64(2*n-1)*(half+2+side/2)
		h.box(at-side/2, margin, side, tall, teamInk(team).faded(0.85))
		h.text(strconv.Itoa(f.Match.TeamFrags[n]), at, margin+28, bold(26), centre, white())
		if team == f.Self.Team {
			h.box(at-side/2, margin+tall, side, 3, white())
		}
		if way, flag := float64(2*n-1), f.Match.Flags.Of(team); flag.State != rules.NoFlag {
			h.flagState(flag, team, at+way*(side-1))
		} else if f.Match.Round.Stage != rules.NoRound {
			h.survivors(f, team, at+way*(side/2+2), way)
		}
	}
}

// announce counts down to the start of a match or a round, or to the end of a pause.
func (h *HUD) announce(f *frame.Frame) {
	const fight = 1000 // ms
	m, y := &f.Match, h.height/2-130
	title, since, fighting := modeName(m), f.ViewTime-m.Began, m.Phase == rules.Playing
	if game.ModeOf(m.Mode).Rounds && fighting {
		title, since, fighting = fmt.Sprint("Round ", m.Round.Number), f.ViewTime-m.Round.Began, m.Round.Stage == rules.Fighting
	}
	if f.Agenda.Paused {
		title = "The match goes on in"
	}
	switch left := f.Countdown(); {
	case left > 0:
		h.tag(title, y-84, bold(18), white())
		h.text(strconv.Itoa(left), h.width/2, y, bold(84), centre, yellow())
	case fighting && since >= 0 && since < fight && !f.Agenda.Paused && f.Agenda.Loading == 0:
		h.text("FIGHT", h.width/2, y, bold(72), centre, white().faded(min(1, 3-3*float64(since)/fight)))
	}
}

// verdictBanner names the winner, above the figures of the match.
func (h *HUD) verdictBanner(f *frame.Frame) {
	won := verdict(f)
	if scores := f.Match.TeamFrags; game.ModeOf(f.Match.Mode).Teams {
		won.text += fmt.Sprintf("  %d – %d", max(scores[0], scores[1]), min(scores[0], scores[1]))
	}
	// It keeps to the middle half of the window: the console's lines are at its left, and a vote at its right.
	large := bold(38)
	for large.size > 18 && h.measure(won.text, large)+large.size > h.width/2 {
		large.size -= 2
	}
	h.tag(h.fit(won.text, large, h.width/2-large.size), 64, large, won.ink.pale())
	h.free = corner{(h.width - h.measure(won.text, large) - large.size) / 2, underClock}
}

func modeName(m *rules.Status) string {
	name := game.ModeOf(m.Mode).Title
	if m.Instagib {
		name += ", instagib"
	}
	if m.FragLimit > 0 {
		name += fmt.Sprintf(", first to %d", m.FragLimit)
	}
	return name
}

func plays(s frame.Score) bool { return s.Team != rules.Spectators && s.Queue == 0 }

// contenders returns the scores of those who play, best first.
func contenders(f *frame.Frame) []frame.Score {
	return slices.DeleteFunc(slices.Clone(f.Scores), func(s frame.Score) bool { return !plays(s) })
}

// verdict names the winner of a match that is over.
func verdict(f *frame.Frame) name {
	frags, players := f.Match.TeamFrags, contenders(f)
	switch teams := game.ModeOf(f.Match.Mode).Teams; {
	case teams && frags[0] != frags[1]:
		winner := rules.Red
		if frags[1] > frags[0] {
			winner = rules.Blue
		}
		return name{strings.ToUpper(winner.String()) + " TEAM WINS", teamInk(winner)}
	case teams, len(players) == 0, len(players) > 1 && players[0].Frags == players[1].Frags:
		return name{"A DRAW", white()}
	}
	return name{players[0].Name + " wins", inkOf(players[0])}
}

// standing shows the leader at the top right, and below that the local player or, if
// that is the leader, the runner-up.
func (h *HUD) standing(f *frame.Frame) {
	const width, tall = 200, 28
	players := contenders(f)
	own := slices.IndexFunc(players, func(s frame.Score) bool { return s.ID == f.Self.ID })
	for row, place := range [...]int{0, max(1, own)} {
		if place >= len(players) {
			return
		}
		score := players[place]
		x, y, i := h.width-margin-width, margin+float64(row)*(tall+2), grey()
		if place == own {
			i = white()
		}
		h.box(x, y, width, tall, night().faded(0.6))
		h.box(x, y, 4, tall, inkOf(score))
		h.text(strconv.Itoa(place+1), x+20, y+19, bold(13), centre, grey())
		h.text(h.fit(score.Name, bold(16), width-82), x+36, y+20, bold(16), left, i)
		h.text(strconv.Itoa(score.Frags), x+width-10, y+22, bold(21), right, i)
	}
}
