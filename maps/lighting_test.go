package maps

import (
	"image/color"
	"testing"

	"hindsight/physics"
)

// floorLight returns the lightmap's texel on the floor at x, y, as found from a face's vertices.
func floorLight(t *testing.T, s *Scenery, x, y float64) color.RGBA {
	t.Helper()
	p := physics.Vec{x, y, 0}
	f := look(t, s, physics.Vec{x, y, 1}, physics.Vec{0, 0, -1})
	var pixel [2]int
	for axis := range pixel {
		a := f.Vertices[0]
		for _, b := range f.Vertices {
			if span := b.Pos[axis] - a.Pos[axis]; span != 0 {
				pixel[axis] = int(a.Light[axis] + (b.Light[axis]-a.Light[axis])*float32((p[axis]-a.Pos[axis])/span))
			}
		}
	}
	return s.Lightmap.RGBAAt(pixel[0], pixel[1])
}

func TestALampIsColouredFadesAndCastsShadows(t *testing.T) {
	s := mustParse(t, smallRoom+`[sky]
ambient = "#000000"
[[light]]
at = [0,0,64]
color = "#ff0000"
[[box]]
min = [64,-64,0]
max = [96,64,128]`).Scenery()
	near, far, shadow := floorLight(t, s, -30, 0), floorLight(t, s, -160, 0), floorLight(t, s, 160, 0)
	if near.G != 0 || near.R <= far.R || far.R < 20 || shadow.R != 0 {
		t.Errorf("near %v, far %v, in shadow %v", near, far, shadow)
	}
	lit, hidden := s.LightAt(physics.Vec{-160, 0, 24}), s.LightAt(physics.Vec{170, 0, 24})
	if lit[0] < 0.2 || lit[1] != 0 || hidden[0] != 0 {
		t.Errorf("a model gets %v in the open and %v in shadow", lit, hidden)
	}
}

func TestCornersAreDarkerThanOpenFloor(t *testing.T) {
	s := mustParse(t, smallRoom).Scenery()
	if corner, open := floorLight(t, s, 252, 252), floorLight(t, s, 0, 0); int(corner.R) > int(open.R)*3/4 {
		t.Errorf("corner %v, open floor %v", corner, open)
	}
}

func TestTheSunComesOnlyThroughSky(t *testing.T) {
	s := mustParse(t, smallRoom+`[sky]
sun = "#00ff00"
sun_yaw = 0
sun_pitch = 60
[[room]]
min = [0,-64,256]
max = [128,64,260]
ceiling = "sky"`).Scenery()
	sunny, below := floorLight(t, s, -86, 0), floorLight(t, s, 64, 0)
	if int(sunny.G) < int(sunny.R)+100 || int(below.G) > int(below.R)+10 {
		t.Errorf("in the beam %v, straight under the opening %v", sunny, below)
	}
}

func TestSplitFacesShareTheirLight(t *testing.T) {
	s := mustLoad(t, Default).Scenery()
	type corner struct{ pos, normal physics.Vec }
	first, shared := map[corner]Vertex{}, 0
	for _, f := range allFaces(s) {
		for _, v := range f.Vertices {
			key := corner{v.Pos, f.plane.Normal}
			if f.Sky {
				continue
			}
			other, ok := first[key]
			if !ok {
				first[key] = v
				continue
			}
			shared++
			if other.Light != v.Light {
				t.Fatalf("a seam at %v: %v and %v", v.Pos, v.Light, other.Light)
			}
		}
	}
	if shared == 0 {
		t.Error("no faces share a corner")
	}
}
