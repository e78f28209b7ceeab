package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestAFailedStartLeavesTheRecordingsFileAlone(t *testing.T) {
	t.Parallel()
	_, locked := serve(t, "--map", corridor(t), "--password", "secret")
	failures := [][]string{
		{"join", locked, "--headless"},
		{"join", "no..host", "--headless"},
		{"serve", "--listen", locked},
		{"host", "--headless", "--listen", anyPort, "--map", corridor(t), "--bots", "1", "+name", "server"},
		{"serve", "--listen", anyPort, "--bots", "1", "--metrics", "127.0.0.1:99999"},
	}
	if runtime.GOOS == "linux" { // where a process with no DISPLAY has no window
		failures = append(failures, []string{"host", "--listen", anyPort, "--bots", "1"})
	}
	for _, args := range failures {
		precious, fresh := writeFile(t, "old.hsdemo", "precious"), filepath.Join(t.TempDir(), "new.hsdemo")
		for _, path := range []string{precious, fresh} {
			start(t, append(args, "--record", path)...).exits(exitFailure)
		}
		if _, err := os.Stat(fresh); readFile(t, precious) != "precious" || !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%q left %.20q in the old file, and of the new one: %v", args, readFile(t, precious), err)
		}
	}
}

func TestAClientsRecordingReplacesALongerFile(t *testing.T) {
	t.Parallel()
	_, address := serve(t, "--map", corridor(t))
	path := writeFile(t, "old.hsdemo", strings.Repeat("old ", 100_000))
	join(t, strings.Replace(address, "127.0.0.1", "localhost", 1), "--duration", "1s", "--record", path).exits(0)
	wantParts(t, start(t, "demo", path, "--verify").exits(0), "all as recorded")
}

func TestAServerThatNobodyPlaysOnLeavesTheRecordingsFileAlone(t *testing.T) {
	t.Parallel()
	path := writeFile(t, "old.hsdemo", "precious")
	server, _ := serve(t, "--map", corridor(t), "--record", path, "--duration", "300ms")
	server.exits(0)
	if readFile(t, path) != "precious" {
		t.Errorf("the file holds %.20q", readFile(t, path))
	}
}

func TestASpectatorsRecordingVerifies(t *testing.T) {
	t.Parallel()
	_, address := serve(t, "--map", corridor(t), "--bots", "1")
	path := filepath.Join(t.TempDir(), "watched.hsdemo")
	client := join(t, address, "--duration", "2s", "+team", "spectator", "+say", "watching")
	client.expect(".*: watching")
	client.send(`record "` + filepath.ToSlash(path) + `"`)
	client.exits(0)
	wantParts(t, start(t, "demo", path, "--verify").exits(0), "all as recorded")
}
