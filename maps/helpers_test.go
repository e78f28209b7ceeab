package maps

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// smallRoom is a whole map of 7 lines, to which tests add.
const smallRoom = `format = 1
[[room]]
min = [-256, -256, 0]
max = [256, 256, 256]
[[spawn]]
at = [-200, -200, 0]

`

func mustParse(tb testing.TB, source string) *Map {
	tb.Helper()
	m, err := Parse("test.toml", []byte(source))
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func mustLoad(tb testing.TB, name string) *Map {
	tb.Helper()
	m, err := Load(name)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// heap returns a map of shapes that overlap, touch and share planes at random.
func heap(seed uint64) string {
	rng := rand.New(rand.NewPCG(seed, 1))
	var b strings.Builder
	b.WriteString("format = 1\nroom = [{min = [-256,-256,-128], max = [256,256,128]}, {min = [600,0,0], max = [664,64,64]}]\n")
	b.WriteString("spawn = [{at = [632,32,0]}]\n")
	at := func() int { return 32 * (rng.IntN(17) - 10) }
	size := func() int { return 32 * (1 + rng.IntN(5)) }
	for range 30 {
		x, y, z := at(), at(), at()/2
		bounds := fmt.Sprintf("min = [%d,%d,%d]\nmax = [%d,%d,%d]\n", x, y, z, x+size(), y+size(), z+size())
		switch rng.IntN(4) {
		case 0:
			b.WriteString("[[box]]\n" + bounds)
		case 1:
			b.WriteString("[[paint]]\nmaterial = 'trim'\n" + bounds)
			continue
		case 2:
			b.WriteString("[[ramp]]\nrises = 'west'\nturn = 2\n" + bounds)
		case 3:
			fmt.Fprintf(&b, "[[prism]]\naxis = '%c'\ncenter = [%d,%d]\nradius = %d\ncorners = %d\nfrom = %d\nto = %d\n",
				"xyz"[rng.IntN(3)], x, y, size()/2, 3+rng.IntN(6), z, z+size())
		}
		fmt.Fprintf(&b, "contents = %q\n", []string{"solid", "solid", "air", "air", "water"}[rng.IntN(5)])
	}
	return b.String()
}

// eachSample runs a test on the built-in maps and on some heaps.
func eachSample(t *testing.T, test func(*testing.T, *Map)) {
	for _, name := range Builtin() {
		t.Run(name, func(t *testing.T) { test(t, mustLoad(t, name)) })
	}
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("heap", seed), func(t *testing.T) { test(t, mustParse(t, heap(seed))) })
	}
}

func randomPoint(rng *rand.Rand, b physics.Bounds) (p physics.Vec) {
	for axis := range p {
		p[axis] = b.Min[axis] + rng.Float64()*(b.Max[axis]-b.Min[axis])
	}
	return p
}

// seen is a face and its plane, which looks the same way.
type seen struct {
	*Face
	plane physics.Plane
}

func facesOf(node *Node) (faces []seen) {
	for i, f := range node.Faces {
		faces = append(faces, seen{&node.Faces[i], node.Plane})
		if f.Back {
			faces[i].plane = geom.Flip(node.Plane)
		}
	}
	return faces
}

func allFaces(s *Scenery) (faces []seen) {
	for i := range s.Nodes {
		faces = append(faces, facesOf(&s.Nodes[i])...)
	}
	return faces
}

// backToFront calls draw as a renderer would.
func backToFront(s *Scenery, at Child, eye physics.Vec, draw func(seen)) {
	if at < 0 {
		return
	}
	node := &s.Nodes[at]
	near, far := node.Front, node.Back
	if node.Plane.Height(eye) < 0 {
		near, far = far, near
	}
	backToFront(s, far, eye, draw)
	for _, f := range facesOf(node) {
		if f.plane.Height(eye) > 0 {
			draw(f)
		}
	}
	backToFront(s, near, eye, draw)
}

// hit returns how far along a ray the face lies, or infinity.
func (f seen) hit(eye, direction physics.Vec) float64 {
	t := -f.plane.Height(eye) / f.plane.Normal.Dot(direction)
	if !(t > 0) {
		return math.Inf(1)
	}
	p := physics.MulAdd(eye, t, direction)
	for i, v := range f.Vertices {
		edge := f.Vertices[(i+1)%len(f.Vertices)].Pos.Sub(v.Pos)
		if edge.Cross(p.Sub(v.Pos)).Dot(f.plane.Normal) < 0 {
			return math.Inf(1)
		}
	}
	return t
}

// look returns the face that is drawn last along a ray.
func look(t *testing.T, s *Scenery, eye, direction physics.Vec) (last seen) {
	t.Helper()
	backToFront(s, s.Root, eye, func(f seen) {
		if !math.IsInf(f.hit(eye, direction), 1) {
			last = f
		}
	})
	if last.Face == nil {
		t.Fatalf("nothing is drawn from %v along %v", eye, direction)
	}
	return last
}

func (f *Face) polygon() (p geom.Polygon) {
	for _, v := range f.Vertices {
		p = append(p, v.Pos)
	}
	return p
}

func (m *Map) touches(box physics.Bounds, kind TriggerKind) bool {
	return slices.ContainsFunc(m.Triggers, func(t Trigger) bool { return t.Kind == kind && t.Box.Overlaps(box) })
}
