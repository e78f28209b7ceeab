package render

import (
	"image/color"
	"io"
	"strings"
	"testing"

	"hindsight/assets"
	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/actors"
	"hindsight/render/internal/scene"
)

// gallery is a room with a pane of glass across its northern half.
func gallery(t *testing.T) *maps.Map {
	t.Helper()
	m, err := maps.Parse("gallery", []byte(`format = 1
room = [{ min = [0, -256, 0], max = [256, 256, 256] }]
box = [{ min = [128, 64, 0], max = [136, 256, 256], contents = "glass" }]
spawn = [{ at = [64, 0, 0] }]`))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestALightColoursOnlyTheWallNearIt(t *testing.T) {
	onGPU(t, func() {
		scenery := gallery(t).Scenery()
		renderer, world := upload(t, scenery, scenery.Materials[0].Texture())
		view := scene.View{Eye: vec{16, 0, 128}, Orient: physics.Quat{W: 1}, FOV: 90, Width: 320, Height: 240}
		corners := func(lights ...scene.Light) (upperRight, lowerRight, upperLeft color.RGBA) {
			var b scene.Builder
			b.Begin(view, world, 0)
			b.Shine(lights)
			shot := photograph(renderer, view, b.Finish())
			return shot.RGBAAt(226, 67), shot.RGBAAt(226, 173), shot.RGBAAt(94, 67)
		}
		near, below, beside := corners()
		nearLit, belowLit, besideLit := corners(scene.Light{Pos: vec{226, -100, 208}, Radius: 100, Color: assets.Color{2, 0, 0}})
		if int(nearLit.R) < int(near.R)+60 || nearLit.G > near.G || belowLit != below || besideLit != beside {
			t.Errorf("near %v to %v, below %v to %v, beside %v to %v", near, nearLit, below, belowLit, beside, besideLit)
		}
	})
}

func TestGlassStopsShotsAndHidesNothing(t *testing.T) {
	m := gallery(t)
	eye, behind := vec{64, 160, 64}, vec{200, 160, 64}
	var b scene.Builder
	b.Begin(scene.View{Eye: eye, Orient: physics.Quat{W: 1}, FOV: 90, Width: 320, Height: 240}, worldOf(m), 0)
	if stops, shows := m.Solid.Trace(eye, behind, physics.Hull{}, physics.Solid).Hit(), b.InView(behind, 8); !stops || !shows {
		t.Errorf("stops a shot: %v; shows what is behind: %v", stops, shows)
	}
}

func TestShowtexAndShowmodel(t *testing.T) {
	vars := config.Defaults()
	console := config.NewConsole(&vars, io.Discard)
	w, f := New(Options{Vars: &vars, Console: console}), frame.Frame{Camera: frame.Camera{Orient: physics.Quat{W: 1}}}
	var stage actors.Stage
	run := func(line string, eye vec) string {
		_ = console.Exec(line) // the error is printed
		f.Camera.Eye = eye
		w.tools.answer(&f, &stage)
		return console.Lines()[len(console.Lines())-1].Text
	}
	if got := run("showtex", vec{}); !strings.Contains(got, "no map") {
		t.Errorf("outside a match: %q", got)
	}
	f.Map = gallery(t)
	wall, pane := run("showtex", vec{56, 0, 50}), run("showtex", vec{56, 160, 50})
	if wall != "panel, 200 u away" || pane != "glass, 72 u away" {
		t.Errorf("got %q and %q", wall, pane)
	}
	if got := run("showmodel robbot", vec{}); !strings.Contains(got, "fern, robot") {
		t.Errorf("a wrong name: %q", got)
	}
	run("showmodel Robot", vec{20, 0, 50})
	if stage.Shown == nil || stage.Shown.Pos.Sub(vec{100, 0, 0}).Len() > 1 {
		t.Errorf("the robot is %+v", stage.Shown)
	}
	run("showmodel", vec{})
	if stage.Shown != nil {
		t.Error("the robot stays")
	}
}
