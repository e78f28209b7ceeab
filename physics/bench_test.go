package physics

import (
	"fmt"
	"math"
	"testing"
)

func TestMovesAndQueriesAllocateNothing(t *testing.T) {
	d := newDice(1)
	tree, params := junkyard(d), DefaultParams()
	tilted := State{Body: d.quat()}
	world := &crowd{tree, tilted}
	equal(t, "allocations", testing.AllocsPerRun(10, func() {
		for _, body := range []Quat{upright(), tilted.Body} {
			s, p := State{Pos: Vec{-300, -100, 450}, Body: body}, params
			for i := range 500 {
				Move(&s, Input{Forward: 127, Up: int8(i), Aim: Aim{Yaw: Angle(90 * i)}, Msec: 8}, &p, world)
			}
			tree.Trace(s.Pos, d.vec(4000), Hull{}, MaskShot)
			TraceBody(Vec{99, 0, 0}, Vec{}, s.Hull(), Vec{}, tilted.Hull())
			RayHull(Vec{99, 0, 0}, Vec{-1, 0, 0}, 200, Vec{}, s.Hull())
		}
	}), 0)
}

// rubble returns n tumbled blocks at a constant density, and how far they spread.
func rubble(n int) (scene []Brush, reach float64) {
	d, reach := newDice(3), 100*math.Cbrt(float64(n))
	for range n {
		scene = append(scene, posed(BoxBrush(Spanning(d.vec(64), d.vec(64)).Grow(4), Solid), d.quat(), d.vec(reach)))
	}
	return scene, reach
}

func BenchmarkNewBrush(b *testing.B) {
	scene, _ := rubble(1)
	for b.Loop() {
		mustBrush(scene[0].sides(), Solid)
	}
}

func BenchmarkNewTree(b *testing.B) {
	for _, n := range []int{200, 2000, 20000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			scene, _ := rubble(n)
			for b.Loop() {
				NewTree(scene)
			}
		})
	}
}

func BenchmarkTrace(b *testing.B) {
	for _, n := range []int{200, 20000} {
		scene, reach := rubble(n)
		tree := NewTree(scene)
		for _, c := range []struct {
			name   string
			hull   Hull
			length float64
		}{{"shot", Hull{}, 8192}, {"step", State{}.Hull(), 3}} {
			b.Run(fmt.Sprint(c.name, "/", n), func(b *testing.B) {
				d := newDice(4)
				for b.Loop() {
					from := d.vec(reach)
					tree.Trace(from, from.Add(d.vec(c.length)), c.hull, MaskPlayer)
				}
			})
		}
	}
}

func BenchmarkMove(b *testing.B) {
	scene := append(stairs(16), floor())
	for name, world := range map[string]*Tree{"stairs": NewTree(scene), "junkyard": junkyard(newDice(2))} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			var s State
			params := DefaultParams()
			for i := 0; b.Loop(); i++ {
				if i%4000 == 0 {
					s = State{Pos: Vec{0, 0, 450}}
				}
				Move(&s, Input{Forward: 127, Up: int8(i / 200 % 2 * 127), Aim: Aim{Yaw: Angle(90 * i)}, Msec: 8}, &params, world)
			}
		})
	}
}
