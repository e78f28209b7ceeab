package render

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

// turnOf returns the degrees that a motion of the mouse turns the view, to the right and down, over however many frames.
func (p *player) turnOf(x, y int) (right, down float64) {
	p.t.Helper()
	p.do("mousemove_relative", "--", fmt.Sprint(x), fmt.Sprint(y), "sleep", "0.1", "key", "space")
	for p.lines.Scan() && !strings.HasPrefix(p.lines.Text(), "game: tap") {
		var yaw, pitch float64
		if _, err := fmt.Sscanf(p.lines.Text(), "game: turn %f %f", &yaw, &pitch); err == nil {
			right, down = right-yaw, down-pitch
		}
	}
	return right, down
}

func TestRawInputTurnsTheSameForEachCountHoweverTheDesktopSpeedsTheMouse(t *testing.T) {
	need(t, "xset", "x11-xserver-utils")
	need(t, "xinput", "xinput")
	p := atDisplay(t)
	p.run("xset", "m", "4/1", "1")
	p.open("320x180")
	// Xvfb spares faked motion the curve that xset has set, but not the device's matrix, which is a desktop's other way to speed it.
	speed := func(times string) {
		p.run("xinput", "set-prop", "Virtual core XTEST pointer", "Coordinate Transformation Matrix",
			times, "0", "0", "0", times, "0", "0", "0", "1")
	}
	check := func(what string, x, y int, wantExact bool) {
		const perCount = 5 * 0.022
		right, down := p.turnOf(x, y)
		t.Logf("%s: %d, %d counts turn %.2f°, %.2f°", what, x, y, right, down)
		if exact := math.Hypot(right-perCount*float64(x), down-perCount*float64(y)) < 0.02; exact != wantExact || right == 0 && x != 0 {
			t.Errorf("%s: the turn is exact: %v", what, exact)
		}
	}
	check("a raw flick past the window's edge", 3000, 0, true)
	speed("1.5")
	check("raw and sped up", -40, 10, true)
	check("raw, straight down", 0, 10, true)
	speed("1")
	p.do("key", "shift+Escape", "type", "--delay", "2", "toggleconsole; in_mouse desktop; echo set\r")
	p.expect("set")
	p.do("sleep", "0.3")
	check("the cursor's flick", 3000, 0, false)
	speed("1.5")
	check("the cursor, sped up", -40, 10, false)
}
