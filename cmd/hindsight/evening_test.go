//go:build long

package main

import (
	"net/netip"
	"slices"
	"strconv"
	"testing"
	"time"
)

func times(n int, key string) []string { return slices.Repeat([]string{key}, n) }

// freePort returns a UDP port that a server has just let go of.
func freePort(t *testing.T) string {
	server, address := serve(t, "--map", corridor(t))
	server.kill()
	return strconv.Itoa(int(netip.MustParseAddrPort(address).Port()))
}

func TestLongTwoFriendsPlayAMatchFromTheMenuIntoTheNextMap(t *testing.T) {
	port := freePort(t)
	host := openMenu(t, "--name", "Ada", "--set", "ui_showKeys=0", "--set", "g_warmup=1", "--set", "fraglimit=2")
	host.press("Down", "Down", "Return")                         // Host a game
	host.press("Down")                                           // past the router's switch
	host.press("Down", "Down", "Down", "Down", "Right", "Right") // a duel, which turns ready-up on
	host.press("Down", "Return")                                 // instagib
	host.press("Down")
	host.press(times(4, "Left")...)    // no bots
	host.press("Down", "Down", "Left") // one frag wins
	host.press("Down", "Down", "Down", "Return")
	host.press("Return", "Down", "Return", "Down", "Return") // the rotation is arena, citadel and crucible
	host.press("Escape", "Down", "Down")
	host.press(times(len("27970"), "BackSpace")...)
	host.do("type", "--delay", "60", port)
	host.press("Down", "Down", "Down", "Down")
	host.do("key", "Return") // Start
	host.expect("listening on .*:" + port)
	host.expect("playing on arena")

	guest := openMenu(t, "--name", "Bo", "--set", "ui_showKeys=0")
	guest.press("Down", "Return") // Join a game
	guest.do("type", "--delay", "60", "127.0.0.1:"+port+"\r")
	guest.expect("playing on arena")
	host.expect("Bo joined")

	host.press("F4")
	guest.expect("Ada is ready")
	guest.press("Escape", "Down", "Down", "Down", "Return") // I am ready, for as long as the match waits for that
	host.expect("Bo is ready")

	guest.press("Escape", "Down", "Down", "Return", "Return") // Call a vote, and its first row
	host.expect("Bo calls a vote: pause the match.*")
	host.press("F2")
	guest.expect("the match is paused")
	host.press("Escape", "Down", "Down", "Return", "Return") // Run the match, and its first row
	guest.expect("the match goes on in 3 seconds")

	host.settle()
	// The end of the pause and of the countdown come meanwhile, and the latter puts both at spawn points.
	for try := 0; host.find("the match is over: Ada wins", time.Second) == nil; try++ {
		if try == 30 {
			t.Fatal("no shot has ended the match")
		}
		host.send("teleport -100 600 30 0 Ada; teleport 100 600 30 180 Bo")
		host.do("sleep", "0.5", "mousedown", "1", "sleep", "0.2", "mouseup", "1")
	}
	guest.expect("the match is over: Ada wins")
	for _, d := range []desk{host, guest} {
		d.settle()
		d.press("2") // not the rotation's next map, but the one after it
	}
	host.expect("playing on crucible")
	guest.expect("playing on crucible")
}
