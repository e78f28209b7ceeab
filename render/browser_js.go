package render

import (
	"cmp"
	"image"
	"path"
	"strings"
	"syscall/js"
	"time"

	"hindsight/config"
)

const inBrowser = true

// page is what the page's scripts offer the game.
func page() js.Value { return js.Global().Get("hindsight") }

// open has nothing to ask for: a page always waits for the display, and may fill it only after a key or a click.
func (*display) open(vars *config.Window) { vars.Fullscreen = false }

// follow also has r_fullscreen follow the browser, which leaves fullscreen by itself.
func (d *display) follow(vars *config.Window) bool {
	if vars.Fullscreen != d.fullscreen {
		page().Get("fullscreen").Call("set", vars.Fullscreen)
	}
	d.fullscreen = page().Get("fullscreen").Get("on").Bool()
	vars.Fullscreen = d.fullscreen
	return false
}

// hidden tells that nobody can see the picture. The page keeps the frames coming, so that the player keeps the seat.
func (*display) hidden() bool { return js.Global().Get("document").Get("hidden").Bool() }

// letFramesRun is a pause in long work, which has the same thread as the frames.
func letFramesRun() { time.Sleep(2 * time.Millisecond) }

// savePNG has the browser encode the picture, and put it among its downloads.
func savePNG(name string, shot *image.RGBA) (string, error) {
	name = strings.TrimSuffix(path.Base(cmp.Or(name, "hindsight")), ".png") + ".png"
	pixels := js.Global().Get("Uint8ClampedArray").New(len(shot.Pix))
	js.CopyBytesToJS(pixels, shot.Pix)
	page().Call("savePicture", name, pixels, shot.Rect.Dx())
	return name, nil
}
