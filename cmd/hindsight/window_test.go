package main

import (
	"image/png"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// side is one end's two lines of a cg_debugDelag dump.
type side struct {
	label    string
	numbers  string // all of them
	origin   string
	from, to string // origin1 and origin2
}

func readSide(p *process, first []string) side {
	p.t.Helper()
	second := p.expect(`frac: [\d.]+, origin1: (.*), origin2: (.*)`)
	return side{label: first[1], numbers: first[2] + ", " + second[0], origin: first[3], from: second[1], to: second[2]}
}

type dump struct {
	client, server side
	ping           int // ms
}

// shootRunner has the runner go up and down the corridor, and fires until a
// rail hits the target while the shooter sees it move.
func shootRunner(t *testing.T, shooter, runner desk) dump {
	t.Helper()
	const sideLine = `: (time: \d+, j: \d+, k: \d+, origin: (.*))`
	for shot, began := 0, time.Now(); time.Since(began) < patience; shot++ {
		key := [...]string{"w", "s"}[shot%2]
		runner.do("keydown", key, "sleep", "0.6") // a head start; a shot that comes too soon is repeated
		shooter.do("click", "1")
		first := shooter.find(`(Int|Ext)`+sideLine, 2*time.Second)
		runner.do("keyup", key)
		if first == nil {
			continue
		}
		d := dump{client: readSide(shooter.process, first)}
		d.server = readSide(shooter.process, shooter.expect(`(Rec|No rec)`+sideLine))
		ping, err := strconv.Atoi(shooter.expect(`level.time: .*, est real ping: (-?\d+)`)[1])
		must(t, err)
		d.ping = ping
		if d.client.label == "Int" && d.client.from != d.client.to {
			return d
		}
	}
	t.Fatal("no rail met a moving player")
	return dump{}
}

func TestServerRewindsToWhatTheShooterSaw(t *testing.T) {
	host := openDesk(t, "host", "--listen", anyPort, "--map", corridor(t),
		"--set", "g_damage=0", "--set", "g_instagib=1", "--set", "g_warmup=0")
	address := host.address()
	host.expect("playing on corridor")
	host.settle()
	client := openDesk(t, "join", address)
	client.expect("playing on corridor")
	client.settle()

	client.console("net_ping 200", "cg_debugDelag 1")
	client.do("mousemove_relative", "100", "0")
	d := shootRunner(t, client, host)
	t.Logf("%+v", d)
	if d.server.label != "Rec" || d.server.numbers != d.client.numbers {
		t.Errorf("the two ends differ:\nInt: %s\n%s: %s", d.client.numbers, d.server.label, d.server.numbers)
	}
	if d.ping < 200 {
		t.Errorf("the shot was rewound by %d ms, which is less than net_ping", d.ping)
	}

	// Without the rewind, the same shot finds the target somewhere else.
	host.console("g_delagHitscan 0", "g_frameCorrection 0")
	client.send("say again") // a round trip, which passes any dump still on its way
	client.expect(".*: again")
	d = shootRunner(t, client, host)
	if d.server.label != "No rec" || d.server.origin == d.client.origin {
		t.Errorf("with no rewind:\nInt: %s\n%s: %s", d.client.numbers, d.server.label, d.server.numbers)
	}
}

func TestBotsWithNoCommandPlayAtOnceOnLoopback(t *testing.T) {
	game := openDesk(t, "--bots", "4")
	if address := game.address(); !strings.HasPrefix(address, "127.0.0.1:") {
		t.Errorf("listening on %s", address)
	}
	game.expect("playing on arena")
	game.send("status")
	game.expect("map arena, 5 players.*")

	path := filepath.Join(t.TempDir(), "shot.png")
	game.send("screenshot " + path + "; quit")
	game.exits(0)
	shot, err := png.DecodeConfig(strings.NewReader(readFile(t, path)))
	if err != nil || shot.Width != 320 || shot.Height != 240 {
		t.Errorf("the screenshot is %dx%d: %v", shot.Width, shot.Height, err)
	}
}

func TestWindowOutlivesItsServerAndJoinsAgain(t *testing.T) {
	server, address := serve(t, "--map", corridor(t))
	player := openDesk(t, "join", address)
	player.expect("playing on corridor")
	server.kill()
	player.send("cl_timeout 1")
	player.expect("lost the connection to .*")

	start(t, "serve", "--listen", address, "--map", corridor(t)).address()
	player.send("cl_timeout 60; reconnect")
	player.expect("playing on corridor")
}
