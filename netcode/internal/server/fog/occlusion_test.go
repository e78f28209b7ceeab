package fog

import (
	"math/rand/v2"
	"testing"

	"hindsight/maps"
	"hindsight/physics"
)

// pointIn returns a point of a box. Half of its coordinates are on the box's sides, where a wrong proof would show.
func pointIn(random *rand.Rand, b physics.Bounds) (p physics.Vec) {
	for i := range p {
		p[i] = b.Min[i] + (b.Max[i]-b.Min[i])*max(0, min(1, 2*random.Float64()-0.5))
	}
	return p
}

func TestNoRayJoinsTwoBoxesThatAreFoundHidden(t *testing.T) {
	for _, name := range []string{"arena", "orbit"} {
		m, err := maps.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		walls, random, hidden := NewWalls(m.Opaque()), rand.New(rand.NewPCG(1, 2)), 0
		somewhere := func() physics.Bounds {
			return at(pointIn(random, at(m.Items[random.IntN(len(m.Items))].Pos).Grow(60))).Grow(5 + 50*random.Float64())
		}
		const pairs = 1000
		for range pairs {
			eyes, target := somewhere(), somewhere()
			if walls.occluder(new(boxOf(&eyes)), new(boxOf(&target))) == nil {
				continue
			}
			hidden++
			for range 40 {
				from, to := pointIn(random, eyes), pointIn(random, target)
				if ray := m.Opaque().Trace(from, to, physics.Hull{}, physics.Solid); !ray.Hit() && !ray.StartSolid {
					t.Fatalf("on %s, %v is hidden from %v, but a ray gets from %v to %v", name, target, eyes, from, to)
				}
			}
		}
		if hidden < pairs/4 {
			t.Errorf("on %s, only %d of %d pairs are hidden", name, hidden, pairs)
		}
	}
}

func TestAWallOfSlantedPiecesIsOneOccluderUnlessItHasASlit(t *testing.T) {
	whole := physics.Bounds{Min: physics.Vec{-500, -8, -500}, Max: physics.Vec{500, 8, 500}}
	for slit, hides := range map[float64]bool{0: true, 1: false} {
		floor := physics.Bounds{Min: physics.Vec{-500, -500, -600}, Max: physics.Vec{500, 500, -500}}
		pieces := []physics.Brush{physics.BoxBrush(floor, physics.Solid)}
		for _, side := range []float64{1, -1} {
			sides := []physics.Side{{Plane: physics.Plane{Normal: physics.Vec{side, 0, side}, Dist: -slit}}}
			for i := range 3 {
				var normal physics.Vec
				normal[i] = 1
				sides = append(sides,
					physics.Side{Plane: physics.Plane{Normal: normal, Dist: whole.Max[i]}},
					physics.Side{Plane: physics.Plane{Normal: normal.Mul(-1), Dist: -whole.Min[i]}})
			}
			piece, err := physics.NewBrush(sides, physics.Solid)
			if err != nil {
				t.Fatal(err)
			}
			pieces = append(pieces, piece)
		}
		eyes, target := cube(&physics.Vec{0, -200, 0}, 50), cube(&physics.Vec{0, 200, 0}, 50)
		if got := NewWalls(physics.NewTree(pieces)).occluder(&eyes, &target) != nil; got != hides {
			t.Errorf("with a slit of %g u, hidden is %v", slit, got)
		}
	}
}

func TestAMapWithNothingOpaqueHidesNothing(t *testing.T) {
	eyes, target := cube(&physics.Vec{0, -200, 0}, 50), cube(&physics.Vec{0, 200, 0}, 50)
	if NewWalls(physics.NewTree(nil)).occluder(&eyes, &target) != nil {
		t.Error("an occluder was found")
	}
}
