package input

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"hindsight/config"
)

// Clipboard is the system's. Its methods may block, so each call has a goroutine of its own.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// Field is a line that is being typed.
type Field struct {
	*Editor
	Limit  int  // in characters
	Secret bool // it is never copied
}

// Fields is a menu's text fields.
type Fields interface {
	// Focused returns the field that has the focus, if one has.
	Focused() (Field, bool)
	// Tell shows why a paste or a copy went wrong.
	Tell(problem error)
}

const (
	// clipboardPatience is how long the keys wait for the clipboard.
	clipboardPatience = 2 * time.Second
	// maxStuck is how many calls may hang before no more are made.
	maxStuck = 4
)

// transfer is a paste or a copy that is under way. The frames go on meanwhile, but
// the keys wait, so that an Enter straight after Ctrl+V comes after the pasted text.
type transfer struct {
	result  chan func() error // nil unless one is under way; gives what is left to do on the window's goroutine
	waited  time.Duration
	events  []Event
	running chan struct{} // holds a token for each call that has not returned
}

// handleInOrder handles a frame's events, after any that have waited for the clipboard.
func (r *Router) handleInOrder(events []Event, now time.Duration) {
	t := &r.transfer
	if t.result != nil {
		t.waited += min(now-r.last.Now, time.Second/4)
		select {
		case finish := <-t.result:
			t.result = nil
			r.tell(finish())
		default:
			if t.waited >= clipboardPatience {
				t.result = nil
				r.tell(errors.New("the clipboard does not answer"))
			}
		}
	}
	t.events = append(t.events, events...)
	handled := 0
	for ; handled < len(t.events) && t.result == nil; handled++ {
		r.handle(t.events[handled], now)
	}
	t.events = append(t.events[:0], t.events[handled:]...)
}

// pressForClipboard reports whether the key pastes, copies or cuts.
func (r *Router) pressForClipboard(key config.Key) bool {
	chord := r.ctrl && !r.alt || r.command // Windows reports AltGr as Ctrl and Alt
	pastes := chord && key == "v" || r.shift && key == "ins"
	copies := chord && (key == "c" || key == "x" || key == "ins")
	if r.Clipboard == nil || !pastes && !copies {
		return false
	}
	field, ok := r.field()
	if !ok {
		return false
	}
	if pastes {
		r.begin(func() func() error {
			text, err := r.Clipboard.Read()
			return func() error { return r.paste(text, err) }
		})
	} else {
		r.copy(field, key == "x")
	}
	return true
}

// field returns the line that has the keyboard, if one has.
func (r *Router) field() (Field, bool) {
	if r.Mode == InMenu && r.Fields != nil {
		return r.Fields.Focused()
	}
	line := r.line()
	if line == nil {
		return Field{}, false
	}
	return Field{Editor: line, Limit: maxLine, Secret: r.Mode == InConsole && config.HasPassword(line.Text())}, true
}

// begin runs call beside the window. What it returns runs in a later frame.
func (r *Router) begin(call func() (finish func() error)) {
	t := &r.transfer
	if t.running == nil {
		t.running = make(chan struct{}, maxStuck)
	}
	if len(t.running) == maxStuck {
		r.tell(errors.New("the clipboard does not answer"))
		return
	}
	result, running := make(chan func() error, 1), t.running
	t.result, t.waited, r.repeat = result, 0, repeater{}
	running <- struct{}{}
	go func() {
		finish := call()
		<-running
		result <- finish
	}()
}

// paste types the text on one line, so it never runs or sends anything by itself.
func (r *Router) paste(text string, err error) error {
	field, ok := r.field()
	if err != nil {
		return fmt.Errorf("cannot paste: %w", err)
	} else if !ok {
		return nil
	}
	separator, room := " ", field.Limit-len(field.runes)
	if r.Mode == InConsole {
		separator = "; "
	}
	const enough = 64 << 10 // bytes, far more than any line takes
	lines := strings.FieldsFunc(text[:min(len(text), enough)], func(c rune) bool { return c == '\n' || c == '\r' })
	runes := []rune(config.CleanText(strings.Join(lines, separator), enough))
	if len(runes) > room {
		return fmt.Errorf("cannot paste: the text is too long; there is room for %d characters", max(0, room))
	}
	for _, char := range runes {
		field.Insert(char)
	}
	return nil
}

// copy copies the whole line, since there is no selection. At the console's empty prompt it copies the scrollback.
func (r *Router) copy(field Field, cut bool) {
	text, scrollback := field.Text(), field.Text() == "" && r.Mode == InConsole && !cut
	switch {
	case scrollback:
		text = r.console.Transcript()
	case text == "":
		return
	case field.Secret:
		r.tell(errors.New("a password is not copied"))
		return
	}
	r.Copy(text, func() {
		if cut {
			field.Set("")
		} else if scrollback {
			r.console.Print(config.Grey, "copied the scrollback")
		}
	})
}

// Copy puts a text on the clipboard. In a later frame it calls done, or tells what went wrong.
func (r *Router) Copy(text string, done func()) {
	r.begin(func() func() error {
		err := r.Clipboard.Write(text)
		return func() error {
			if err != nil {
				return fmt.Errorf("cannot copy: %w", err)
			}
			done()
			return nil
		}
	})
}

func (r *Router) tell(problem error) {
	switch {
	case r.Mode == InMenu && r.Fields != nil:
		r.Fields.Tell(problem)
	case problem != nil:
		r.console.Print(config.Red, problem.Error())
	}
}
