package maps

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"hindsight/physics"
)

// The checks share their maps, because baking is most of the cost.
func TestScenery(t *testing.T) {
	eachSample(t, func(t *testing.T, m *Map) {
		// Glass is drawn as a fake wall is, so the checks ask for solids without it.
		if hollow := strings.ReplaceAll(string(m.Source), `contents = "glass"`, `contents = "fake"`); hollow != string(m.Source) {
			without := *m
			without.Solid, m = mustParse(t, hollow).Solid, &without
		}
		t.Run("DrawsBackToFrontAndEndsOnTheFirstSolid", func(t *testing.T) { checkRays(t, m) })
		t.Run("LeavesAgreeWithCollision", func(t *testing.T) { checkLeaves(t, m) })
		t.Run("EveryEdgeHasATwin", func(t *testing.T) { checkWatertight(t, m.Scenery()) })
		t.Run("NoFaceIsHidden", func(t *testing.T) { checkExposed(t, m) })
		t.Run("LightIsReadInsideTheLightmap", func(t *testing.T) { checkLightCoordinates(t, m.Scenery()) })
	})
}

func checkRays(t *testing.T, m *Map) {
	s, rng := m.Scenery(), rand.New(rand.NewPCG(1, 2))
	for rays := 0; rays < 500; {
		eye := randomPoint(rng, m.Bounds)
		if m.Solid.Trace(eye, eye, physics.Hull{Box: physics.Bounds{}.Grow(1)}, physics.Solid).StartSolid {
			continue
		}
		rays++
		direction := randomPoint(rng, physics.Bounds{}.Grow(1)).Normalize()
		var wall seen
		nearest, toWall := math.Inf(1), math.Inf(1)
		backToFront(s, s.Root, eye, func(f seen) {
			d := f.hit(eye, direction)
			if math.IsInf(d, 1) {
				return
			}
			if d >= nearest {
				t.Fatalf("from %v along %v, a face at %v is drawn over one at %v", eye, direction, d, nearest)
			}
			nearest = d
			if !s.Materials[f.Material].Flows && !isFake(s, f) {
				wall, toWall = f, d
			}
		})
		if wall.Face == nil {
			t.Fatalf("from %v along %v there is a hole", eye, direction)
		}
		checkWall(t, m, wall, eye, direction, toWall)
	}
}

// isFake tells whether a face has an empty leaf behind it.
func isFake(s *Scenery, f seen) bool {
	behind, at := physics.MulAdd(physics.Lerp(f.polygon().Centre(), f.Vertices[0].Pos, 0.137), -0.001, f.plane.Normal), s.Root
	for at >= 0 {
		node := &s.Nodes[at]
		at = node.Front
		if node.Plane.Height(behind) < 0 {
			at = node.Back
		}
	}
	return at == EmptyLeaf
}

// checkWall holds that a ray is in the open as far as a face, and in a solid just after it.
// It asks for contents, because a trace also stops at an edge that it only brushes.
func checkWall(t *testing.T, m *Map, wall seen, eye, direction physics.Vec, distance float64) {
	at := func(d float64) physics.Vec { return physics.MulAdd(eye, d, direction) }
	for d := distance - 0.001; d > 0; d -= 4 {
		if m.Solid.Contents(at(d), physics.Solid) != 0 {
			t.Fatalf("from %v along %v, the solid at %v is not drawn", eye, direction, d)
		}
	}
	if m.Solid.Contents(at(distance+0.001), physics.Solid) == 0 {
		t.Fatalf("from %v along %v, nothing solid is behind the face at %v", eye, direction, distance)
	}
	p := at(distance)
	trace := m.Solid.Trace(p.Add(wall.plane.Normal), p.Sub(wall.plane.Normal), physics.Hull{}, physics.Solid)
	if trace.Normal == wall.plane.Normal && wall.Sky != (trace.Surface&physics.Sky != 0) {
		t.Fatalf("at %v the face has sky %v, but a trace finds %+v", p, wall.Sky, trace)
	}
}

func checkLeaves(t *testing.T, m *Map) {
	s, rng := m.Scenery(), rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		p := randomPoint(rng, m.Bounds.Grow(32))
		at, bounded := s.Root, true
		for at >= 0 {
			node := &s.Nodes[at]
			bounded = bounded && node.Bounds.Contains(p)
			at = node.Front
			if node.Plane.Height(p) < 0 {
				at = node.Back
			}
		}
		if solid := m.Solid.Contents(p, physics.Solid) != 0; solid != (at == SolidLeaf) || !solid && !bounded {
			t.Fatalf("%v: solid %v, leaf %v, within its nodes' bounds %v", p, solid, at, bounded)
		}
	}
}

// A T-junction or a gap leaves an edge that no face runs along the other way.
func checkWatertight(t *testing.T, s *Scenery) {
	edges := map[[2]physics.Vec]int{}
	for _, f := range allFaces(s) {
		p := f.polygon()
		for i := range p {
			edges[[2]physics.Vec{p[i], p.At(i + 1)}]++
			edges[[2]physics.Vec{p.At(i + 1), p[i]}]--
		}
	}
	for edge, unmatched := range edges {
		if unmatched > 0 {
			t.Errorf("the edge %v has no twin", edge)
		}
	}
}

