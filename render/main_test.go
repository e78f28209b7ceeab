package render

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// A process can open only one window, so a test that needs one runs the test
// binary again, on a display of its own, with this variable naming its role.
const roleVariable = "HINDSIGHT_RENDER_TEST_ROLE"

func TestMain(m *testing.M) {
	var err error
	switch os.Getenv(roleVariable) {
	case "gpu":
		err = ebiten.RunGame(insideUpdate{m})
	case "window":
		err = runEchoWindow()
	case "mouse":
		err = runMouseWindow()
	default:
		m.Run()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// insideUpdate runs tests where images can be read back.
type insideUpdate struct{ tests *testing.M }

func (g insideUpdate) Update() error {
	if g.tests.Run() != 0 {
		return errors.New("tests failed")
	}
	return ebiten.Termination
}

func (insideUpdate) Draw(*ebiten.Image) {}

func (insideUpdate) Layout(int, int) (int, int) { return 16, 16 }

func need(t *testing.T, program, debianPackages string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("%s is missing: install Debian's %s", program, debianPackages)
	}
}

// startProcess returns the output of a process that ends with the test.
func startProcess(t *testing.T, cmd *exec.Cmd) io.Reader {
	t.Helper()
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt) // it may have ended already
		_ = cmd.Wait()
	})
	return out
}

// startDisplay returns the name of a new virtual display.
func startDisplay(t *testing.T) string {
	t.Helper()
	need(t, "Xvfb", "xvfb and libgl1-mesa-dri")
	out := startProcess(t, exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "640x360x24"))
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return ":" + strings.TrimSpace(number)
}

func self(role, display string, args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(os.Environ(), roleVariable+"="+role, "DISPLAY="+display)
	return cmd
}

// onGPU runs a test's body in a process that has a graphics context.
func onGPU(t *testing.T, body func()) {
	t.Helper()
	if os.Getenv(roleVariable) == "gpu" {
		body()
		return
	}
	out, err := self("gpu", startDisplay(t), "-test.v", "-test.run=^"+t.Name()+"$").CombinedOutput()
	t.Logf("%s", out)
	if err != nil {
		t.Fatal(err)
	}
}
