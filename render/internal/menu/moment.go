package menu

import (
	"fmt"

	"hindsight/game/frame"
)

// DrawMoment fills the window with the frame's Moment. It calls view to have each pane's picture drawn.
func (m *Menu) DrawMoment(c Canvas, size Point, view func(pane int, r Rect)) {
	const top, below, gap, titleHeight = 72, 168, 10, 34
	moment := m.frame.Moment
	c.Box(Rect{0, 0, size.X, size.Y}, night())
	heading := Rect{edge, 16, size.X - 2*edge, 40}
	question, verb := "WHY DID THAT HIT?", "hit"
	if !moment.Hit {
		question, verb = "WHY DID THAT MISS?", "missed"
	}
	write(c, question, heading, 28, left, white())
	taken := c.Measure(question, 28) + edge
	story := fmt.Sprintf("%s's %s %s %s", moment.Shooter, moment.Weapon, verb, moment.Victim)
	write(c, story, Rect{heading.X + taken, heading.Y + 3, heading.W - taken - 110, heading.H}, rowText, left, grey())
	drawShortcuts(c, heading, smallText, right, m.shortcut("back", "why"))

	width := (heading.W - 2*gap) / 3
	for i, title := range [...]string{"As " + moment.Shooter + " saw it", "As the server had it", "As " + moment.Victim + " saw it"} {
		plate := Rect{edge + float64(i)*(width+gap), top, width, titleHeight}
		pane := Rect{plate.X, top + titleHeight, width, size.Y - top - titleHeight - below}
		view(i, pane)
		c.Box(plate, slate())
		c.Box(Rect{plate.X, plate.Y, plate.W, 3}, accent())
		write(c, title, plate.line(2, titleHeight-2), rowText-1, left, white())
		if moment.Panes[i].Camera == moment.Panes[0].Camera { // seen from the shooter's eye, the ray is a point
			drawCrosshair(c, Point{pane.X + pane.W/2, pane.middle()})
		}
	}
	names := sourceNames{
		frame.Drawn: "What the shot was aimed at", frame.Confirmed: "On the victim's screen", frame.Server: "On the server by then",
	}
	drawLegend(c, Rect{0, size.Y - below + 4, size.X, 26}, names, &moment.Panes[0], &moment.Panes[1], &moment.Panes[2])
	drawTimeline(c, Rect{edge, size.Y - below + 34, heading.W, below - 34}, moment)
}

func drawCrosshair(c Canvas, at Point) {
	for pass, ink := range [...]Ink{night().faded(0.7), white()} {
		rim := float64(1 - pass)
		for _, arm := range [...]Rect{{-13, -1, 8, 2}, {5, -1, 8, 2}, {-1, -13, 2, 8}, {-1, 5, 2, 8}, {-1, -1, 2, 2}} {
			c.Box(Rect{at.X + arm.X - rim, at.Y + arm.Y - rim, arm.W + 2*rim, arm.H + 2*rim}, ink)
		}
	}
}

// drawTimeline runs from the time that the shooter's picture showed to the shot's arrival.
func drawTimeline(c Canvas, r Rect, moment *frame.Moment) {
	ends, bar := Rect{r.X, r.Y, r.W, 24}, Rect{r.X, r.Y + 28, r.W, 30}
	third := Rect{ends.X + 10, ends.Y, ends.W/2 - 100, ends.H}
	write(c, "The moment on "+moment.Shooter+"'s screen", third, smallText, left, sourceInk(frame.Drawn))
	third.X = ends.right() - third.W - 10
	write(c, "The shot reaches the server", third, smallText, right, sourceInk(frame.Server))
	write(c, fmt.Sprintf("Rewind %d ms", moment.Rewind), ends, rowText+2, centre, white())

	ping, delay := float64(max(0, moment.Ping)), float64(max(0, moment.ViewDelay))
	split := bar.W * ping / max(1, ping+delay)
	c.Box(Rect{bar.X, bar.Y, split, bar.H}, accent().faded(0.45))
	c.Box(Rect{bar.X + split, bar.Y, bar.W - split, bar.H}, white().faded(0.3))
	c.Box(Rect{bar.X, ends.Y, 3, bar.Y + bar.H - ends.Y}, sourceInk(frame.Drawn))
	c.Box(Rect{bar.right() - 3, ends.Y, 3, bar.Y + bar.H - ends.Y}, sourceInk(frame.Server))
	if moment.Rewind == 0 {
		write(c, "Nothing was rewound. Any gap in the last pane is the victim's own lag.", bar, smallText, centre, white())
	}

	// The words stand under the bar's ends, since either part may be too short to hold them.
	figures, notes := Rect{r.X, bar.Y + bar.H + 6, r.W, 24}, Rect{r.X, bar.Y + bar.H + 30, r.W, 20}
	write(c, fmt.Sprintf("Ping %d ms", moment.Ping), figures, rowText, left, accent())
	write(c, "The snapshot's way to the shooter, and the shot's way back", notes, smallText-1, left, grey())
	write(c, fmt.Sprintf("View delay %d ms", moment.ViewDelay), figures, rowText, right, white())
	write(c, "How long a snapshot waits, so that others move smoothly", notes, smallText-1, right, grey())
}
