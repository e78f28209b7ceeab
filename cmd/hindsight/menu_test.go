package main

import (
	"path/filepath"
	"strings"
	"testing"
)

// openMenu starts the game with no command, and returns once it draws.
func openMenu(t *testing.T, args ...string) desk {
	t.Helper()
	d := openDesk(t, append(args, "+bind", "f5", "echo key f5")...)
	d.send("echo drawing")
	d.expect("drawing")
	return d
}

// press waits for each key to arrive, since two presses within a frame count as one.
func (d desk) press(keys ...string) {
	d.t.Helper()
	for _, key := range keys {
		d.do("key", key, "F5")
		d.expect("key f5")
	}
}

func TestMenusLeadFromLaunchIntoAMatchAndOutAgain(t *testing.T) {
	settings := t.TempDir()
	game := openMenu(t, "--config", settings, "--set", "sv_password=secret")
	game.send("status")
	game.expect("not connected") // no server runs

	game.press("Return")                                       // past the first run's keys
	game.do("mousemove", "60", "82", "click", "1")             // Play against bots
	game.press("Down", "Down", "Down", "Down", "Left", "Left") // two bots fewer
	game.do("mousemove", "60", "51", "click", "1")             // Start
	address := game.address()
	if !strings.HasPrefix(address, "127.0.0.1:") {
		t.Errorf("listening on %s", address)
	}
	game.expect("playing on arena")
	game.settle()
	game.send("status")
	game.expect("map arena, 3 players.*")

	game.press("Escape", "Up", "Up")
	game.do("key", "Return") // Leave the match
	game.expect("left the match")
	start(t, "serve", "--listen", address, "--map", corridor(t)).address() // so the port is free again
	game.press("Up")
	game.do("key", "Return") // Quit
	game.exits(0)
	wantParts(t, readFile(t, filepath.Join(settings, "settings.toml")), "ui_showKeys = false")
}

func TestAFailedJoinComesBackToTheMenuAndAGoodOneIsRemembered(t *testing.T) {
	settings := t.TempDir()
	server, address := serve(t, "--map", corridor(t))
	server.kill()
	game := openMenu(t, "--config", settings, "--set", "ui_showKeys=0")
	game.send("cl_timeout 1")
	game.press("Down", "Return")
	game.do("type", "--delay", "40", address+"\r")
	game.expect("no answer from " + address + ".*")

	start(t, "serve", "--listen", address, "--map", corridor(t)).address()
	game.send("cl_timeout 60; echo patient")
	game.expect("patient")
	game.do("key", "Return")
	game.expect("playing on corridor")
	game.send("quit")
	game.exits(0)
	wantParts(t, readFile(t, filepath.Join(settings, "settings.toml")), `ui_recent = "`+address+`"`)
}

func TestAJoinFromTheCommandLineThatFailsEndsTheWindow(t *testing.T) {
	server, address := serve(t, "--map", corridor(t))
	server.kill()
	openDesk(t, "join", address, "+set", "cl_timeout", "1").fails("no answer from " + address)
}

// A window manager minimises a window by unmapping it.
func TestAMinimisedWindowKeepsPlayingInRealTime(t *testing.T) {
	server, address := serve(t, "--map", corridor(t))
	game := openDesk(t, "join", address)
	game.expect("playing on corridor")
	game.settle()
	server.send("sv_timeout 2")
	game.do("getwindowfocus", "windowunmap", "--sync", "sleep", "3")
	// Only a frame reads this line, so no time piles up to be run later.
	game.send("say still here")
	server.expect(".*: still here")
}
