// Package sound plays what happens in a frame. A director turns frames into
// cues, a mixer turns cues into stereo samples, and a device plays those.
package sound

import (
	"errors"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	clips "hindsight/assets/sound"
	"hindsight/config"
	"hindsight/game/frame"
)

const (
	checkEvery = 250 * time.Millisecond
	// patience is the number of checks in a row for which a device may take no samples.
	// Not every driver reports that its device has gone.
	patience = 20
)

// System is the game's sound. Its methods belong to the window's goroutine, and never wait for the device.
type System struct {
	vars     *config.Window
	console  *config.Console
	director director
	clicked  bool
	mixer    atomic.Pointer[mixer] // nil while there is no device
	failure  chan error
	closed   chan struct{}
}

// New starts to open the default device. Call it at most once in a process.
func New(vars *config.Window, console *config.Console) *System {
	return start(vars, console, &speakers{})
}

func start(vars *config.Window, console *config.Console, d device) *System {
	s := &System{vars: vars, console: console, failure: make(chan error, 1), closed: make(chan struct{})}
	go func() {
		if err := s.run(d); err != nil {
			s.failure <- err
		}
	}()
	return s
}

// Update plays a frame. Call it once for each.
func (s *System) Update(f *frame.Frame) {
	select {
	case err := <-s.failure:
		s.console.Print(config.Yellow, "playing without sound: "+strings.ReplaceAll(err.Error(), "\n", "; "))
	default:
	}
	if m := s.mixer.Load(); m != nil {
		s.director.hitBeep = s.vars.HitBeep
		script := s.director.direct(f)
		if s.clicked {
			s.director.signal(clips.Click, 1)
		}
		// Squared, so that equal steps of the setting sound about equal.
		m.follow(script, s.vars.Volume*s.vars.Volume)
	}
	s.clicked = false
}

// Click plays a menu's tick at the next Update, in or out of a match.
func (s *System) Click() { s.clicked = true }

// Close stops the sound. Call it once.
func (s *System) Close() { close(s.closed) }

// run looks after the device until it fails or the system is closed.
func (s *System) run(d device) error {
	bank := sync.OnceValue(newBank)
	if runtime.GOOS == "js" {
		bank() // a browser's device opens at the first click, and by then nothing may freeze the page
	}
	if err := d.open(); err != nil {
		return err
	}
	m := newMixer(bank())
	d.play(m)
	defer d.stop()
	s.mixer.Store(m)
	defer s.mixer.Store(nil)
	checks := time.NewTicker(checkEvery)
	defer checks.Stop()
	for idle := 0; idle < patience; idle++ {
		select {
		case <-s.closed:
			return nil
		case <-checks.C:
		}
		if err := d.err(); err != nil {
			return err
		}
		if m.reads.Swap(0) > 0 {
			idle = -1
		}
	}
	return errors.New("the sound device has stopped taking samples")
}
