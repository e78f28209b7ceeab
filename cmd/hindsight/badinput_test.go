package main

import (
	"bytes"
	"fmt"
	"net"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

// silentPort holds a port on loopback, and never answers.
func silentPort(t *testing.T) string {
	t.Helper()
	socket, err := net.ListenPacket("udp", anyPort)
	must(t, err)
	t.Cleanup(func() { socket.Close() })
	return socket.LocalAddr().String()
}

func TestNoDisplayGivesOneMessage(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("only X11 names its display in the environment")
	}
	start(t, "host", "--listen", anyPort).fails("no display")
	start(t, "join", silentPort(t)).fails("no display")
	startOn(t, "not a display").fails("cannot open a window")
}

func TestPortInUseGivesOneMessage(t *testing.T) {
	t.Parallel()
	taken := silentPort(t)
	start(t, "serve", "--listen", taken).fails(taken, "in use")
	start(t, "host", "--headless", "--listen", taken).fails(taken, "in use")
}

func TestBadAddressGivesOneMessage(t *testing.T) {
	t.Parallel()
	// A name with an empty label is refused before any query is sent.
	start(t, "join", "no..host").fails(`unknown host "no..host"`)
	start(t, "serve", "--listen", "no..host:0").fails(`unknown host "no..host"`)
	start(t, "join", "127.0.0.1:70000").fails("port", "65535")
}

func TestBrokenMapGivesItsFileAndLine(t *testing.T) {
	t.Parallel()
	path := writeFile(t, "yard.toml", "format = 1\n[[room]]\nmin = [0, 0, 0]\nmax = [99, 99, 99]\nfloor = \"tyle\"\n")
	start(t, "serve", "--listen", anyPort, "--map", path).fails("yard.toml:5", "tyle")
	start(t, "host", "--listen", anyPort, "--map", writeFile(t, "noise.toml", "\x00\xff[[")).fails("noise.toml")
	start(t, "serve", "--listen", anyPort, "--map", "nowhere").fails("nowhere", "arena")
}

func TestBrokenSettingsFileIsNeverOverwritten(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"version = 1\n[cvars\n", "version = 1\n[cvars]\ncg_fov = 900\n", "version = 99\n"} {
		path := writeFile(t, "settings.toml", text)
		start(t, "host", "--headless", "--listen", anyPort, "--config", filepath.Dir(path), "+bind", "q", "kill", "+quit").fails("settings.toml")
		if got := readFile(t, path); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestUnwritableReportIsRefusedBeforeTheMatch(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "missing", "report.json")
	start(t, "serve", "--listen", anyPort, "--report", path).fails("cannot write the report", path)
}

func TestOverlongConsoleLineIsRefusedWhole(t *testing.T) {
	t.Parallel()
	server, _ := serve(t, "--map", corridor(t))
	server.send("quit;" + strings.Repeat(" ", 3*maxLine) + "quit")
	server.expect(".*4096.*")
	server.send("status")
	server.expect("map corridor, .*")
}

func TestMalformedPacketsAreDroppedAndCounted(t *testing.T) {
	t.Parallel()
	server, address := serve(t, "--map", corridor(t))
	player := join(t, address)
	socket, err := net.Dial("udp", address)
	must(t, err)
	defer socket.Close()
	packets := [][]byte{{}, {1}, {4, 0, 0}, []byte("hello, are you a game?"), bytes.Repeat([]byte{0xff}, 500), bytes.Repeat([]byte{4}, 4000)}
	for _, packet := range packets {
		_, err := socket.Write(packet)
		must(t, err)
	}

	// The chat comes through the same socket, so the server has read the packets by then.
	player.send("say still here")
	player.expect("Player: still here")
	server.send("status")
	if got := server.expect(`map corridor, 1 players, (\d+) malformed packets dropped`)[1]; got != fmt.Sprint(len(packets)) {
		t.Errorf("counted %s of %d", got, len(packets))
	}
	must(t, socket.SetReadDeadline(time.Now().Add(50*time.Millisecond)))
	if n, err := socket.Read(make([]byte, 2000)); err == nil {
		t.Errorf("the server answered with %d bytes", n)
	}
}

func TestNobodyListeningGivesOneMessage(t *testing.T) {
	t.Parallel()
	address := silentPort(t)
	start(t, "join", address, "--headless", "--set", "cl_timeout=1").fails("no answer from " + address)
}

func TestDeadServerGivesOneMessage(t *testing.T) {
	t.Parallel()
	server, address := serve(t, "--map", corridor(t))
	client := join(t, address)
	server.kill()
	client.send("cl_timeout 1")
	client.fails("lost the connection to " + address)
}

func TestFullServerGivesOneMessage(t *testing.T) {
	t.Parallel()
	_, address := serve(t, "--map", corridor(t), "--max-players", "1", "--bots", "1")
	start(t, "join", address, "--headless").fails("the server is full")
}
