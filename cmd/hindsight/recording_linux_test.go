package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAFullDiskIsReportedAtOnceAndInTheExitCode(t *testing.T) {
	t.Parallel()
	server, address := serve(t, "--map", corridor(t), "--record", "/dev/full", "--log", "off")
	client := join(t, address, "--record", "/dev/full")
	host := start(t, "host", "--headless", "--listen", anyPort, "--map", corridor(t), "--record", "/dev/full")
	for _, p := range []*process{host, client, server} {
		p.expect("the recording to /dev/full has stopped: .*no space left on device")
		p.send("quit")
		p.fails("incomplete", "no space left on device")
	}
}

func TestAStalledDiskDoesNotStopTheServer(t *testing.T) {
	t.Parallel()
	// A pipe that nobody reads takes 64 KiB, and then blocks. The map's source alone is more.
	pipe := filepath.Join(t.TempDir(), "stalled")
	must(t, syscall.Mkfifo(pipe, 0o600))
	reader, err := os.OpenFile(pipe, os.O_RDWR, 0)
	must(t, err)
	defer reader.Close()
	long := readFile(t, corridor(t)) + strings.Repeat("#\n", 50_000)
	_, address := serve(t, "--map", writeFile(t, "long.toml", long), "--record", pipe)
	join(t, address, "+say", "hello").expect("Player: hello")
}

func TestANewRecordingCanFollowOneThatFailed(t *testing.T) {
	t.Parallel()
	server, address := serve(t, "--map", corridor(t), "--record", "/dev/full")
	client := join(t, address, "--record", "/dev/full")
	for _, p := range []*process{server, client} {
		p.expect("the recording to /dev/full has stopped: .*")
		p.send("record new; record newer")
		p.expect("recording to new.hsdemo")
		p.expect("already recording to new.hsdemo.*")
	}
	for _, p := range []*process{client, server} {
		p.send("quit")
		p.exits(0)
	}
}
