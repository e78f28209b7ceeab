package menu

import (
	"fmt"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/render/internal/input"
)

// DrawMoment fills the window with the frame's Moment. It calls view to have each pane's picture drawn.
func (m *Menu) DrawMoment(c Canvas, size Point, view func(pane int, r Rect)) {
	const top, below, gap, titleHeight = 72, 168, 10, 34
	moment := m.frame.Moment
	c.Box(Rect{0, 0, size.X, size.Y}, night())
	heading := Rect{edge, 16, size.X - 2*edge, 40}
	question := "WHY DID THAT HIT?"
	if !moment.Hit {
		question = "WHY DID THAT MISS?"
	}
	write(c, question, heading, 28, left, white())
	taken := c.Measure(question, 28) + edge
	keys := Rect{heading.right() - 300, heading.Y, 300, heading.H}
	write(c, story(moment), Rect{heading.X + taken, heading.Y + 3, heading.W - taken - keys.W, heading.H}, rowText, left, grey())
	drawShortcuts(c, keys, smallText, right, m.killcamShortcuts()...)

	width := (heading.W - 2*gap) / 3
	for i, title := range paneTitles(moment) {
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
		frame.Newest: "Where the shot was tested",
	}
	drawLegend(c, Rect{0, size.Y - below + 4, size.X, 26}, names, &moment.Panes[0], &moment.Panes[1], &moment.Panes[2])
	timeline := Rect{edge, size.Y - below + 34, heading.W, below - 34}
	if moment.Flight != nil {
		drawFlightTimeline(c, timeline, moment)
	} else {
		drawRewindTimeline(c, timeline, moment)
	}
}

func story(k *frame.Killcam) string {
	shot := fmt.Sprintf("%s's %s", k.Shooter, k.Weapon)
	switch {
	case k.NoVictim:
		return shot + " was aimed at nobody in sight"
	case !k.Hit:
		return shot + " missed " + k.Victim
	case k.Flight != nil && !k.Flight.Direct:
		return shot + " burst near " + k.Victim
	}
	return shot + " hit " + k.Victim
}

func paneTitles(k *frame.Killcam) [3]string {
	titles := [...]string{"As " + k.Shooter + " saw it", "As the server had it", "As " + k.Victim + " saw it"}
	if k.NoVictim {
		titles[2] = "Nobody was aimed at"
	}
	if k.Flight != nil {
		titles[0], titles[1] = titles[0]+", on firing", titles[1]+", at the burst"
	}
	return titles
}

// otherKillcam returns the argument of why that changes between the player's last death and last shot, if there is the other.
func (m *Menu) otherKillcam() (which string, ok bool) {
	if m.frame.Moment.Own {
		return "death", m.frame.CanExplain
	}
	return "shot", m.frame.Playback == nil
}

func (m *Menu) killcamShortcuts() []shortcut {
	back := m.shortcut("back", "why")
	if which, ok := m.otherKillcam(); ok {
		return []shortcut{{[]string{"↓"}, "your last " + which}, back}
	}
	return []shortcut{back}
}

func (m *Menu) handleInKillcam(key config.Key) bool {
	which, hasOther := m.otherKillcam()
	switch {
	case key == input.Escape:
		m.run("why")
	case hasOther && (key == "downarrow" || key == "uparrow"):
		m.run("why", which)
	default:
		return false
	}
	return true
}

func drawCrosshair(c Canvas, at Point) {
	for pass, ink := range [...]Ink{night().faded(0.7), white()} {
		rim := float64(1 - pass)
		for _, arm := range [...]Rect{{-13, -1, 8, 2}, {5, -1, 8, 2}, {-1, -13, 2, 8}, {-1, 5, 2, 8}, {-1, -1, 2, 2}} {
			c.Box(Rect{at.X + arm.X - rim, at.Y + arm.Y - rim, arm.W + 2*rim, arm.H + 2*rim}, ink)
		}
	}
}
