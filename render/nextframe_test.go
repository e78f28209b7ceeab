package render

import (
	"bytes"
	"fmt"
	"io"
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

// mouseGame moves the real pointer in one frame, and photographs that frame and the next.
type mouseGame struct {
	console *config.Console
	frame   frame.Frame
	frames  int
	yaw     float64
	err     error
}

const movedInFrame = 10

func (g *mouseGame) Frame(in frame.Input) (*frame.Frame, bool) {
	g.frames++
	g.yaw += in.Yaw
	g.frame.Camera.Orient = physics.Aim{Yaw: physics.AngleOf(g.yaw)}.Orient(physics.Quat{W: 1})
	if after := g.frames - movedInFrame; after >= 0 && g.err == nil {
		fmt.Printf("%.0f ", g.yaw)
		g.err = g.console.Run([]string{"screenshot", fmt.Sprint(after)})
	}
	if g.frames == movedInFrame && g.err == nil {
		g.err = exec.Command("xdotool", "mousemove_relative", "100", "0").Run()
		time.Sleep(50 * time.Millisecond) // for the X server to pass it on
	}
	return &g.frame, g.frames == movedInFrame+3
}

// runMouseWindow takes a console line as its last argument, and writes its pictures in the current folder.
func runMouseWindow() error {
	m, err := maps.Parse("cell", []byte("format = 1\nroom = [{ min = [0, 0, 0], max = [256, 256, 128] }]\nspawn = [{ at = [64, 64, 0] }]"))
	if err != nil {
		return err
	}
	vars := config.Defaults()
	g := &mouseGame{console: config.NewConsole(&vars, io.Discard), frame: frame.Frame{Map: m, Camera: frame.Camera{Eye: m.Spawns[0].Pos}}}
	w := New(Options{Vars: &vars, Console: g.console, Width: 320, Height: 180})
	g.err = g.console.Exec(os.Args[len(os.Args)-1])
	if g.err == nil {
		if err := w.Run(g); err != nil {
			return err
		}
	}
	return g.err
}

func TestAMouseMovementIsInTheVeryNextPicture(t *testing.T) {
	for _, pace := range []string{
		"r_vsync 1", "r_vsync 0", "r_vsync 0; com_maxfps 30", "r_vsync 0; com_maxfps 144", "r_vsync 1; com_maxfps 240",
	} {
		t.Run(pace, func(t *testing.T) {
			cmd := self("mouse", atDisplay(t).display, pace)
			cmd.Dir, cmd.Stderr = t.TempDir(), os.Stderr
			out, err := cmd.Output()
			if yaws := strings.TrimSpace(string(out)); err != nil || yaws != "0 -11 -11 -11" {
				t.Fatalf("from the frame of the movement on, the yaw was %s: %v", yaws, err)
			}
			var pictures [3][]byte
			for i := range pictures {
				shot := readPNG(t, filepath.Join(cmd.Dir, fmt.Sprint(i, ".png")))
				for x := range 320 {
					r, _, _, _ := shot.At(x, 110).RGBA() // a row that no console line covers
					pictures[i] = append(pictures[i], byte(r>>8))
				}
			}
			if turned, settled := !bytes.Equal(pictures[0], pictures[1]), bytes.Equal(pictures[1], pictures[2]); !turned || !settled {
				t.Errorf("the next picture has turned: %v; all the way: %v", turned, settled)
			}
		})
	}
}
