package input

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
)

type fakeClipboard struct {
	text  string
	err   error
	stuck chan struct{} // if set, Read waits for it
}

func (c *fakeClipboard) Read() (string, error) {
	if c.stuck != nil {
		<-c.stuck
	}
	return c.text, c.err
}

func (c *fakeClipboard) Write(text string) error {
	if c.err == nil {
		c.text = text
	}
	return c.err
}

// withClipboard runs the steps in one frame, and then lets the clipboard answer.
func withClipboard(t *testing.T, clipboard *fakeClipboard, steps ...string) *desk {
	d := newDesk()
	d.Clipboard = clipboard
	synctest.Test(t, func(*testing.T) {
		d.frame(steps...)
		synctest.Wait()
		d.frame()
	})
	return d
}

func (d *desk) wantPrinted(t *testing.T, part string) {
	t.Helper()
	if text := d.console.Transcript(); !strings.Contains(text, part) {
		t.Errorf("%q is not in %q", part, text)
	}
}

func TestPastedLinesRunNothingUntilEnter(t *testing.T) {
	clipboard := &fakeClipboard{text: "say a\r\nsay\x1b b\n"}
	d := withClipboard(t, clipboard, "console", "'[]", "leftarrow", "+ctrl", "v", "-ctrl")
	if got := d.Prompt.Text(); got != "[say a; say b]" || len(d.said) > 0 {
		t.Errorf("the prompt has %q, and %q was said", got, d.said)
	}
	d = withClipboard(t, clipboard, "t", "+shift", "ins", "-shift", "'!", "enter")
	if len(d.said) != 1 || d.said[0][0] != "say a say b!" {
		t.Errorf("said %q", d.said)
	}
}

func TestAPasteThatFailsSaysWhyAndChangesNothing(t *testing.T) {
	for want, clipboard := range map[string]*fakeClipboard{
		"room for 999":  {text: strings.Repeat("é", maxLine)},
		"install xclip": {err: errors.New("install xclip")},
	} {
		d := withClipboard(t, clipboard, "console", "'a", "+ctrl", "v")
		d.wantPrinted(t, want)
		if d.Prompt.Text() != "a" {
			t.Errorf("the prompt has %q", d.Prompt.Text())
		}
	}
}

func TestCopyAndCutTakeTheLineButNoPassword(t *testing.T) {
	for _, c := range []struct{ typed, key, copied, left string }{
		{"'say a", "c", "say a", "say a"},
		{"'say a", "x", "say a", ""},
		{"'say a; rconpassword hush", "x", "", "say a; rconpassword hush"},
	} {
		clipboard := &fakeClipboard{}
		d := withClipboard(t, clipboard, "console", c.typed, "+ctrl", c.key)
		if clipboard.text != c.copied || d.Prompt.Text() != c.left {
			t.Errorf("%+v: copied %q, and left %q", c, clipboard.text, d.Prompt.Text())
		}
	}
	clipboard := &fakeClipboard{}
	withClipboard(t, clipboard, "console", "'password hush", "enter", "+command", "c")
	if clipboard.text != "] password (hidden)\n" {
		t.Errorf("the scrollback was copied as %q", clipboard.text)
	}
}

func TestAStuckClipboardStopsNoFrameAndLosesNoKey(t *testing.T) {
	clipboard, d := &fakeClipboard{stuck: make(chan struct{})}, newDesk()
	defer close(clipboard.stuck)
	d.Clipboard = clipboard
	d.frame("console", "+ctrl", "v", "-ctrl", "'a")
	for end := d.now + clipboardPatience; d.now < end; {
		d.frame()
	}
	d.wantPrinted(t, "does not answer")
	if d.Prompt.Text() != "a" {
		t.Errorf("the prompt has %q", d.Prompt.Text())
	}
}
