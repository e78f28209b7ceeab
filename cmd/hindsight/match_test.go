package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hindsight/netcode"
)

func readReport(t testing.TB, path string) (r netcode.Report) {
	t.Helper()
	must(t, json.Unmarshal([]byte(readFile(t, path)), &r))
	return r
}

func TestAutopilotPlaysOnADedicatedServerAndBothReport(t *testing.T) {
	t.Parallel()
	served, played := filepath.Join(t.TempDir(), "server.json"), filepath.Join(t.TempDir(), "client.json")
	server, address := serve(t, "--map", corridor(t), "--bots", "1", "--seed", "1", "--report", served,
		"--set", "g_damage=0", "--set", "g_instagib=1")
	join(t, address, "--autopilot", "--duration", "6s", "--report", played, "--set", "net_ping=100").exits(0)
	server.expect("Player left: disconnected")
	server.send("quit")
	server.exits(0)

	r := readReport(t, played)
	if r.Shots == 0 || r.ShotsDisagreed != 0 || r.CommandsLost != 0 || r.MalformedPackets != 0 || r.DownBytesPerS == 0 || r.JoinMs < 100 {
		t.Errorf("the client reports %+v", r)
	}
	if r.HitsSeen != r.ShotsSeenHit || r.HitsHurt != r.HitsSeen || r.Damage < r.HitsHurt || len(r.Players) != 1 || r.Players[0].PingMs < 100 {
		t.Errorf("the client's hits and players are wrong in %+v", r)
	}
	if r := readReport(t, served); r.ServerCPUMsPerS == 0 || r.MalformedPackets != 0 {
		t.Errorf("the server reports %+v", r)
	}
}

func TestClientFetchesTheHostsMapFile(t *testing.T) {
	t.Parallel()
	manyPackets := strings.Repeat("# a comment that makes the file long\n", 3000)
	path := writeFile(t, "private.toml", readFile(t, corridor(t))+manyPackets)
	host := start(t, "host", "--headless", "--listen", anyPort, "--map", path)
	address := host.address()
	must(t, os.Remove(path))
	start(t, "join", address, "--headless").expect("playing on private")
}

func TestChatArrivesOnceAndInOrderOverALossyLink(t *testing.T) {
	t.Parallel()
	server, address := serve(t, "--map", corridor(t))
	speaker, listener := join(t, address, "--name", "Zoë"), join(t, address)
	listener.send("net_loss 30; net_dup 30; net_jitter 40; echo lossy")
	listener.expect("lossy")
	speaker.send("net_loss 30; net_dup 30; net_jitter 40")
	lines := []string{"one", "two", "100%d ^1 wörds", "four", "five", "six"}
	for _, line := range lines {
		speaker.send("say " + line)
	}
	for _, line := range lines {
		for _, hearer := range []*process{server, listener} {
			if got := hearer.expect("Zoë: (.*)")[1]; got != line {
				t.Fatalf("heard %q, want %q", got, line)
			}
		}
	}
	server.send("say welcome")
	listener.expect("server: welcome")
}

func TestPlayersFollowAMapChange(t *testing.T) {
	t.Parallel()
	server, address := serve(t)
	player := join(t, address)
	server.send("map " + corridor(t))
	player.expect("playing on corridor")

	server.send("map nowhere; status")
	server.expect(`.*no map or file "nowhere".*`)
	server.expect("map corridor, 1 players.*")

	server.send("map arena")
	player.expect("playing on arena")
}

func TestEndOfStandardInputDoesNotQuit(t *testing.T) {
	t.Parallel()
	server, address := serve(t, "--map", corridor(t))
	client := join(t, address, "--name", "First")
	for _, p := range []*process{server, client} {
		p.send("echo last line")
		must(t, p.stdin.Close())
		p.expect("last line")
	}
	join(t, address, "--name", "Second", "+say", "anyone?")
	client.expect(regexp.QuoteMeta("Second: anyone?"))
}

func TestInterruptedServerTellsItsPlayers(t *testing.T) {
	t.Parallel()
	server, address := serve(t, "--map", corridor(t))
	client := join(t, address)
	must(t, server.cmd.Process.Signal(os.Interrupt))
	server.exits(0)
	client.fails("the server has stopped")
}

func TestClientMayNotCheatOrSetTheServersCvars(t *testing.T) {
	t.Parallel()
	_, address := serve(t, "--map", corridor(t))
	client := join(t, address)
	client.send("cg_drawGhosts 1; g_gravity 100")
	client.expect(".*cg_drawGhosts needs sv_cheats 1 on the server")
	client.expect(".*g_gravity is for the host to set")
}

func TestAGuestHasStatusServerinfoAndTheDebugCvars(t *testing.T) {
	t.Parallel()
	server, address := serve(t, "--map", corridor(t), "--bots", "1", "--set", "sv_adminPassword=hunter2", "--set", "fraglimit=7")
	guest := join(t, address, "--name", "Ada")
	guest.send("cg_drawBBox 1; cg_drawBBox; status; kick Bo; noclip; serverinfo")
	for _, line := range []string{
		"cg_drawBBox is 1 .*", "map corridor, 2 players", `.* bot .*`, `.*\d+% Ada`,
		"kick is the host's command; to ask the others: vote kick Bo; with the admin password: admin kick Bo", "noclip is the host's command",
		"map +corridor", "fraglimit +7", "sv_players_walk_thru_players +0",
	} {
		guest.expect(line)
	}
	if printed := strings.Join(guest.seen, "\n"); strings.Contains(printed, "hunter2") {
		t.Errorf("a guest is told a password:\n%s", printed)
	}
	server.send("preset competitive; say strict")
	guest.expect("server: strict")
	guest.send("say noted") // a round trip, in which the server has run a frame
	guest.expect("Ada: noted")
	guest.send("cg_debugDelag 1")
	guest.expect("cg_debugDelag needs sv_cheats 1 on the server, or sv_allowDebug 1")
}

func TestSettingsOutlastTheRunAndFlagsDoNot(t *testing.T) {
	t.Parallel()
	_, address := serve(t, "--map", corridor(t))
	dir := t.TempDir()
	first := join(t, address, "--config", dir, "--set", "cg_fov=120")
	first.send("sensitivity 2.5; bind q +attack; quit")
	first.exits(0)

	second := join(t, address, "--config", dir)
	second.send("sensitivity; bind q; cg_fov")
	second.expect(`sensitivity is 2\.5 .*`)
	second.expect(`bind q \+attack`)
	second.expect(`cg_fov is 100 .*`)
}

func TestBotsThatFillTheDefaultSlotsLeaveRoomForAPlayer(t *testing.T) {
	server, address := serve(t, "--map", corridor(t), "--bots", "16")
	join(t, address)
	server.send("status")
	server.expect("map corridor, 17 players.*")
}
