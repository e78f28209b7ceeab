package render

import (
	"bytes"
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/gpu"
)

// sv_allowDebug rests on this.
func TestDebugShapesDoNotShowThroughWalls(t *testing.T) {
	onGPU(t, func() {
		m, err := maps.Parse("wall.toml", []byte(`format = 1
room = [{ min = [-100, -400, 0], max = [600, 400, 300] }]
box = [{ min = [200, -100, 0], max = [208, 100, 200] }]
spawn = [{ at = [0, 0, 0] }]`))
		if err != nil {
			t.Fatal(err)
		}
		shaders, err := gpu.Compile()
		if err != nil {
			t.Fatal(err)
		}
		vars := config.Defaults()
		p := newPicture(New(Options{Vars: &vars, Console: config.NewConsole(&vars, nil)}), shaders)
		canvas := ebiten.NewImageWithOptions(image.Rect(0, 0, 320, 240), &ebiten.NewImageOptions{Unmanaged: true})
		pixels := func(outlines []frame.Outline, lines []frame.Line) []byte {
			camera := frame.Camera{Eye: vec{0, 0, 50}, Orient: physics.Quat{W: 1}, Outside: true}
			f := &frame.Frame{Map: m, Camera: camera, Outlines: outlines, Lines: lines}
			p.advance(f)
			p.draw(canvas, f)
			read := make([]byte, 4*320*240)
			canvas.ReadPixels(read)
			return read
		}
		plain, hull := pixels(nil, nil), physics.Hull{Box: physics.Bounds{Min: vec{-15, -15, -24}, Max: vec{15, 15, 32}}}
		for at, hidden := range map[vec]bool{{223.2, 0, 25}: true, {500, 100, 25}: true, {180, 0, 25}: false, {300, 250, 25}: false} {
			for _, source := range []frame.Source{frame.Drawn, frame.Server} {
				box := pixels([]frame.Outline{{Source: source, Pos: at, Hull: hull}}, nil)
				ray := pixels(nil, []frame.Line{{Source: source, From: at, To: at.Add(vec{10, 10, 30})}})
				if bytes.Equal(box, plain) != hidden || bytes.Equal(ray, plain) != hidden {
					t.Errorf("at %v, the box shows: %v; the ray: %v", at, !bytes.Equal(box, plain), !bytes.Equal(ray, plain))
				}
			}
		}
	})
}