func checkExposed(t *testing.T, m *Map) {
	for _, f := range allFaces(m.Scenery()) {
		// Off centre, where the edge of a brush is unlikely to touch.
		within := physics.Lerp(physics.Lerp(f.polygon().Centre(), f.Vertices[0].Pos, 0.137), f.Vertices[1].Pos, 0.071)
		if p := physics.MulAdd(within, 0.001, f.plane.Normal); m.Solid.Contents(p, physics.Solid) != 0 {
			t.Errorf("the face at %v looks into a solid", p)
		}
	}
}

func checkLightCoordinates(t *testing.T, s *Scenery) {
	size := s.Lightmap.Rect.Size()
	for _, f := range allFaces(s) {
		for _, v := range f.Vertices {
			if !f.Sky && (min(v.Light[0], v.Light[1]) < 1 || v.Light[0] > float32(size.X-1) || v.Light[1] > float32(size.Y-1)) {
				t.Fatalf("%v is at the edge of a lightmap of %v", v.Light, size)
			}
		}
	}
}

func TestTouchingRoomsMergeIntoSixFaces(t *testing.T) {
	m := mustParse(t, smallRoom+"[[room]]\nmin = [256,-256,0]\nmax = [512,256,256]\nrepeat = 3\nstep = [128,0,0]")
	if n := len(allFaces(m.Scenery())); n != 6 {
		t.Errorf("%d faces", n)
	}
}

func TestEachSideShowsItsMaterial(t *testing.T) {
	s := mustParse(t, `format = 1
room = [{min = [-256,-256,0], max = [256,256,256], floor = "tile", ceiling = "sky", walls = "rib", north = "red"}]
box = [
  {min = [64,-32,0], max = [128,32,64], material = "crate", top = "grate", west = "trim", mirror = "x"},
  {min = [-32,64,-8], max = [32,128,0], material = "lamp"},
  {min = [-32,-128,0], max = [32,-64,32], contents = "water"},
  {min = [-32,-32,0], max = [32,32,8], contents = "clip"},
]
paint = [{min = [-256,-256,200], max = [256,256,256], material = "glow", replace = "rib"}]
spawn = [{at = [-200,-200,0]}]
material.red = {base = "panel", tint = "#ff0000", scale = 2}
`).Scenery()
	for _, c := range []struct {
		eye, direction physics.Vec
		want           string
	}{
		{physics.Vec{0, 0, 99}, physics.Vec{0, 0, -1}, "tile"},
		{physics.Vec{0, 0, 99}, physics.Vec{0, 0, 1}, "sky"},
		{physics.Vec{0, 0, 99}, physics.Vec{1, 0, 0}, "rib"},
		{physics.Vec{0, 0, 220}, physics.Vec{1, 0, 0}, "glow"},
		{physics.Vec{0, 0, 220}, physics.Vec{0, 1, 0}, "red"},
		{physics.Vec{0, 0, 30}, physics.Vec{1, 0, 0}, "trim"},
		{physics.Vec{0, 0, 30}, physics.Vec{-1, 0, 0}, "trim"},
		{physics.Vec{200, 0, 30}, physics.Vec{-1, 0, 0}, "crate"},
		{physics.Vec{99, 0, 99}, physics.Vec{0, 0, -1}, "grate"},
		{physics.Vec{0, 99, 99}, physics.Vec{0, 0, -1}, "lamp"},
		{physics.Vec{0, -99, 99}, physics.Vec{0, 0, -1}, "water"},
		{physics.Vec{0, -99, 16}, physics.Vec{0, 0, 1}, "water"},
		{physics.Vec{0, -99, 16}, physics.Vec{0, 0, -1}, "tile"},
	} {
		if got := s.Materials[look(t, s, c.eye, c.direction).Material].Name; got != c.want {
			t.Errorf("from %v along %v: %s, want %s", c.eye, c.direction, got, c.want)
		}
	}
	for _, v := range look(t, s, physics.Vec{0, 0, 99}, physics.Vec{0, 1, 0}).Vertices {
		if float64(v.Texture[0]) != v.Pos[0]/256 || float64(v.Texture[1]) != -v.Pos[2]/256 {
			t.Errorf("the texture is not upright at twice its size: %+v", v)
		}
	}
}

// field returns a map with n*n boxes on one floor.
func field(n int) string {
	text := fmt.Sprintf("format = 1\nspawn = [{at = [-64,-64,0]}]\nroom = [{min = [-128,-128,0], max = [%d,%[1]d,256]}]\n", 96*n)
	for row := range n {
		text += fmt.Sprintf("[[box]]\nmin = [0,%d,0]\nmax = [48,%d,%d]\nrepeat = %d\nstep = [96,0,0]\n", 96*row, 96*row+48, 32+row%64, n)
	}
	return text
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		mustLoad(b, Default)
	}
}

func BenchmarkScenery(b *testing.B) {
	cases := [][2]string{{"4900", field(70)}, {"19881", field(141)}}
	for _, name := range Builtin() {
		cases = append(cases, [2]string{name, string(mustLoad(b, name).Source)})
	}
	for _, c := range cases {
		b.Run(c[0], func(b *testing.B) {
			for b.Loop() {
				mustParse(b, c[1]).Scenery()
			}
		})
	}
}
