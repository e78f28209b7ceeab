package menu

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/netcode"
)

// eachPage puts every page of the real tour into the rig's frame.
func eachPage(r *rig, do func(page *frame.Lesson)) {
	tour, err := netcode.NewTour(0, r.Vars, r.Console)
	if err != nil {
		r.t.Fatal(err)
	}
	for more := true; more; more = tour.Next() {
		r.frame.Lesson = tour.Page()
		do(r.frame.Lesson)
	}
}

func TestEachPageOfTheTourIsShownWholeAndUsesThePanelsWords(t *testing.T) {
	r := inAMatch(t)
	eachPage(r, func(page *frame.Lesson) {
		shown := strings.Join(r.overlaid(), " ")
		parts := []string{page.Title, page.Text, page.Cvars, page.Source, page.Switch}
		for _, term := range page.Terms {
			parts = append(parts, term.Word, term.Means)
		}
		if page.Results == nil {
			parts = append(parts, "↑ Commands")
		} else {
			parts = append(parts, "12 Backdating projectiles Bolts seen to hit that missed – –")
		}
		for _, part := range parts {
			if !strings.Contains(shown, part) {
				t.Errorf("page %d lacks %q: %s", page.Number, part, shown)
			}
		}
		if page.Switch != "" && !slices.ContainsFunc(r.panelForm().Rows, func(row row) bool { return row.Label == page.Switch }) {
			t.Errorf("lesson %d names %q, which the panel lacks", page.Number, page.Switch)
		}
	})
}

// strokes is a canvas that keeps its lines, to the nearest unit.
type strokes struct {
	*rig
	lines [][2]Point
}

func (s *strokes) Line(from, to Point, _ float64, _ Ink) {
	round := func(p Point) Point { return Point{math.Round(p.X), math.Round(p.Y)} }
	s.lines = append(s.lines, [2]Point{round(from), round(to)})
}

func TestAPacketTravelsFromItsSenderUntilNowOrItsLoss(t *testing.T) {
	const ms = time.Millisecond
	plot := lanes{Rect{0, 0, 1000, 120}, &frame.Timeline{Now: 2000 * ms, Span: time.Second}}
	for packet, want := range map[frame.Packet][][2]Point{
		{Up: true, Sent: 1200 * ms, Arrives: 1400 * ms}:   {{{200, 120}, {400, 0}}},
		{Sent: 1950 * ms, Arrives: 2150 * ms}:             {{{950, 0}, {1000, 30}}},
		{Sent: 900 * ms, Arrives: 1100 * ms}:              {{{0, 60}, {100, 120}}},
		{Sent: 1500 * ms, Arrives: 1500 * ms}:             {{{500, 0}, {501, 120}}},
		{Sent: 500 * ms, Arrives: 700 * ms}:               nil,
		{Sent: 1200 * ms, Arrives: 1400 * ms, Lost: true}: {{{200, 0}, {300, 60}}, {{296, 56}, {304, 64}}, {{296, 64}, {304, 56}}},
	} {
		c := &strokes{rig: newRig(t, false)}
		if plot.drawPacket(c, packet); !slices.Equal(c.lines, want) {
			t.Errorf("%+v is drawn as %v, want %v", packet, c.lines, want)
		}
	}
}
