// Package device reads the keyboard, the mouse and gamepads from Ebitengine, once for each
// frame. It returns them as an input.Poll: events in the order they happened, and mouse motion.
package device

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hindsight/config"
	"hindsight/render/internal/input"
	"hindsight/render/internal/rawmouse"
)

// Devices turns Ebitengine's state into events. Use it only within Update.
type Devices struct {
	buttons       []button
	stamps        *stamps // nil until the first poll
	strokes       []input.Stroke
	chars         []rune
	events        []input.Event
	pads          []ebiten.GamepadID
	accentPending bool // the console's key was a dead key, and waits to combine with the next

	vars      *config.Window
	raw       *rawmouse.Mouse // nil until the first poll
	captured  bool
	unsettled int // polls for which the cursor may jump by itself
	x, y      float64
	moved     bool
	size      [2]int
	wheel     float64 // the part of a notch that is left over
}

// New needs no display.
func New(vars *config.Window) *Devices { return &Devices{buttons: allButtons(), vars: vars} }

// Close lets go of the raw mouse.
func (d *Devices) Close() {
	if d.raw != nil {
		d.raw.Close()
	}
}

// Capture hides the mouse and keeps it in the window, or lets it go.
func (d *Devices) Capture(on bool) {
	if on == d.captured {
		return
	}
	d.captured = on
	d.capture()
	d.Settle()
}

// Pointer returns where the cursor was at the last poll, in the picture's pixels,
// and whether the player moved it there.
func (d *Devices) Pointer() (x, y float64, moved bool) { return d.x, d.y, d.moved }

// Settle ignores mouse motion for two polls. Call it after anything that makes the cursor jump, such as a resize.
func (d *Devices) Settle() { d.unsettled = 2 }

// Poll returns what happened since the call before, until the next one.
func (d *Devices) Poll() input.Poll {
	if d.stamps == nil {
		found := findStamps()
		d.stamps, d.raw = &found, rawmouse.Open()
	}
	d.strokes = d.strokes[:0]
	for i := range d.buttons {
		d.readButton(&d.buttons[i])
	}
	d.readChars()
	d.events = input.Interleave(d.events[:0], d.strokes, d.chars)
	d.readWheel()
	p := input.Poll{Events: d.events, Pad: d.readPads(), Focused: ebiten.IsFocused()}
	p.MouseX, p.MouseY = d.readCursor()
	d.readMouse(&p)
	return p
}

func (b *button) state() (pressed, released, held bool) {
	if b.mouse {
		code := ebiten.MouseButton(b.code)
		return inpututil.IsMouseButtonJustPressed(code), inpututil.IsMouseButtonJustReleased(code), ebiten.IsMouseButtonPressed(code)
	}
	code := ebiten.Key(b.code)
	return inpututil.IsKeyJustPressed(code), inpututil.IsKeyJustReleased(code), ebiten.IsKeyPressed(code)
}

// readButton records a button's last press and last release in this frame. If their order is unknown
// (see stamps.go), characters go before the other keys, and a release waits for a frame with no press.
func (d *Devices) readButton(b *button) {
	pressed, released, held := b.state()
	var pressedAt int64
	if pressed {
		at, known := d.stamps.of(b, true)
		if !known && !b.types && b.name != "shift" && b.name != "ctrl" && b.name != "command" {
			at = 1
		}
		d.strokes = append(d.strokes, input.Stroke{Key: b.name, Down: true, Types: b.types, Stamp: at})
		b.down, pressedAt = true, at
	}
	if !released && (held || !b.down) {
		return
	}
	if at, known := d.stamps.of(b, false); known || !pressed {
		d.strokes = append(d.strokes, input.Stroke{Key: b.name, Stamp: at})
		b.down = at < pressedAt
	}
}

func (d *Devices) readWheel() {
	const most = 16 // notches in a frame
	var notches float64
	notches, d.wheel = math.Modf(d.wheel + wheelTurn())
	key := config.Key("wheelup")
	if notches < 0 {
		key = "wheeldown"
	}
	for range int(min(math.Abs(notches), most)) {
		d.events = append(d.events, input.Event{Key: key, Down: true}, input.Event{Key: key})
	}
}

func (d *Devices) readCursor() (dx, dy float64) {
	// The cursor is reported in the picture's pixels, which a resize shifts.
	if w, h := ebiten.ScreenSize(); d.size != [2]int{w, h} {
		d.size = [2]int{w, h}
		d.Settle()
	}
	x, y := ebiten.CursorPositionF()
	d.moved = d.unsettled == 0 && (x != d.x || y != d.y)
	if d.captured && d.moved {
		dx, dy = x-d.x, y-d.y
	}
	d.x, d.y, d.unsettled = x, y, max(0, d.unsettled-1)
	return dx, dy
}
