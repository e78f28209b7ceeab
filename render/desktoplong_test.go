//go:build long

package render

import (
	"fmt"
	"image"
	"testing"
)

func TestLongDisplayScaleKeepsTheCrosshairCentredAndTheTurnTheSame(t *testing.T) {
	need(t, "xprop", "x11-utils")
	for _, percent := range []int{100, 125, 150, 200} {
		t.Run(fmt.Sprint(percent), func(t *testing.T) {
			p := atDisplay(t)
			p.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", fmt.Sprint("Xft.dpi: ", 96*percent/100))
			p.open("320x180").do("mousemove_relative", "100", "20")
			p.expect("game: turn -11.00 -2.20")
			shot := p.screenshot()
			size := shot.Bounds().Size()
			if want := image.Pt(320, 180).Mul(percent).Div(100); size != want {
				t.Errorf("the picture is %v, so it is stretched to the window's %v", size, want)
			}
			mark := whiteAround(shot, size.Div(2), size.Y/16)
			if off := mark.Min.Add(mark.Max).Sub(size); mark.Empty() || !off.In(image.Rect(-1, -1, 2, 2)) {
				t.Errorf("in %v the crosshair covers %v", size, mark)
			}
		})
	}
}

// whiteAround returns the bounds of the white pixels near a point.
func whiteAround(shot image.Image, at image.Point, reach int) (bounds image.Rectangle) {
	for y := at.Y - reach; y <= at.Y+reach; y++ {
		for x := at.X - reach; x <= at.X+reach; x++ {
			if r, g, b, _ := shot.At(x, y).RGBA(); min(r, g, b) > 0xf000 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestLongConsoleAndMovementKeysKeepTheirPlacesOnAnyLayout(t *testing.T) {
	need(t, "setxkbmap", "x11-xkb-utils")
	for _, layout := range []string{"fr", "de", "it"} {
		t.Run(layout, func(t *testing.T) {
			p := atDisplay(t)
			p.run("setxkbmap", layout)
			p.open("320x180")
			for _, toggle := range []string{leftOfOne, "shift+Escape"} {
				p.do("key", toggle, "sleep", "0.25", "type", "--delay", "16", "say wazy\r")
				p.expect(`game: say ["wazy"]`)
				p.do("key", toggle, "sleep", "0.25", "key", placeOfW)
				p.expect("holding: 1 0")
			}
		})
	}
}
