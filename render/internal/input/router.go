// Package input turns keys, the mouse and a gamepad into a frame's input, or
// passes them to a prompt or the menu. It knows no window library: events go in as plain values.
//
// The path from a click to a hit starts here. [Router.Read] gives the event "mouse1 down" to the
// console, which runs the key's bind, +attack. That command sets a bit in controls (controls.go).
// Read then returns the bits and the mouse's turn as a frame.Input, from which the client builds
// its user commands.
package input

import (
	"math"
	"slices"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
)

// The keys that cannot be bound.
const (
	Escape     config.Key = "escape"
	ConsoleKey config.Key = "console" // left of 1
)

const zoomTime = 100 * time.Millisecond

// Event is a typed character or, if Char is zero, a key that went down or up.
type Event struct {
	Char rune
	Key  config.Key
	Down bool
}

// Poll is what happened since the frame before.
type Poll struct {
	Now            time.Duration
	Events         []Event // in order
	MouseX, MouseY float64 // counts to the right, and towards the player
	NotRaw         error   // why raw motion cannot be had, so that those are the cursor's
	Pad            Pad
	Focused        bool
	// A browser takes the mouse back on Esc, and may then give it only after a click.
	CaptureLost, CaptureRefused bool
}

// Mode says who gets the keyboard.
type Mode uint8

// The modes. The mouse is captured only in Playing and Chatting.
const (
	Playing Mode = iota
	Paused       // the window lost the focus in play, and waits for a click
	InConsole
	Chatting
	InMenu
)

// Menu is what gets the events in InMenu.
type Menu interface {
	// Handle reports whether it consumed the event.
	Handle(e Event, ctrl bool) bool
}

// Router sends each event to the binds, the console, the chat line or the menu.
type Router struct {
	Menu Menu // set it before the first Read
	// Overlay, if set, is offered each key in Playing before the binds are.
	Overlay Menu
	// Pointing frees the mouse in play, for the Overlay. The mouse still aims while its right button is held.
	Pointing bool
	// Clipboard and Fields, if set, make paste and copy work: at the prompts, and in the menu.
	Clipboard Clipboard
	Fields    Fields
	Mode      Mode
	Prompt    Editor // the console's
	Chat      Editor
	// ChatCommand is what the chat line is given to.
	ChatCommand string
	Scroll      int  // console lines hidden below the view
	Quit        bool // the player has asked to leave
	Ticked      bool // the menu handled a press in the last Read, so its click should sound

	console      *config.Console
	vars         *config.Window
	controls     controls
	underneath   Mode // where closing the console leads
	shift, ctrl  bool
	alt, command bool
	transfer     transfer
	aiming       bool    // the right button is held, while Pointing
	shifted      bool    // Shift was down at some time in this frame
	zoomed       float64 // 0 to 1
	away         bool    // the focus was lost, and had not come back by the last frame
	pad          padReader
	repeat       repeater
	last         Poll
}

// NewRouter registers the commands for playing, and starts in Playing.
func NewRouter(console *config.Console, vars *config.Window) *Router {
	r := &Router{console: console, vars: vars}
	r.controls.register(console)
	console.Register(plain("toggleconsole", "Open or close the console.", r.toggleConsole))
	console.Register(plain("togglemenu", "Open or close the menu, as Esc does.", r.toggleMenu))
	console.Register(plain("messagemode", "Type a line of chat.", func() { r.chat("say") }))
	console.Register(plain("messagemode2", "Type a line of chat to your team.", func() { r.chat("say_team") }))
	return r
}

// ShowsScores reports whether the scoreboard's key is down.
func (r *Router) ShowsScores() bool { return r.controls.held&scores != 0 }

// NotRaw returns why the mouse cannot be read raw, or nil if it can.
func (r *Router) NotRaw() error { return r.last.NotRaw }

// FOV returns the field of view, which eases to cg_zoomFov while +zoom is held.
func (r *Router) FOV() float64 {
	return r.vars.FOV + (min(r.vars.ZoomFOV, r.vars.FOV)-r.vars.FOV)*r.zoomed
}

