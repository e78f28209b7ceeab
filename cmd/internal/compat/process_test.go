//go:build compat

package compat

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const (
	anyPort = "127.0.0.1:0"
	// patience bounds the life of a process. Only one that hangs waits it out.
	patience = 2 * time.Minute
)

// command prepares a run with no display and an empty home folder.
func (b build) command(t *testing.T, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, b.binary, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), "DISPLAY=", "HINDSIGHT_PASSWORD=", "HOME="+cmd.Dir, "XDG_CONFIG_HOME="+cmd.Dir, "XDG_CACHE_HOME="+cmd.Dir)
	return cmd
}

// run returns the standard output of a run. An error has its standard error.
func (b build) run(t *testing.T, args ...string) (string, error) { return b.typed(t, "", args...) }

// typed is run with lines for the console.
func (b build) typed(t *testing.T, lines string, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := b.command(t, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(lines), &stderr
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("hindsight %s: %w: %s", strings.Join(args, " "), err, &stderr)
	}
	return string(out), err
}

// mustRun is run for a release, which has no excuse to fail.
func (b build) mustRun(t *testing.T, args ...string) string {
	t.Helper()
	out, err := b.run(t, args...)
	must(t, err)
	return out
}

// console types lines into "host" or "serve", and then quits.
func (b build) console(t *testing.T, command, lines string, flags ...string) (string, error) {
	args := append([]string{command, "--listen", anyPort}, flags...)
	if command == "host" {
		args = append(args, "--headless")
	}
	return b.typed(t, lines+"\nquit\n", args...)
}

// visit joins a server, and leaves as soon as the client is in the match.
func (b build) visit(t *testing.T, address string, flags ...string) error {
	_, err := b.run(t, append([]string{"join", address, "--headless", "--duration", "1ms", "--set", "cl_timeout=60"}, flags...)...)
	return err
}

// serving runs a dedicated server for as long as use takes.
func (b build) serving(t *testing.T, listen string, flags []string, use func(address string) error) error {
	var stderr strings.Builder
	cmd := b.command(t, append([]string{"serve", "--listen", listen}, flags...)...)
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	address, drained := make(chan string, 1), make(chan struct{})
	go func() {
		defer close(drained)
		defer close(address)
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			if found, ok := strings.CutPrefix(lines.Text(), "listening on "); ok {
				address <- found
				_, _ = io.Copy(io.Discard, stdout) // Wait reports a failed process
				return
			}
		}
	}()
	err = errors.New("the server did not start")
	if found, ok := <-address; ok {
		err = use(found)
	}
	_ = cmd.Process.Signal(os.Interrupt) // it may have ended already
	<-drained
	if exit := cmd.Wait(); exit != nil {
		err = errors.Join(err, fmt.Errorf("the server ended with %w: %s", exit, &stderr))
	}
	return err
}
