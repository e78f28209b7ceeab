package menu

import (
	"fmt"

	"hindsight/game/frame"
	"hindsight/game/rules"
)

// shotTimeline is the bar under the killcam's panes. It starts at the moment that the shooter's picture showed.
type shotTimeline struct {
	c         Canvas
	ends, bar Rect
	length    rules.Millis
}

// beginShotTimeline writes the heading, and names the two ends.
func beginShotTimeline(c Canvas, r Rect, k *frame.Killcam, length rules.Millis, heading, end string) shotTimeline {
	t := shotTimeline{c: c, ends: Rect{r.X, r.Y, r.W, 24}, bar: Rect{r.X, r.Y + 28, r.W, 30}, length: max(1, length)}
	third := Rect{r.X + 10, r.Y, r.W/3 - 20, t.ends.H}
	write(c, "The moment on "+k.Shooter+"'s screen", third, smallText, left, sourceInk(frame.Drawn))
	third.X = r.right() - third.W - 10
	write(c, end, third, smallText, right, sourceInk(frame.Server))
	write(c, heading, Rect{r.X + r.W/3, r.Y, r.W / 3, t.ends.H}, rowText+2, centre, white())
	c.Box(t.bar, white().faded(0.08))
	return t
}

func (t shotTimeline) x(at rules.Millis) float64 {
	return t.bar.X + t.bar.W*float64(max(0, min(at, t.length)))/float64(t.length)
}

// span fills a part of the bar, and writes its name there if it fits.
func (t shotTimeline) span(from, to rules.Millis, ink Ink, name string) {
	part := Rect{t.x(from), t.bar.Y, max(0, t.x(to)-t.x(from)), t.bar.H}
	t.c.Box(part, ink)
	if t.c.Measure(name, smallText-1)+padding < part.W {
		write(t.c, name, part, smallText-1, centre, white())
	}
}

// mark draws a line across the bar. One at an end reaches up to that end's name.
func (t shotTimeline) mark(at rules.Millis, ink Ink) {
	top := t.bar.Y - 4
	if at <= 0 || at >= t.length {
		top = t.ends.Y
	}
	t.c.Box(Rect{min(t.x(at), t.bar.right()-3), top, 3, t.bar.Y + t.bar.H - top}, ink)
}

// figure stands under an end of the bar, since its part may be too short to hold it.
func (t shotTimeline) figure(side align, ink Ink, text, note string) {
	half := Rect{t.bar.X + t.bar.W/2*float64(side) + 6*float64(side), t.bar.Y + t.bar.H + 6, t.bar.W/2 - 6, 24}
	write(t.c, text, half, rowText, side, ink)
	half.Y, half.H = half.Y+24, 20
	write(t.c, note, half, smallText-1, side, grey())
}

// drawRewindTimeline runs to a hitscan shot's arrival on the server.
func drawRewindTimeline(c Canvas, r Rect, k *frame.Killcam) {
	heading := fmt.Sprintf("Rewind %d ms", k.Rewind)
	if k.Unrewound > 0 {
		heading = fmt.Sprintf("Rewind %d of %d ms", k.Rewind-k.Unrewound, k.Rewind)
	}
	t := beginShotTimeline(c, r, k, k.Rewind, heading, "The shot reaches the server")
	t.span(0, k.Ping, accent().faded(0.45), "")
	t.span(k.Ping, k.Rewind, white().faded(0.3), "")
	t.mark(0, sourceInk(frame.Drawn))
	t.mark(t.length, sourceInk(frame.Server))
	if k.Unrewound > 0 {
		t.mark(k.Unrewound, sourceInk(frame.Newest))
	}
	if k.Rewind == 0 {
		write(c, "Nothing was rewound, since this bot had no ping. Give it some: Bot ping in the netcode panel, or bot_ping 200.",
			t.bar, smallText, centre, white())
	}
	t.figure(left, accent(), fmt.Sprintf("Ping %d ms", k.Ping), "The snapshot's way to the shooter, and the shot's way back")
	t.figure(right, white(), fmt.Sprintf("View delay + command wait %d ms", k.ViewDelay),
		"The snapshot's wait to be drawn, and the shot's wait to be sent and run")
}

// drawFlightTimeline runs to a projectile's burst or, if the server flew it all at once, to the shot's arrival.
func drawFlightTimeline(c Canvas, r Rect, k *frame.Killcam) {
	launch, burst, end := k.Unrewound, k.Unrewound+k.Flight.Time, "The burst"
	if burst < k.Rewind {
		end = "The shot reaches the server"
	}
	t := beginShotTimeline(c, r, k, max(burst, k.Rewind), fmt.Sprintf("Flight %d ms", k.Flight.Time), end)
	t.span(0, launch, Ink{}, "Not made up for")
	t.span(launch, min(burst, k.Rewind), accent().faded(0.45), "Flown at once, in the past")
	t.span(k.Rewind, burst, white().faded(0.3), "Flown in the present")
	t.span(burst, k.Rewind, Ink{}, "It had burst already")
	t.mark(0, sourceInk(frame.Drawn))
	t.mark(t.length, sourceInk(frame.Server))

	note := fmt.Sprintf("The shot arrived after %d ms, and was launched this far in the past", k.Rewind)
	if k.Rewind == 0 {
		note = "This bot had no ping. Give it some in the panel, or with bot_ping 200"
	}
	t.figure(left, accent(), fmt.Sprintf("Backdating %d ms", k.Rewind-k.Unrewound), note)
	if k.Flight.Nudged {
		t.figure(right, white(), fmt.Sprintf("Nudge %d ms", k.Flight.Nudge),
			"Your screen drew it this far ahead of the other players")
	} else {
		t.figure(right, white(), "No nudge for the shooter", "Only the other players' screens draw it ahead, each by its own ping")
	}
}
