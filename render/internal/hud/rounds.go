package hud

import (
	"fmt"
	"strconv"
	"strings"

	"hindsight/game/frame"
	"hindsight/game/rules"
)

// living counts a team's players who are still in the round, and all of them.
func living(f *frame.Frame, team rules.Team) (alive, all int) {
	for _, s := range f.Scores {
		if s.Team == team {
			all++
			if f.Match.Round.Lives(s.ID) {
				alive++
			}
		}
	}
	return alive, all
}

// survivors shows a figure for each of a team's players, going out from x. Those who are out are dark.
func (h *HUD) survivors(f *frame.Frame, team rules.Team, x, way float64) {
	const pitch, tall, mostFigures = 14, 38, 6
	alive, all := living(f, team)
	width := float64(8 + pitch*all)
	if all > mostFigures {
		width = 44
	}
	from := min(x, x+way*width)
	h.free.right = min(h.free.right, from)
	h.box(from, margin, width, tall, night().faded(0.6))
	if all > mostFigures {
		h.text(strconv.Itoa(alive), from+width/2, margin+27, bold(22), centre, teamInk(team).pale())
		return
	}
	for n := range all {
		middle, i := x+way*(4+pitch*(float64(n)+0.5)), teamInk(team).pale()
		if n >= alive {
			i = grey().faded(0.25)
		}
		h.box(middle-3, margin+7, 6, 6, i)
		h.box(middle-5, margin+15, 10, 16, i)
	}
}

// roundResult says who has won the round, or that the player is the last of a team.
func (h *HUD) roundResult(f *frame.Frame) {
	r := &f.Match.Round
	alive, all := living(f, f.Self.Team)
	enemies, _ := living(f, f.Self.Team.Opponent())
	switch {
	case r.Stage == rules.Decided && r.Winner == rules.Free:
		h.tag("THE ROUND IS A DRAW", 132, bold(32), white())
	case r.Stage == rules.Decided:
		h.tag(strings.ToUpper(r.Winner.String())+" WINS THE ROUND", 132, bold(32), teamInk(r.Winner).pale())
	case r.Stage == rules.Fighting && alive == 1 && all > 1 && !f.Self.Spectating && r.Lives(f.Self.ID):
		h.tag(fmt.Sprintf("You are the last, against %d", enemies), 122, bold(18), yellow())
	}
}
