package input

import (
	"strings"
	"time"

	"hindsight/config"
)

// line returns the text that is being typed, if any is.
func (r *Router) line() *Editor {
	switch r.Mode {
	case InConsole:
		return &r.Prompt
	case Chatting:
		return &r.Chat
	}
	return nil
}

func (r *Router) edit(key config.Key) {
	line := r.line()
	switch {
	case r.Mode == InMenu:
		r.Menu.Handle(Event{Key: key, Down: true}, r.ctrl)
	case r.Mode == Playing && r.Overlay != nil:
		r.Overlay.Handle(Event{Key: key, Down: true}, r.ctrl)
	case line == nil:
	case key == "enter" || key == "kp_enter":
		r.submit(line)
	case !line.Edit(key, r.ctrl) && r.Mode == InConsole:
		r.browse(key)
	}
}

// submit drops the console's errors, which it has printed.
func (r *Router) submit(line *Editor) {
	text := line.Text()
	line.Set("")
	r.repeat = repeater{}
	if r.Mode == InConsole {
		r.Scroll = 0
		_ = r.console.Submit(text)
		return
	}
	r.enter(Playing)
	if strings.TrimSpace(text) != "" {
		_ = r.console.Run([]string{r.ChatCommand, text})
	}
}

// browse handles the keys that only the console has.
func (r *Router) browse(key config.Key) {
	const page, notch = 8, 3
	switch key {
	case "uparrow":
		r.Prompt.Set(r.console.HistoryPrevious(r.Prompt.Text()))
	case "downarrow":
		r.Prompt.Set(r.console.HistoryNext(r.Prompt.Text()))
	case "tab":
		r.complete()
	case "pgup":
		r.Scroll += page
	case "pgdn":
		r.Scroll -= page
	case "wheelup":
		r.Scroll += notch
	case "wheeldown":
		r.Scroll -= notch
	}
	r.Scroll = max(0, min(r.Scroll, len(r.console.Lines())-1))
}

// complete extends the word before the cursor.
func (r *Router) complete() {
	line := &r.Prompt
	before, after := string(line.runes[:line.cursor]), string(line.runes[line.cursor:])
	completed, candidates := r.console.Complete(before)
	line.Set(completed + after)
	line.cursor = min(len(line.runes), len([]rune(completed)))
	if len(candidates) > 1 {
		r.Scroll = 0
		r.console.Print(config.Grey, strings.Join(candidates, "  "))
	}
}

// repeater is auto-repeat for a held key. The system repeats only characters.
type repeater struct {
	key  config.Key
	next time.Duration
}

func (r *repeater) press(key config.Key, now time.Duration) {
	const delay = 400 * time.Millisecond
	*r = repeater{key, now + delay}
}

func (r *repeater) release(key config.Key) {
	if key == r.key {
		r.key = ""
	}
}

func (r *repeater) due(now time.Duration) (config.Key, bool) {
	interval := 33 * time.Millisecond
	if r.key.OnPad() {
		interval *= 3 // a thumb is slower to let go
	}
	if r.key == "" || r.key == "tab" || now < r.next {
		return "", false
	}
	r.next = now + interval
	return r.key, true
}
