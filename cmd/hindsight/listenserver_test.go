package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestAListenServersConsoleShowsItsCvarsAndWarnings(t *testing.T) {
	t.Parallel()
	host := start(t, "host", "--headless", "--listen", anyPort, "--map", corridor(t), "--name", "Ada", "--set", "sv_adminPassword=x")
	address := host.address()
	host.expect(`key fingerprint SHA256:\S{43}`)
	host.expect("playing on .*")
	client := join(t, address, "--name", "Bob")
	client.send("admin_password x; admin g_gravity 100")
	client.expect("done")
	host.send("g_gravity; g_gravity 800; echo set")
	host.expect("g_gravity is 100 .*")
	host.expect("set")
	client.send("vote kick Ada")
	client.expect("Ada is the host.*")
	client.send("admin g_gravity")
	client.expect("g_gravity is 800 .*")

	host.send("sv_mapRotation nowhere.toml; nextmap")
	host.expect(`.*no map or file "nowhere.toml".*`)
}

func TestAHostIsNeverLockedOutOfTheListenServer(t *testing.T) {
	t.Parallel()
	server, address := serve(t, "--map", corridor(t))
	server.kill() // which leaves a free port
	for _, known := range []string{"oops", "[[server]]\naddress = '" + address + "'\nkey = '" + strings.Repeat("ab", 32) + "'"} {
		path := writeFile(t, "known_servers.toml", known)
		host := start(t, "host", "--headless", "--listen", address, "--map", corridor(t), "--config", filepath.Dir(path), "--password", "old")
		host.expect("playing on .*")
		start(t, "join", address, "--headless").fails("password")
		host.send("sv_password new; reconnect")
		host.expect("playing on .*")
		host.send("quit")
		if out := host.exits(0); strings.Contains(out, "warning") || readFile(t, path) != known {
			t.Errorf("printed %q, and left %q", out, readFile(t, path))
		}
	}
}
