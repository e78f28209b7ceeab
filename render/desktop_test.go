package render

import (
	"fmt"
	"strings"
	"testing"

	"hindsight/game/frame"
)

// X's codes for two places on the keyboard, whatever the layout puts there.
const (
	leftOfOne = "49"
	placeOfW  = "25"
)

func TestLosingFocusStopsRunningAndFiringAndTheClickBackDoesNotFire(t *testing.T) {
	p := atDisplay(t).open("320x180")
	window := p.run("xdotool", "getwindowfocus")
	root, _, _ := strings.Cut(p.run("xdotool", "search", "--maxdepth", "0", "--name", ""), "\n")
	p.do("keydown", "w", "mousedown", "1")
	p.expect(fmt.Sprint("game: tap ", frame.Attack))
	p.expect(fmt.Sprint("holding: 1 ", frame.Attack))
	p.do("windowfocus", root)
	p.expect("holding: 0 0")
	p.do("keyup", "w", "mouseup", "1", "mousemove_relative", "9", "9") // which must not turn the view
	p.do("sleep", "0.3", "windowfocus", window, "click", "1", "sleep", "0.5", "key", "space")
	p.expect(fmt.Sprint("game: tap ", frame.Jump))
}
