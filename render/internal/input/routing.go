package input

import (
	"slices"
	"strings"
	"time"

	"hindsight/config"
)

// handle routes one event by the Mode: to the binds, a prompt, the menu or the overlay.
func (r *Router) handle(e Event, now time.Duration) {
	switch e.Key {
	case "shift":
		r.shift = e.Down
	case "ctrl":
		r.ctrl = e.Down
	case "alt":
		r.alt = e.Down
	case "command":
		r.command = e.Down
	case "mouse2":
		r.aiming = e.Down && r.Pointing
	}
	if r.Overlay != nil && !e.Down {
		r.Overlay.Handle(e, r.ctrl)
	}
	if r.Mode == InMenu && !e.Down {
		r.Menu.Handle(e, r.ctrl) // a character or a release
	}
	switch {
	case e.Char != 0:
		if line := r.line(); line != nil {
			line.Insert(e.Char)
		}
	case !e.Down:
		r.repeat.release(e.Key)
		r.console.KeyUp(e.Key)
	case e.Key == ConsoleKey, e.Key == Escape && (r.shifted || r.Mode == InConsole):
		r.toggleConsole()
	default:
		r.press(e.Key, now)
	}
}

// press routes a key that went down. In play, the console runs the command that is bound to it.
func (r *Router) press(key config.Key, now time.Duration) {
	switch {
	case r.pressForClipboard(key):
	case r.Mode == InMenu && r.pressInMenu(key, now):
	case r.Mode == Playing && r.pressInOverlay(key, now):
	case key == Escape && r.Mode == Playing:
		r.enter(InMenu)
	case key == Escape, (key == "mouse1" || key == "pad_a") && r.Mode == Paused:
		r.Chat.Set("")
		r.enter(Playing)
	case key == "f10" && (r.Mode == Paused || r.Mode == InMenu):
		r.Quit = true
	case r.Mode == Playing || isFunctionKey(key):
		r.console.KeyUp(key) // in case its release fell in the same frame
		r.console.KeyDown(key)
	case r.line() != nil:
		r.repeat.press(key, now)
		r.edit(key)
	}
}

// pressInMenu reports whether the key was consumed.
func (r *Router) pressInMenu(key config.Key, now time.Duration) bool {
	if key == "mouse1" && r.away {
		return true // this click only brings the focus back
	}
	if repeatsInMenu(key) {
		r.repeat.press(key, now)
	}
	used := r.Menu.Handle(Event{Key: key, Down: true}, r.ctrl)
	r.Ticked = r.Ticked || used
	return used
}

// pressInOverlay reports whether the key was consumed.
func (r *Router) pressInOverlay(key config.Key, now time.Duration) bool {
	used := r.Overlay != nil && r.Overlay.Handle(Event{Key: key, Down: true}, r.ctrl)
	if used && repeatsInMenu(key) {
		r.repeat.press(key, now)
	}
	return used || key == "mouse2" && r.Pointing
}

func repeatsInMenu(key config.Key) bool {
	return strings.HasSuffix(string(key), "arrow") ||
		slices.Contains([]config.Key{"backspace", "del", "pad_up", "pad_down", "pad_left", "pad_right"}, key)
}

// isFunctionKey holds for F1 to F15, whose binds work in every mode.
func isFunctionKey(key config.Key) bool { return len(key) > 1 && strings.HasPrefix(string(key), "f") }
