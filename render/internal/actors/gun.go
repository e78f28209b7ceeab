package actors

import (
	"slices"

	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/render/internal/scene"
)

// muzzle is how far every weapon reaches ahead of its grip, at full size.
const muzzle = 22

// detail is how much of a weapon is drawn. Even the least has the parts that it is known by.
type detail uint8

const (
	outlineOnly detail = iota
	mainParts
	withTrim
)

// gun is a weapon to be drawn. Its basis is at the grip.
type gun struct {
	basis
	kind   rules.Weapon
	size   float64
	charge float64 // 0 to 1: how far its lamps are lit
	spin   float64 // of its barrels or blade, in radians
	quad   bool

	shell, lamp paint
	detail      detail
}

// slope dims a near weapon towards its butt and its underside, so that its large sides are not flat.
type slope struct {
	set          bool
	from, uphill vec
}

func (s *slope) apply(corners []scene.Corner) {
	for i := range corners {
		c := &corners[i]
		share := float32(max(0.5, min(1, 0.92+c.Pos.Sub(s.from).Dot(s.uphill))))
		c.Color[0], c.Color[1], c.Color[2] = c.Color[0]*share*share, c.Color[1]*share*share, c.Color[2]*share*(0.3+0.7*share)
	}
}

// weapon draws a gun.
func (p *pen) weapon(g gun) {
	defer func(skin brightSkin) { p.skin, p.slope = skin, slope{} }(p.skin)
	p.skin = brightSkin{} // a weapon is known by its own colour
	color := WeaponColor(g.kind)
	g.shell, g.lamp = paint{color: color}, paint{whiten(color, 0.3).Mul(float32(0.3 + 0.7*g.charge)), true}
	if g.quad {
		g.shell = paint{ItemColor(maps.Quad), true}
	}
	switch pixel := p.pixelAt(g.origin) / g.size; {
	case pixel < 0.2:
		g.detail, p.slope = withTrim, slope{true, g.origin, g.x.Mul(0.014 / g.size).Add(g.z.Mul(0.03 / g.size))}
	case pixel < 0.7:
		g.detail = mainParts
	}
	switch g.kind {
	case rules.Gauntlet:
		p.gauntlet(&g)
	case rules.Machinegun:
		p.machinegun(&g)
	case rules.Shotgun:
		p.shotgun(&g)
	case rules.Grenade:
		p.grenadeLauncher(&g)
	case rules.Rocket:
		p.rocketLauncher(&g)
	case rules.Lightning:
		p.lightningGun(&g)
	case rules.Rail:
		p.railgun(&g)
	default:
		p.plasmaGun(&g)
	}
}

// The shapes below are given in the weapon's own units.

func (g *gun) point(x, y, z float64) vec { return g.at(x*g.size, y*g.size, z*g.size) }

func (g *gun) scaled(s section) section {
	s.width, s.height = s.width*g.size, s.height*g.size
	return s
}

// part draws a beam from x0 to x1.
func (p *pen) part(g *gun, x0, x1, y, z float64, s section, paint paint) {
	p.bar(g.point(x0, y, z), g.point(x1, y, z), g.y, g.scaled(s), paint)
}

// strut draws a bar that leans, from x0, z0 to x1, z1.
func (p *pen) strut(g *gun, x0, z0, x1, z1 float64, s section, paint paint) {
	p.bar(g.point(x0, 0, z0), g.point(x1, 0, z1), g.y, g.scaled(s), paint)
}

// drum draws a wheel whose axle runs from side to side.
func (p *pen) drum(g *gun, x, z, radius, half float64, paint paint) {
	p.bar(g.point(x, -half, z), g.point(x, half, z), g.x, round(radius*g.size, 1), paint)
}

// turned draws a round part along the barrel. Its rings give radii.
func (p *pen) turned(g *gun, z float64, paint paint, rings ...ring) {
	axis := basis{g.point(0, 0, z), g.x.Mul(g.size), g.y, g.z}
	p.lathe(&axis, round(g.size, 1), paint, rings...)
}

// profile is a convex outline as seen from a weapon's right: up to eight points, each x and z, running anticlockwise.
type profile [][2]float64

// plate draws a profile that reaches half to each side.
func (p *pen) plate(g *gun, half float64, paint paint, outline profile) {
	var left, right [8]vec
	n := len(outline)
	for i, at := range outline {
		left[i], right[i] = g.point(at[0], half, at[1]), g.point(at[0], -half, at[1])
	}
	for i := range n {
		j := (i + 1) % n
		p.facet(&paint, right[j], right[i], left[i], left[j])
	}
	p.facet(&paint, right[:n]...)
	slices.Reverse(left[:n])
	p.facet(&paint, left[:n]...)
}

// handle draws a pistol grip that hangs from x, z.
func (p *pen) handle(g *gun, x, z float64) {
	p.plate(g, 1.2, carbon(), profile{{x - 3.6, z - 6}, {x - 0.4, z - 6}, {x + 1.8, z}, {x - 1.8, z}})
}
