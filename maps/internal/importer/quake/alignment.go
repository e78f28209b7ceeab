package quake

import (
	"cmp"
	"math"

	"hindsight/physics"
)

// This file reads the three ways of laying a texture on a side.

func textureAxis(direction physics.Vec, shift, scale float64) physics.Plane {
	if math.Abs(scale) < 1e-6 {
		scale = 1
	}
	return physics.Plane{Normal: physics.Scale(direction, 1/scale), Dist: -shift}
}

// standardTexture projects along the axis that the side faces most.
func (p *parser) standardTexture(s *Side) {
	shiftU, shiftV, degrees, scaleU, scaleV := p.number(), p.number(), p.number(), p.number(), p.number()
	across, along := 0, 2
	switch x, y, z := math.Abs(s.Plane.Normal[0]), math.Abs(s.Plane.Normal[1]), math.Abs(s.Plane.Normal[2]); {
	case z >= max(x, y):
		along = 1
	case x >= y:
		across = 1
	}
	var u, v physics.Vec
	sin, cos := sinCos(degrees)
	u[across], u[along], v[across], v[along] = cos, sin, sin, -cos
	s.U, s.V = textureAxis(u, shiftU, scaleU), textureAxis(v, shiftV, scaleV)
}

func (p *parser) valveTexture(s *Side) {
	var u, v [4]float64
	p.numbers("[", u[:])
	p.expect("]")
	p.numbers("[", v[:])
	p.expect("]")
	p.number() // a rotation, which the axes have had already
	s.U = textureAxis(physics.Vec(u[:3]), u[3], p.number())
	s.V = textureAxis(physics.Vec(v[:3]), v[3], p.number())
}

// matrixTexture reads a brushDef's two rows, which act on a level and a downhill axis of the side.
func (p *parser) matrixTexture(s *Side) {
	var rows [2][3]float64
	p.expect(")")
	p.expect("(")
	for i := range rows {
		p.numbers("(", rows[i][:])
		p.expect(")")
	}
	s.Texture, s.Tiled = p.nameAfter(")"), true
	n := s.Plane.Normal
	level := physics.Normalize(cmp.Or(physics.Vec{-n[1], n[0], 0}, physics.Vec{0, 1, 0}))
	downhill := physics.Cross(level, n)
	axis := func(row [3]float64) physics.Plane {
		return physics.Plane{Normal: physics.MulAdd(physics.Scale(level, row[0]), row[1], downhill), Dist: -row[2]}
	}
	s.U, s.V = axis(rows[0]), axis(rows[1])
}
