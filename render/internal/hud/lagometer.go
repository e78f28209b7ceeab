package hud

import (
	"fmt"
	"math"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

const (
	leadScale = 300 // ms from the upper graph's line to its edge
	pingScale = 900 // ms to the top of the lower graph, at least
)

// meters fills the bottom right: the lagometer, and above it speed and frame rate.
func (h *HUD) meters(f *frame.Frame) {
	x, y := h.width-margin, h.height-margin
	if h.vars.Lagometer && f.Playback == nil {
		y = h.lagometer(&f.Link, x, y) - 8
		h.zeroPing(f.Link.NoZeroPing, x, y+8)
	} else {
		y -= gaugeHeight + 8
	}
	row := func(shown bool, format string, value float64) {
		if shown {
			line := fmt.Sprintf(format, value)
			width := h.measure(line, bold(15)) + 12
			h.box(x-width, y-15, width, 20, night().faded(0.55))
			h.text(line, x-6, y, bold(15), right, white())
			y -= 20
		}
	}
	row(h.vars.DrawSpeed, "%.0f u/s", speedOf(&f.Self))
	row(h.vars.DrawFPS, "%.0f fps", h.rate.perSecond)
	row(h.vars.Speeds, "%.0f lights", float64(h.cost.lights))
	row(h.vars.Speeds, "%.0f triangles", float64(h.cost.triangles))
	row(h.vars.Speeds, "%.0f draw calls", float64(h.cost.calls))
	row(h.vars.Speeds, "%.2f ms to build", h.cost.seconds*1000)
}

// speedOf leaves out rising and falling, except in free flight.
func speedOf(self *frame.Self) float64 {
	vel := physics.Unrotate(self.Body, self.Vel)
	if !self.Free {
		vel[2] = 0
	}
	return vel.Len()
}

// cost is what r_speeds shows.
type cost struct {
	seconds                  float64 // smoothed, so that it can be read
	calls, triangles, lights int
}

// NoteScene takes the figures of the scene that the HUD is about to cover.
func (h *HUD) NoteScene(mesh *scene.Mesh, took time.Duration) {
	h.cost = cost{seconds: h.cost.seconds + (took.Seconds()-h.cost.seconds)/16, calls: len(mesh.Batches), lights: len(mesh.Lights)}
	for i := range mesh.Batches {
		h.cost.triangles += len(mesh.Batches[i].Indices) / 3
	}
}

// zeroPing marks the lagometer's top right corner with a Z, or with why Zero Ping Movement is off.
func (h *HUD) zeroPing(reason string, x, y float64) {
	if reason == "" {
		h.text("Z", x-6, y+16, bold(15), right, accent())
	} else {
		h.text(h.fit(reason, bold(10), 180), x-5, y+28, bold(10), right, grey())
	}
}

// lagometer draws up and left from a corner, and returns its top. Each column
// is a whole number of pixels wide, so that the graphs do not ripple as they scroll.
func (h *HUD) lagometer(link *frame.Link, x, y float64) float64 {
	column := max(1, h.pixels(2))
	x1, floor := h.pixels(x), h.pixels(y)
	x0, lower, half := x1-column*frame.LagometerColumns, h.pixels(48), h.pixels(32)
	line := floor - lower - half - 2
	h.pixelBox(x0, line-half, x1, floor, night().faded(0.65))
	h.pixelBox(x0, floor-lower-1, x1, floor-lower, white().faded(0.15))
	h.pixelBox(x0, line, x1, line+1, white().faded(0.25))
	bar := func(age int, base, height float64, i ink) {
		if end := x1 - column*float64(age); end > x0 {
			h.pixelBox(end-column, base-math.Copysign(math.Ceil(math.Abs(height)), height), end, base, i)
		}
	}
	for n, lead := range link.Leads {
		share, i := leadBar(lead)
		bar(len(link.Leads)-1-n, line, share*half, i)
	}
	scale := fullScale(link)
	for n, sample := range link.Snapshots {
		share, i := snapshotBar(sample, scale)
		bar(len(link.Snapshots)-1-n, floor, share*lower, i)
	}
	top := (line - half) / h.scale
	label := fmt.Sprintf("%s %d ms", pingName(link), link.Ping)
	h.box(x0/h.scale, top+2, h.measure(label, bold(13))+10, 17, night().faded(0.6)) // the yellow bars reach up to here
	h.text(label, x0/h.scale+5, top+15, bold(13), left, white())
	return top
}

// pingName names the figure that the server gives each player.
func pingName(link *frame.Link) string {
	if link.PacketPing {
		return "Ping"
	}
	return "True ping"
}

// leadBar returns a column of the upper graph, from -1 to 1.
func leadBar(lead float32) (float64, ink) {
	share := max(-1, min(1, float64(lead)/leadScale))
	if lead > 0 {
		return share, yellow()
	}
	return share, blue()
}

// fullScale grows in steps, so that the graph is not rescaled by every sample.
func fullScale(link *frame.Link) rules.Millis {
	const step = 300
	highest := link.Ping
	for _, sample := range link.Snapshots {
		highest = max(highest, sample.RoundTrip)
	}
	return max(pingScale, (highest+step-1)/step*step)
}

// snapshotBar returns a column of the lower graph, up to 1. It is never empty,
// so that a local game shows its snapshots too.
func snapshotBar(sample frame.SnapshotSample, scale rules.Millis) (float64, ink) {
	share := float64(max(1, sample.RoundTrip)) / float64(scale)
	switch sample.Fate {
	case frame.SnapshotLost:
		return 1, red()
	case frame.SnapshotHeld:
		return share, yellow()
	}
	return share, teal()
}

// teal is a green with enough blue in it to stay apart from yellow and red for colour-blind players.
func teal() ink { return solid(0.1, 0.8, 0.75) }
