package fog

import (
	"math/bits"

	"hindsight/physics"
)

// Walls is what hides things on a map: boxes inside its opaque walls, called occluders. It never changes once made.
type Walls struct {
	boxes []box
	// The map is cut into bins along each axis. For each, begun is the set of the occluders that begin in it or
	// before it, and unended of those that end in it or after it. A set is as many words as it takes to have a bit for each.
	begun, unended [3][]uint64
	origin, perU   [3]float32
	words          int
}

const bins = 64

// NewWalls finds the occluders in some brushes. That takes tens of milliseconds, and longer on a large map.
func NewWalls(opaque *physics.Tree) *Walls {
	occluders, world := newGrid(opaque).occluders(), opaque.Bounds().Grow(1)
	w := &Walls{words: (len(occluders) + 63) / 64}
	for i := range w.origin {
		w.origin[i], w.perU[i] = float32(world.Min[i]), float32(bins/(world.Max[i]-world.Min[i]))
		w.begun[i], w.unended[i] = make([]uint64, bins*w.words), make([]uint64, bins*w.words)
	}
	for n := range occluders {
		b := boxOf(&occluders[n])
		w.boxes = append(w.boxes, b)
		for i := range w.origin {
			for bin := w.bin(i, b[0][i]); bin < bins; bin++ {
				w.begun[i][bin*w.words+n/64] |= 1 << (n % 64)
			}
			for bin := range w.bin(i, b[1][i]) + 1 {
				w.unended[i][bin*w.words+n/64] |= 1 << (n % 64)
			}
		}
	}
	return w
}

func (w *Walls) bin(i int, x float32) int { return max(0, min(bins-1, int((x-w.origin[i])*w.perU[i]))) }

// appendNear appends the occluders that may overlap a box, the largest first.
func (w *Walls) appendNear(near []*box, b *box) []*box {
	var sets [6][]uint64
	for i := range w.origin {
		sets[2*i], sets[2*i+1] = w.begun[i][w.bin(i, b[1][i])*w.words:], w.unended[i][w.bin(i, b[0][i])*w.words:]
	}
	for n := range w.words {
		for set := sets[0][n] & sets[1][n] & sets[2][n] & sets[3][n] & sets[4][n] & sets[5][n]; set != 0; set &= set - 1 {
			near = append(near, &w.boxes[64*n+bits.TrailingZeros64(set)])
		}
	}
	return near
}

// confine shrinks a box to one side of each wall, floor or ceiling that goes right across it: the side of a point in it.
// Whatever moves from that point and stays in the box also stays in the result.
func (w *Walls) confine(bounds *physics.Bounds, from physics.Vec) box {
	const clearance = 1 // u
	b := boxOf(bounds)
	near := w.appendNear(make([]*box, 0, 32), &b)
	for before := (box{}); b != before; {
		before = b
		for _, o := range near {
			for i := range from {
				x, j, k := float32(from[i]), (i+1)%3, (i+2)%3
				switch {
				case o[0][j] > b[0][j] || o[1][j] < b[1][j] || o[0][k] > b[0][k] || o[1][k] < b[1][k]:
				case o[0][i] > x:
					b[1][i] = min(b[1][i], max(x, o[0][i]-clearance))
				case o[1][i] < x:
					b[0][i] = max(b[0][i], min(x, o[1][i]+clearance))
				}
			}
		}
	}
	return b
}
