package geom

import (
	"cmp"
	"math"
	"slices"

	"hindsight/physics"
)

// Nothing returns the box that holds no point, from which a Union can start.
func Nothing() physics.Bounds {
	inf := math.Inf(1)
	return physics.Bounds{Min: physics.Vec{inf, inf, inf}, Max: physics.Vec{-inf, -inf, -inf}}
}

// Touch tells whether two boxes meet.
func Touch(a, b physics.Bounds) bool {
	for i := range 3 {
		if a.Min[i] > b.Max[i]+2*Epsilon || b.Min[i] > a.Max[i]+2*Epsilon {
			return false
		}
	}
	return true
}

// Longest returns the axis along which the box is longest.
func Longest(b physics.Bounds) int {
	size := b.Max.Sub(b.Min)
	return slices.Index(size[:], slices.Max(size[:]))
}

// Index finds boxes by place. It is a tree of halves, stored in sorted order.
type Index struct {
	boxes []physics.Bounds
	order []int
	spans []physics.Bounds // around the span of order whose middle is here
}

// NewIndex sorts the boxes for Touching.
func NewIndex(boxes []physics.Bounds) *Index {
	x := &Index{boxes, make([]int, len(boxes)), make([]physics.Bounds, len(boxes))}
	for i := range x.order {
		x.order[i] = i
	}
	x.build(0, len(boxes))
	return x
}

func (x *Index) build(lo, hi int) {
	if lo >= hi {
		return
	}
	all, corners := Nothing(), Nothing()
	for _, i := range x.order[lo:hi] {
		all = all.Union(x.boxes[i])
		corners = corners.Union(physics.Bounds{Min: x.boxes[i].Min, Max: x.boxes[i].Min})
	}
	axis, mid := Longest(corners), (lo+hi)/2
	slices.SortFunc(x.order[lo:hi], func(a, b int) int {
		return cmp.Compare(x.boxes[a].Min[axis], x.boxes[b].Min[axis])
	})
	x.spans[mid] = all
	x.build(lo, mid)
	x.build(mid+1, hi)
}

// Touching returns the numbers of the boxes that meet b, in rising order.
func (x *Index) Touching(b physics.Bounds) []int {
	found := x.search(nil, &b, 0, len(x.order))
	slices.Sort(found)
	return found
}

func (x *Index) search(found []int, b *physics.Bounds, lo, hi int) []int {
	mid := (lo + hi) / 2
	if lo >= hi || !Touch(x.spans[mid], *b) {
		return found
	}
	if i := x.order[mid]; Touch(x.boxes[i], *b) {
		found = append(found, i)
	}
	return x.search(x.search(found, b, lo, mid), b, mid+1, hi)
}
