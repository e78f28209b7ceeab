package menu

import (
	"testing"
	"testing/synctest"

	"hindsight/config"
	"hindsight/render/internal/input"
)

type fakeClipboard struct{ text string }

func (c *fakeClipboard) Read() (string, error)   { return c.text, nil }
func (c *fakeClipboard) Write(text string) error { c.text = text; return nil }

func TestFieldsTakeAPasteAndKeepTheirPasswords(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, clipboard := newRig(t, false), &fakeClipboard{"192.0.2.7:28000\n"}
		r.Router.Clipboard = clipboard
		chord := func(key config.Key) {
			r.Router.Read(input.Poll{Focused: true, Events: []input.Event{{Key: "ctrl", Down: true}, {Key: key, Down: true}, {Key: "ctrl"}}})
			synctest.Wait()
			r.Router.Read(input.Poll{Focused: true})
		}
		r.open(r.joinPage())
		r.at("Address")
		chord("v")
		r.at("Password", "'hush")
		chord("c")
		if clipboard.text == "hush" || r.Lobby.Problem != "a password is not copied" {
			t.Errorf("copied %q, and said %q", clipboard.text, r.Lobby.Problem)
		}
		r.at("Join", "enter")
		r.wantLast("connect|192.0.2.7:28000")
	})
}
