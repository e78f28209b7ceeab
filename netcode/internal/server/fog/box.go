package fog

import "hindsight/physics"

// box is a physics.Bounds in half the memory: its low corner, and its high one. The tests are bound by the CPU's cache.
type box [2][3]float32

func boxOf(b *physics.Bounds) (c box) {
	for i := range b.Min {
		c[0][i], c[1][i] = float32(b.Min[i]), float32(b.Max[i])
	}
	return c
}

// near tells whether two boxes come within a distance of each other along every axis.
func (b *box) near(o *box, distance float32) bool {
	return b[0][0]-distance <= o[1][0] && b[1][0]+distance >= o[0][0] && b[0][1]-distance <= o[1][1] && b[1][1]+distance >= o[0][1] &&
		b[0][2]-distance <= o[1][2] && b[1][2]+distance >= o[0][2]
}

// cube returns the box that reaches some u from a point each way.
func cube(p *physics.Vec, size float32) (c box) {
	for i := range p {
		c[0][i], c[1][i] = float32(p[i])-size, float32(p[i])+size
	}
	return c
}

// at returns the box that holds only a point.
func at(p physics.Vec) physics.Bounds { return physics.Bounds{Min: p, Max: p} }

// swept returns the box that another covers as it moves, with some u to spare.
func swept(b *physics.Bounds, vel *physics.Vec, seconds, spare float64) (s physics.Bounds) {
	for i := range vel {
		s.Min[i], s.Max[i] = b.Min[i]-spare, b.Max[i]+spare
		if way := vel[i] * seconds; way > 0 {
			s.Max[i] += way
		} else {
			s.Min[i] += way
		}
	}
	return s
}

func within(inner, outer *physics.Bounds) bool {
	return inner.Min[0] >= outer.Min[0] && inner.Min[1] >= outer.Min[1] && inner.Min[2] >= outer.Min[2] &&
		inner.Max[0] <= outer.Max[0] && inner.Max[1] <= outer.Max[1] && inner.Max[2] <= outer.Max[2]
}

// closerThan tells whether two points are within a distance of each other.
func closerThan(a, b *physics.Vec, distance float64) bool {
	x, y, z := a[0]-b[0], a[1]-b[1], a[2]-b[2]
	return x*x+y*y+z*z < distance*distance
}

// sum returns the box that one covers as it is shifted by each point of another.
func sum(a, b physics.Bounds) physics.Bounds {
	return physics.Bounds{Min: a.Min.Add(b.Min), Max: a.Max.Add(b.Max)}
}
