package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

const (
	// binaryVariable passes the path of the binary from TestMain to the tests.
	binaryVariable = "HINDSIGHT_TEST_BINARY"
	testVersion    = "1.2.3-test"
	// patience bounds a wait for something that must happen. Only a failing test waits it out.
	patience = 60 * time.Second
	anyPort  = "127.0.0.1:0"
)

// TestMain builds the binary as the Makefile does.
func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	dir, err := os.MkdirTemp("", "hindsight-test")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "hindsight.exe") // Windows needs the suffix, and the others ignore it
	build := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags", "-X main.version="+testVersion, "-o", binary, ".")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the binary: %w\n%s", err, out)
	}
	if err := os.Setenv(binaryVariable, binary); err != nil {
		return err
	}
	m.Run()
	return nil
}

// process is a running hindsight. It ends with the test.
type process struct {
	t      testing.TB
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	lines  chan string // of standard output; closed once the process has ended
	seen   []string
	stderr bytes.Buffer // complete once lines is closed
}

// start runs the binary with no display, in an empty folder, with settings of its own.
func start(t testing.TB, args ...string) *process {
	t.Helper()
	return startOn(t, "", args...)
}

func startOn(t testing.TB, display string, args ...string) *process {
	t.Helper()
	return startCommand(t, display, append([]string{os.Getenv(binaryVariable)}, args...))
}

// startCommand takes a whole command line, which may run the binary through another program.
func startCommand(t testing.TB, display string, line []string) *process {
	t.Helper()
	args := line[1:]
	p := &process{t: t, cmd: exec.Command(line[0], args...), lines: make(chan string, 4096)}
	home := t.TempDir()
	p.cmd.Dir, p.cmd.Stderr = home, &p.stderr
	p.cmd.Env = append(os.Environ(), "DISPLAY="+display, "HOME="+home, "XDG_CONFIG_HOME="+home, "AppData="+home)
	stdout, err := p.cmd.StdoutPipe()
	must(t, err)
	p.stdin, err = p.cmd.StdinPipe()
	must(t, err)
	must(t, p.cmd.Start())
	go func() {
		for scanner := bufio.NewScanner(stdout); scanner.Scan(); {
			p.lines <- scanner.Text()
		}
		_ = p.cmd.Wait() // wait reads the exit code
		close(p.lines)
	}()
	t.Cleanup(func() {
		p.kill()
		if t.Failed() {
			t.Logf("hindsight %q printed:\n%s\n%s", args, strings.Join(p.seen, "\n"), &p.stderr)
		}
	})
	return p
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// find reads on to a line that matches the whole pattern, and returns its groups.
// It returns nil if the process ends or the time runs out first.
func (p *process) find(pattern string, limit time.Duration) []string {
	want, timeUp := regexp.MustCompile("^(?:"+pattern+")$"), time.After(limit)
	for {
		select {
		case line, open := <-p.lines:
			if !open {
				return nil
			}
			p.seen = append(p.seen, line)
			if groups := want.FindStringSubmatch(line); groups != nil {
				return groups
			}
		case <-timeUp:
			return nil
		}
	}
}

func (p *process) expect(pattern string) []string {
	p.t.Helper()
	groups := p.find(pattern, patience)
	if groups == nil {
		p.t.Fatalf("no line like %q", pattern)
	}
	return groups
}

// address waits until the server is ready.
func (p *process) address() string {
	p.t.Helper()
	return p.expect(`listening on (\S+)`)[1]
}

// send writes a console line to standard input.
func (p *process) send(line string) {
	p.t.Helper()
	_, err := fmt.Fprintln(p.stdin, line)
	must(p.t, err)
}

func (p *process) drain() {
	for line := range p.lines {
		p.seen = append(p.seen, line)
	}
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended already
	p.drain()
}

// exits waits for the process to end with this code, and returns its standard output.
func (p *process) exits(code int) string {
	p.t.Helper()
	return p.exitsWithin(code, patience)
}

func (p *process) exitsWithin(code int, limit time.Duration) string {
	p.t.Helper()
	watchdog := time.AfterFunc(limit, func() { _ = p.cmd.Process.Kill() })
	defer watchdog.Stop()
	p.drain()
	if p.cmd.ProcessState.ExitCode() != code {
		p.t.Fatalf("ended with %v, want exit status %d", p.cmd.ProcessState, code)
	}
	return strings.Join(p.seen, "\n")
}

// fails wants exit code 1 and one line on standard error, which has all the parts.
func (p *process) fails(parts ...string) {
	p.t.Helper()
	p.exits(exitFailure)
	message := p.stderr.String()
	if !strings.HasPrefix(message, "hindsight: ") || strings.Count(message, "\n") != 1 {
		p.t.Errorf("want one message, got %q", message)
	}
	wantParts(p.t, message, parts...)
}

func wantParts(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %q", part, text)
		}
	}
}

// serve starts a dedicated server on loopback, and returns it with its address.
func serve(t testing.TB, args ...string) (*process, string) {
	t.Helper()
	server := start(t, append([]string{"serve", "--listen", anyPort}, args...)...)
	return server, server.address()
}

// join returns a client with no window, once it is in the match.
func join(t testing.TB, address string, args ...string) *process {
	t.Helper()
	client := start(t, append([]string{"join", address, "--headless"}, args...)...)
	client.expect("playing on .*")
	return client
}

func writeFile(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

// corridor returns the path of the test map.
func corridor(t testing.TB) string {
	t.Helper()
	path, err := filepath.Abs(filepath.Join("testdata", "corridor.toml"))
	must(t, err)
	return path
}
