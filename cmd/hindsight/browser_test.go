//go:build browser

package main

import (
	"testing"
)

const (
	locked   = "document.pointerLockElement"
	formOpen = `!document.querySelector("#cover").hidden`
)

// play clicks the page's main button, and returns once the game has the mouse.
func (b *browser) play() {
	b.t.Helper()
	b.click("#play")
	b.expect("playing on ")
	b.await(locked)
}

func TestBrowserJoinsByTheLinkAndANativeGuestSeesItPlay(t *testing.T) {
	_, address, link := serveLink(t, "--map", corridor(t), "--set", "g_instagib=1", "--set", "g_warmup=0", "--set", "sv_hostname=<b>Ours</b>")
	guest := join(t, address, "--name", "Native", "--set", "com_maxfps=30", "--set", "cl_timeout=120")
	b := openBrowser(t, smallBrowser)
	b.visit(link + "?name=%3Ci%3EAda")
	b.photograph("form")
	if evaluate[bool](b, "isSecureContext") {
		t.Error("the page is not on plain http")
	}
	if name := evaluate[string](b, `document.querySelector("#server-name").textContent`); name != "<b>Ours</b>" {
		t.Errorf("the server's name is shown as %q", name)
	}
	b.play()
	guest.expect("<i>Ada .*")
	b.photograph("match")

	from := b.status().Pos
	b.do("keydown", "w")
	b.until("the player to move", func() bool { return b.status().Pos.Sub(from).Len() > 32 })
	b.do("keyup", "w")
	if b.status().OnTCP {
		t.Error("the page is on a WebSocket")
	}
}