// magnification is how many times larger the zoom makes the middle of the picture.
func (r *Router) magnification() float64 {
	return math.Tan(r.vars.FOV*math.Pi/360) / math.Tan(r.FOV()*math.Pi/360)
}

func (r *Router) chat(command string) {
	r.ChatCommand = command
	r.enter(Chatting)
}

// Captures reports whether the mouse should turn the view.
func (r *Router) Captures() bool {
	return (r.Mode == Playing || r.Mode == Chatting) && (!r.Pointing || r.aiming)
}

// Read handles a frame's events, and returns what they mean for the game.
func (r *Router) Read(p Poll) frame.Input {
	elapsed := min(p.Now-r.last.Now, time.Second/4)
	r.Ticked = false
	if !p.Focused {
		p.Pad = Pad{} // unlike keys, a gamepad reaches every window
	}
	if r.Captures() {
		speed, pitch := r.vars.Sensitivity/r.magnification(), r.vars.MousePitch
		if r.vars.Invert {
			pitch = -math.Abs(pitch) // the two ways to invert do not cancel
		}
		r.controls.next.Yaw, r.controls.next.Pitch = -p.MouseX*speed*r.vars.MouseYaw, -p.MouseY*speed*pitch
	}
	// Only a key's last press in a frame is known, so the order of Shift and Esc may not be.
	r.shifted = r.shift || slices.Contains(p.Events, Event{Key: "shift", Down: true})
	r.handleInOrder(p.Events, p.Now)
	for _, event := range r.pad.read(p.Pad, r.Mode == InMenu) {
		r.handle(event, p.Now)
	}
	if r.last.Focused && !p.Focused {
		r.loseFocus()
	}
	r.away = r.away && !p.Focused
	if p.CaptureLost && (r.Captures() || r.Mode == Paused) {
		r.Chat.Set("")
		r.enter(InMenu)
	} else if p.CaptureRefused && r.Captures() {
		r.enter(Paused)
	}
	if key, due := r.repeat.due(p.Now); due {
		r.edit(key)
	}
	r.last = p
	step := float64(elapsed) / float64(zoomTime)
	if r.controls.held&zoom == 0 {
		step = -step
	}
	r.zoomed = max(0, min(1, r.zoomed+step))
	in := r.controls.take(elapsed.Seconds())
	if r.Mode == Playing {
		p.Pad.steer(&in, r.vars, elapsed.Seconds()/r.magnification())
	}
	return in
}

// Scripted is Read where there are no devices: it returns what the console's commands ask of a frame of that length.
func (r *Router) Scripted(elapsed time.Duration) frame.Input {
	return r.controls.take(elapsed.Seconds())
}

// ShowMenu gives the events to the menu, or takes them back. An open console stays open over it.
func (r *Router) ShowMenu(show bool) {
	mode := Playing
	switch {
	case show:
		mode = InMenu
	case r.away:
		mode = Paused
	}
	if r.Mode == InConsole {
		r.underneath = mode
	} else if r.Mode != mode {
		r.enter(mode)
	}
}

func (r *Router) loseFocus() {
	r.shift, r.ctrl, r.alt, r.command, r.away = false, false, false, false, true
	r.repeat, r.controls.held = repeater{}, 0
	r.ShowMenu(r.Mode == InMenu || r.Mode == InConsole && r.underneath == InMenu)
}

func (r *Router) enter(mode Mode) {
	r.Mode, r.repeat, r.aiming = mode, repeater{}, false
	r.console.ReleaseAll()
}

func (r *Router) toggleMenu() {
	if r.Mode == InConsole {
		r.toggleConsole()
	}
	if r.Mode != InMenu {
		r.enter(InMenu)
	} else if r.Menu != nil {
		r.Menu.Handle(Event{Key: Escape, Down: true}, false)
	}
}

func (r *Router) toggleConsole() {
	if r.Mode == InConsole {
		r.enter(r.underneath)
		return
	}
	r.underneath, r.Scroll = r.Mode, 0
	r.enter(InConsole)
}
