package render

import (
	"bytes"
	"testing"

	"hindsight/game/frame"
	"hindsight/physics"
)

// sv_allowDebug rests on this.
func TestDebugShapesDoNotShowThroughWalls(t *testing.T) {
	onGPU(t, func() {
		b, f := newBooth(t, 320, 240), walledRoom(t)
		pixels := func(outlines []frame.Outline, lines []frame.Line) []byte {
			f.Outlines, f.Lines = outlines, lines
			return b.pixels(f)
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
