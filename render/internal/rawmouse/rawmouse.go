// Package rawmouse reads the mouse's own counts, before the desktop has accelerated them or stopped them at a window's edge.
// Ebitengine reports only the cursor. Linux has XInput2 (x11_linux.go), and Windows has raw input (rawinput_windows.go).
package rawmouse

import "errors"

// ErrAbsolute is the answer while the pointer that last moved is a tablet, a touch screen, or that of a virtual machine.
var ErrAbsolute = errors.New("this pointer reports places, not motion")

// Motion is in counts to the right, and towards the player.
type Motion struct{ X, Y float64 }

// source is one system's way to read raw motion.
type source interface {
	// take returns the motion since the call before, and whether the pointer that last moved is absolute.
	take() (moved Motion, absolute bool)
	close()
}

// Mouse is all the mice of the desktop, whichever window has the focus. Use it from one goroutine.
type Mouse struct {
	source source
	absent error // why there is no source
}

// Open starts to gather motion. Call it after the window has opened: Xlib must be set up for threads first.
func Open() *Mouse {
	s, err := open()
	return &Mouse{s, err}
}

// Take returns the motion since the call before, or else why it cannot be had. It does not wait.
// Call it for each frame, wanted or not, so that none piles up.
func (m *Mouse) Take() (Motion, error) {
	if m.absent != nil {
		return Motion{}, m.absent
	}
	moved, absolute := m.source.take()
	if absolute {
		return Motion{}, ErrAbsolute
	}
	return moved, nil
}

// Close stops gathering. Call it once.
func (m *Mouse) Close() {
	if m.absent == nil {
		m.source.close()
	}
}
