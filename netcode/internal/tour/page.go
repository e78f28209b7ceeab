package tour

import (
	"cmp"
	"strings"

	"hindsight/game/frame"
)

// Page returns what to show.
func (t *Tour) Page() *frame.Lesson {
	l, half := t.lesson(), side(t.cured)
	page := &frame.Lesson{Number: t.index, Count: len(t.lessons) - 1, Cured: t.cured}
	if t.finished {
		page.Title, page.Results = "Your figures", t.results()
		page.Text = "These were measured from your own play. The net panel has the same switches in any match of your own."
		return page
	}
	page.Title, page.Text, page.Figure = l.title, [...]string{l.before, l.after}[half], l.figure
	page.Before, page.After = t.reading(false).words, t.reading(true).words
	page.Cvars = strings.NewReplacer("=", " ", " ", "; ").Replace([...]string{l.problem, l.cure}[half])
	page.Switch, page.Source = l.panel, l.source
	copy(page.Terms[:], l.terms[half])
	// The timeline is of the link that the lesson is about.
	if l.coachLink != "" {
		page.Timeline = t.coachPackets.shown("Coach", t.CoachVars.NetPing)
	} else {
		page.Timeline = t.playerPackets.shown("You", t.settings.vars.Client.NetPing)
	}
	return page
}

func (t *Tour) reading(cured bool) reading {
	if g := t.gauges[side(cured)]; g != nil {
		return g.read()
	}
	return reading{}
}

// keepFigures notes the present lesson's readings. Passing through a lesson again without playing it keeps the earlier ones.
func (t *Tour) keepFigures() {
	kept := &t.figures[t.index]
	*kept = [2]string{cmp.Or(t.reading(false).words, kept[0]), cmp.Or(t.reading(true).words, kept[1])}
}

func (t *Tour) results() *frame.Results {
	var r frame.Results
	for i, kept := range t.figures {
		l := &t.lessons[i]
		r.Lessons = append(r.Lessons, frame.Lesson{Number: i, Title: l.title, Figure: l.figure, Before: kept[0], After: kept[1]})
	}
	return &r
}
