package main

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// desk is a game in a window on a display of its own, worked with real key and mouse events.
type desk struct {
	*process
	display string
}

// needWindowPackages skips a test on a machine that cannot run it. CI may not skip.
func needWindowPackages(t testing.TB) {
	t.Helper()
	out, err := exec.Command(projectRoot+"/.ci/missing", "window").CombinedOutput()
	switch {
	case err == nil:
	case os.Getenv("CI") == "true":
		t.Fatalf("%v: %s", err, out)
	default:
		t.Skipf("%v: %s", err, out)
	}
}

// windowPixels is small, so that a software renderer leaves the CPU to the match.
const windowPixels = "320x240"

func virtualDisplay(t testing.TB, pixels string) string {
	t.Helper()
	needWindowPackages(t)
	xvfb := exec.Command("Xvfb", "-screen", "0", pixels+"x24", "-displayfd", "1", "-noreset", "-nolisten", "tcp")
	out, err := xvfb.StdoutPipe()
	must(t, err)
	must(t, xvfb.Start())
	t.Cleanup(func() {
		_ = xvfb.Process.Signal(os.Interrupt) // lets it remove its socket
		_ = xvfb.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return ":" + strings.TrimSpace(number)
}

func openDesk(t testing.TB, args ...string) desk {
	t.Helper()
	display := virtualDisplay(t, windowPixels)
	args = append(args, "--size", windowPixels, "--set", "com_maxfps=30", "--set", "cl_timeout=60", "+bind", "p", "echo key p")
	return desk{startOn(t, display, args...), display}
}

// do runs xdotool.
func (d desk) do(args ...string) {
	d.t.Helper()
	xdotool := exec.Command("xdotool", args...)
	xdotool.Env = append(os.Environ(), "DISPLAY="+d.display)
	if out, err := xdotool.CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %q: %v: %s", args, err, out)
	}
}

// settle returns once the game has the keys and the mouse. The window ignores
// the pointer's jump in the frames after it captures it, so this waits out a few.
func (d desk) settle() {
	d.t.Helper()
	for range 4 {
		d.do("key", "p")
		d.expect("key p")
	}
}

// console opens the console, types the lines, and closes it.
func (d desk) console(lines ...string) {
	d.t.Helper()
	d.do("key", "grave")
	for _, line := range lines {
		d.do("type", "--delay", "30", line+"\r") // xdotool types \r as Enter
		d.expect(`\W*` + line)
	}
	d.do("key", "grave")
	d.settle()
}
