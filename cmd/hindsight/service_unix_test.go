//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestEverySignalToStopTellsTheClientsAndClosesTheRecording(t *testing.T) {
	// Under nohup a child would inherit an ignored SIGHUP. One that this process handles is back to normal in the child.
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	t.Cleanup(func() { signal.Stop(hangups) })
	for _, stop := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		t.Run(stop.String(), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			recording, pipe := filepath.Join(dir, "match.hsdemo"), filepath.Join(dir, "endless.toml")
			must(t, syscall.Mkfifo(pipe, 0o600))
			server, address := serve(t, "--map", corridor(t), "--bots", "1", "--record", recording)
			server.send("echo loading; map " + pipe) // which never ends, and must hold up neither a join nor the end
			server.expect("loading")
			client := join(t, address)
			must(t, server.cmd.Process.Signal(stop))
			server.exits(0)
			client.fails("the server has stopped")
			if found := start(t, "demo", recording, "--verify").exits(0); strings.Contains(found, "cut") {
				t.Error(found)
			}
		})
	}
}

func TestASignalDuringStartUpEndsItAndLeavesTheRecordingAlone(t *testing.T) {
	t.Parallel()
	recording, pipe := writeFile(t, "old.hsdemo", "yesterday"), filepath.Join(t.TempDir(), "endless.toml")
	must(t, syscall.Mkfifo(pipe, 0o600))
	server := start(t, "serve", "--listen", anyPort, "--map", pipe, "--record", recording)
	writer, err := os.OpenFile(pipe, os.O_WRONLY, 0) // returns once the server is reading its map
	must(t, err)
	defer writer.Close()
	must(t, server.cmd.Process.Signal(syscall.SIGTERM))
	server.exits(0)
	wantParts(t, readFile(t, recording), "yesterday")
}

func TestAMatchOutlivesAnOutputThatIsStuckOrClosed(t *testing.T) {
	for _, c := range []struct {
		args   string
		closed bool
	}{{"serve", false}, {"serve", true}, {"host --headless", false}, {"host --headless", true}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			t.Parallel()
			server := exec.Command(os.Getenv(binaryVariable),
				append(strings.Fields(c.args), "--listen", anyPort, "--map", corridor(t), "--config", t.TempDir())...)
			output, input, err := os.Pipe()
			must(t, err)
			defer output.Close()
			server.Stdout, server.Stderr = input, input
			typed, err := server.StdinPipe()
			must(t, err)
			must(t, server.Start())
			must(t, input.Close())
			defer server.Process.Kill() //nolint:errcheck // it has ended, unless the test failed
			address, ready := "", false
			for lines := bufio.NewScanner(output); !ready && lines.Scan(); {
				address, ready = strings.CutPrefix(lines.Text(), "listening on ")
			}
			if c.closed {
				must(t, output.Close())
			}
			_, err = io.WriteString(typed, strings.Repeat("cvarlist;", 30)+"\n") // more than a pipe holds
			must(t, err)
			client := join(t, address)
			_, err = io.WriteString(typed, "addbot Rex\n")
			must(t, err)
			client.expect("Rex joined")
			must(t, server.Process.Signal(syscall.SIGTERM))
			defer time.AfterFunc(patience, func() { _ = server.Process.Kill() }).Stop()
			must(t, server.Wait())
			client.fails("the server has stopped")
		})
	}
}
