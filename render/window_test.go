package render

import (
	"bufio"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/physics"
)

// echoGame prints the input that it gets, at 10 frames a second.
type echoGame struct {
	frame  frame.Frame
	frames int
	last   frame.Input
}

func (g *echoGame) Frame(in frame.Input) (*frame.Frame, bool) {
	g.frames++
	if g.frames == 5 {
		fmt.Println("game: ready")
	}
	if in.Yaw != 0 || in.Pitch != 0 {
		fmt.Printf("game: turn %.2f %.2f\n", in.Yaw, in.Pitch)
	}
	in.Held, in.Tapped = in.Held&^frame.Walk, in.Tapped&^frame.Walk // the Shift of Shift+Esc may come a frame early
	if in.Tapped != 0 {
		fmt.Printf("game: tap %d\n", in.Tapped)
	}
	if in.Forward != g.last.Forward || in.Held != g.last.Held {
		fmt.Printf("holding: %v %d\n", in.Forward, in.Held)
	}
	g.last = in
	g.frame.Time += time.Second / 10
	return &g.frame, false
}

func runEchoWindow() error {
	m, err := maps.Load("arena")
	if err != nil {
		return err
	}
	vars := config.Defaults()
	vars.Client.MaxFPS = 10
	console := config.NewConsole(&vars, os.Stdout)
	console.Register(config.Command{Name: "say", Run: func(args []string) error {
		fmt.Printf("game: say %q\n", args)
		return nil
	}})
	game := &echoGame{frame: frame.Frame{Map: m, Camera: frame.Camera{Eye: m.Spawns[0].Pos, Orient: physics.Quat{W: 1}}}}
	o := Options{Vars: &vars, Console: console}
	_, _ = fmt.Sscanf(os.Args[len(os.Args)-1], "%dx%d", &o.Width, &o.Height) // without one, the default size
	return New(o).Run(game)
}

// player works a real window with real key and mouse events.
type player struct {
	t       *testing.T
	display string
	lines   *bufio.Scanner
}

func openWindow(t *testing.T) *player {
	t.Helper()
	return atDisplay(t).open("640x360")
}

func atDisplay(t *testing.T) *player {
	t.Helper()
	need(t, "xdotool", "xdotool")
	return &player{t: t, display: startDisplay(t)}
}

func (p *player) open(size string) *player {
	t := p.t
	t.Helper()
	cmd := self("window", p.display, size)
	cmd.Stderr = os.Stderr
	p.lines = bufio.NewScanner(startProcess(t, cmd))
	watchdog := time.AfterFunc(60*time.Second, func() { _ = cmd.Process.Kill() })
	t.Cleanup(func() { watchdog.Stop() })
	p.expect("game: ready")
	return p
}

func (p *player) do(args ...string) {
	p.t.Helper()
	p.run("xdotool", args...)
}

// run returns the output of a program on the player's display.
func (p *player) run(program string, args ...string) string {
	p.t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+p.display)
	out, err := cmd.Output()
	if err != nil {
		p.t.Fatalf("%s %v: %v: %s", program, args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// expect waits for a line. The game may get nothing else before it.
func (p *player) expect(want string) {
	p.t.Helper()
	for p.lines.Scan() {
		line := p.lines.Text()
		if line == want {
			return
		}
		if strings.HasPrefix(line, "game: ") {
			p.t.Fatalf("got %s, want %s", line, want)
		}
		p.t.Log(line)
	}
	p.t.Fatalf("the window closed before %s", want)
}

func TestMouseTurnsAndTheCapturingClickDoesNotFire(t *testing.T) {
	p := openWindow(t)
	p.do("mousemove_relative", "100", "20")
	p.expect("game: turn -11.00 -2.20")
	p.do("click", "1")
	p.expect(fmt.Sprint("game: tap ", frame.Attack))
	p.do("key", "Escape", "sleep", "0.5", "mousemove", "100", "122", "click", "1", "sleep", "0.5", "key", "space") // on Resume
	p.expect(fmt.Sprint("game: tap ", frame.Jump))
}

func TestTypingKeepsItsOrderInSlowFrames(t *testing.T) {
	p := openWindow(t)
	words := []string{"first_line", "see_the_sheep", "a_B_c_2000", "yes_it_does", "last_one"}
	p.do("type", "--delay", "16", "`say "+strings.Join(words, "\rsay ")+"\r`") // xdotool types \r as Enter
	for _, word := range words {
		p.expect(fmt.Sprintf("game: say %q", []string{word}))
	}
	p.do("type", "--delay", "16", "thello; \"you\"\r")
	p.expect(`game: say ["hello; \"you\""]`)
}

// screenshot leaves the console closed.
func (p *player) screenshot() image.Image {
	t := p.t
	t.Helper()
	path := filepath.Join(t.TempDir(), "shot.png")
	p.do("key", "shift+Escape", "type", "--delay", "2", "toggleconsole; screenshot "+path+"\r")
	p.expect("wrote " + path)
	return readPNG(t, path)
}

func readPNG(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	shot, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return shot
}

func TestScreenshotWritesThePicture(t *testing.T) {
	shot := openWindow(t).screenshot()
	if size := shot.Bounds().Size(); size.X != 640 || size.Y != 360 || shot.At(200, 340) == shot.At(320, 220) {
		t.Errorf("the picture is %v, or blank", size)
	}
}

func TestNoDisplayGivesOneClearError(t *testing.T) {
	need(t, "Xvfb", "xvfb")
	for _, display := range []string{"", "no display"} {
		out, err := self("window", display).CombinedOutput()
		if err == nil || !strings.HasPrefix(string(out), "cannot open a window") || strings.Count(string(out), "\n") != 1 {
			t.Errorf("DISPLAY=%q: %v: %s", display, err, out)
		}
	}
}
