package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"testing"

	"hindsight/netcode"
)

func TestServerFileSetsWhatStatusShows(t *testing.T) {
	t.Parallel()
	file := writeFile(t, "server.toml",
		fmt.Sprintf("version = 1\nmap = %q\n[cvars]\nsv_hostname = \"Zoë's\"\nsv_maxPlayers = 5\n", corridor(t)))
	_, address := serve(t, "--file", file, "--max-players", "3")
	join(t, address, "--name", "Ada")
	wantParts(t, start(t, "status", address).exits(0), "Zoë's", "corridor", "1 of 3", "Ada")

	var s netcode.Status
	must(t, json.Unmarshal([]byte(start(t, "status", address, "--json").exits(0)), &s))
	if s.Name != "Zoë's" || s.Players != 1 || s.MaxPlayers != 3 || s.Password {
		t.Errorf("got %+v", s)
	}
}

func TestOnlyThePasswordLetsAPlayerIn(t *testing.T) {
	t.Parallel()
	_, address := serve(t, "--map", corridor(t), "--password", "open sesame")
	start(t, "join", address, "--headless").fails("password")
	start(t, "join", address, "--headless", "--password", "open").fails("password")
	join(t, address, "--password", "open sesame")
}

func TestAServersRecordingVerifiesAndADamagedOneDoesNot(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "match.hsdemo")
	server, address := serve(t, "--map", corridor(t), "--bots", "1", "--record", path)
	join(t, address, "--autopilot", "--duration", "3s").exits(0)
	server.send("quit")
	server.exits(0)
	start(t, "demo", path, "--verify").exits(0)

	damaged := []byte(readFile(t, path))
	damaged[len(damaged)-1] ^= 0x55
	start(t, "demo", writeFile(t, "damaged.hsdemo", string(damaged)), "--verify").fails("damaged.hsdemo")
}

func TestAScriptCanAcceptAServersNewKey(t *testing.T) {
	dir, flags := t.TempDir(), []string{"--map", corridor(t), "--password", "secret"}
	server, address := serve(t, flags...)
	client := []string{"--config", dir, "--password", "secret"}
	join(t, address, client...).kill()
	server.kill()
	start(t, append([]string{"serve", "--listen", address}, flags...)...).address()
	start(t, append([]string{"join", address, "--headless"}, client...)...).fails("forget_key")
	join(t, address, append(client, "+forget_key", address)...)
}
