package hud

import (
	"slices"
	"strings"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
)

const (
	flagNewsTime = 3 * time.Second
	maxFlagNews  = 2
)

// flagNews is what has lately happened to the flags.
type flagNews []flagLine

type flagLine struct {
	name
	capture bool
	ends    time.Duration
}

func (n *flagNews) advance(f *frame.Frame) {
	*n = slices.DeleteFunc(*n, func(l flagLine) bool { return l.ends <= f.Time })
	for i := range f.Events {
		if e := &f.Events[i]; e.Kind.OfFlag() {
			*n = append((*n)[max(0, len(*n)-maxFlagNews+1):], flagLineOf(e, f))
		}
	}
}

// flagLineOf words an event, in the colour of the team that gains by it.
func flagLineOf(e *rules.Event, f *frame.Frame) flagLine {
	team := rules.Team(e.Amount)
	who, flag, gains := nameOf(e.Player, f).text, "the "+team.String()+" flag", team
	if e.Player == f.Self.ID && !f.Self.Spectating {
		who = "You"
	}
	if team == f.Self.Team {
		flag = "your flag"
	}
	text := who + " returned " + flag
	switch {
	case e.Kind == rules.EventFlagTaken:
		text, gains = who+" took "+flag, team.Opponent()
	case e.Kind == rules.EventFlagDropped:
		text = who + " dropped " + flag
	case e.Kind == rules.EventCapture:
		text, gains = who+" captured "+flag, team.Opponent()
	case e.Player == rules.Nobody:
		text = strings.ToUpper(flag[:1]) + flag[1:] + " is back home"
	}
	return flagLine{name{text, teamInk(gains).pale()}, e.Kind == rules.EventCapture, f.Time + flagNewsTime}
}

// drawFlagNews lists the news under the clock.
func (h *HUD) drawFlagNews() {
	for i, line := range h.flagNews {
		f := bold(19)
		if line.capture {
			f = bold(25)
		}
		h.tag(h.fit(line.text, f, 480), 122+34*float64(i), f, line.ink.faded(h.remaining(line.ends, time.Second/2)))
	}
}

// flagState shows a team's flag, and a word on it if it is not at home.
func (h *HUD) flagState(flag *rules.Flag, team rules.Team, x float64) {
	const side, tall = 54, 38
	h.free.right = min(h.free.right, x-side/2)
	h.box(x-side/2, margin, side, tall, night().faded(0.6))
	if flag.State == rules.AtHome {
		h.flagIcon(x-11, margin+6, 26, teamInk(team))
		return
	}
	word, i := "TAKEN", yellow()
	if flag.State == rules.Dropped {
		word, i = "DOWN", white()
	}
	h.flagIcon(x-8, margin+3, 19, teamInk(team).faded(0.55+0.45*float64(h.now/(time.Second/3)%2)))
	h.text(word, x, margin+tall-3, bold(14), centre, i)
}

// flagIcon takes the top of its pole.
func (h *HUD) flagIcon(x, y, size float64, i ink) {
	h.box(x, y, size/10, size, white().faded(float64(i.alpha)))
	x += size / 10
	h.shape([4][2]float64{{x, y}, {x + 0.85*size, y}, {x + 0.6*size, y + 0.3*size}, {x, y + 0.3*size}}, i)
	h.shape([4][2]float64{{x, y + 0.3*size}, {x + 0.6*size, y + 0.3*size}, {x + 0.85*size, y + 0.6*size}, {x, y + 0.6*size}}, i)
}

// carriedFlag tells a carrier so, and whether a capture can be made.
func (h *HUD) carriedFlag(f *frame.Frame) {
	team := f.Match.Flags.CarriedBy(f.Self.ID)
	if team == rules.Free || f.Self.Dead {
		return
	}
	y := h.height/2 + 112
	h.flagIcon(h.width/2-18, y-12, 44, teamInk(team))
	line := "Take it to your own flag"
	if f.Match.Flags.Of(team.Opponent()).State != rules.AtHome {
		line = "Your own flag must be home to score"
	}
	if !f.Self.Spectating {
		h.tag(line, y+56, bold(16), white())
	}
}
