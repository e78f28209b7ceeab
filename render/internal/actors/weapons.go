package actors

import (
	"math"

	"hindsight/game/rules"
	"hindsight/maps"
)

// muzzle is how far every weapon reaches ahead of its grip, at full size.
const muzzle = 22

// gun is a weapon to be drawn. Its basis is at the grip.
type gun struct {
	basis
	kind   rules.Weapon
	size   float64
	charge float64 // 0 to 1: how far its lamps are lit
	spin   float64 // of its barrels or blade, in radians
	quad   bool

	shell, lamp paint
}

// part draws a beam in the weapon's own units.
func (p *pen) part(g *gun, x0, x1, y, z float64, s section, paint paint) {
	s.width, s.height = s.width*g.size, s.height*g.size
	p.beam(&g.basis, x0*g.size, x1*g.size, y*g.size, z*g.size, s, paint)
}

// strut draws a bar that leans, from x0, z0 to x1, z1.
func (p *pen) strut(g *gun, x0, z0, x1, z1 float64, s section, paint paint) {
	s.width, s.height = s.width*g.size, s.height*g.size
	p.bar(g.at(x0*g.size, 0, z0*g.size), g.at(x1*g.size, 0, z1*g.size), g.y, s, paint)
}

// drum draws a wheel whose axle runs from side to side.
func (p *pen) drum(g *gun, x, z, radius, half float64, paint paint) {
	p.bar(g.at(x*g.size, -half*g.size, z*g.size), g.at(x*g.size, half*g.size, z*g.size), g.x, round(radius*g.size, 1), paint)
}

// weapon draws a gun. Each model draws its outline, then its trim if that can be seen.
func (p *pen) weapon(g gun) {
	defer func(skin brightSkin) { p.skin = skin }(p.skin)
	p.skin = brightSkin{} // a weapon is known by its own colour
	color := WeaponColor(g.kind)
	g.shell, g.lamp = paint{color: color}, paint{whiten(color, 0.3).Mul(float32(0.3 + 0.7*g.charge)), true}
	if g.quad {
		g.shell = paint{ItemColor(maps.Quad), true}
	}
	pixel := p.pixelAt(g.origin) / g.size
	if pixel > 1.6 {
		p.part(&g, -12, 5, 0, 0, section{2.8, 3.4, 0, 1}, g.shell)
		p.part(&g, 5, muzzle, 0, 0, section{2.2, 2.2, 0, 0.8}, steel())
		return
	}
	trim := pixel < 0.3
	switch g.kind {
	case rules.Gauntlet:
		p.gauntlet(&g, trim)
	case rules.Machinegun:
		p.machinegun(&g, trim)
	case rules.Shotgun:
		p.shotgun(&g, trim)
	case rules.Grenade:
		p.grenadeLauncher(&g, trim)
	case rules.Rocket:
		p.rocketLauncher(&g, trim)
	case rules.Lightning:
		p.lightningGun(&g, trim)
	case rules.Rail:
		p.railgun(&g, trim)
	default:
		p.plasmaGun(&g, trim)
	}
}

func (p *pen) gauntlet(g *gun, trim bool) {
	const hub, teeth = 14.5, 8
	g.y, g.z = turn(g.y, g.z, 0.55) // so that its holder sees the blade's face
	p.part(g, -14, 1, 0, 0, section{2.3, 2.3, 0.5, 1.2}, carbon())
	p.part(g, 1, 7, 0, 0, section{3.2, 3.2, 0.5, 0.6}, g.shell)
	p.drum(g, hub, 0, 4.8, 0.25, steel())
	if !trim {
		return
	}
	for _, x := range [...]float64{-6, -3.5, -1} {
		p.part(g, x, x+1, 0, 0, section{2.95, 2.95, 0.5, 1}, steel())
	}
	p.part(g, -7, 1, 2.9, 0, section{0.3, 0.6, 0, 1}, g.lamp)
	p.drum(g, hub, 0, 1.6, 1.9, g.lamp)
	for _, side := range [...]float64{-1, 1} {
		p.part(g, 7, hub, side*1.2, 0, section{0.45, 1.7, 0.5, 0.7}, carbon())
	}
	for i := range teeth {
		sin, cos := math.Sincos(float64(i)*2*math.Pi/teeth - g.spin)
		p.strut(g, hub+4.6*cos, 4.6*sin, hub+6.6*cos+sin, 6.6*sin-cos, section{0.2, 1.4, 0, 0.05}, g.lamp)
	}
}

func (p *pen) machinegun(g *gun, trim bool) {
	p.part(g, -14, 2, 0, 0, section{2.5, 2.8, 0.4, 1}, carbon())
	p.part(g, 2, 7, 0, 0, round(3.1, 0.85), g.shell)
	p.strut(g, -2, -2.8, 0, -7.5, section{1.3, 2.2, 0.3, 1}, g.shell)
	if !trim {
		p.part(g, 7, muzzle, 0, 0, round(1.7, 1), steel())
		return
	}
	for i := range 3 {
		sin, cos := math.Sincos(float64(i)*2*math.Pi/3 + g.spin)
		p.part(g, 7, muzzle, 1.3*cos, 1.3*sin, round(0.7, 1), steel())
	}
	p.part(g, 17, 18.5, 0, 0, round(2.3, 1), carbon())
	p.part(g, -8, 1.5, 0, 3.2, section{1.2, 0.45, 0.7, 0.8}, steel())
	p.part(g, -5, 0.5, 0, 3.7, section{0.3, 0.12, 0, 1}, g.lamp)
	p.part(g, -6, 1, 2.6, 0.4, section{0.2, 0.5, 0, 1}, g.lamp)
}

func (p *pen) shotgun(g *gun, trim bool) {
	p.part(g, -14, -4, 0, -0.9, section{1.5, 2.3, 0.7, 1.1}, g.shell)
	p.part(g, -4, 4, 0, 0, section{3.2, 2.5, 0.45, 1}, carbon())
	for _, side := range [...]float64{-1, 1} {
		p.part(g, 4, muzzle, side*1.5, 0.7, round(1.4, 1), steel())
	}
	p.part(g, 6, 15, 0, -1.9, section{3.3, 1.2, 0.7, 0.9}, g.shell)
	if !trim {
		return
	}
	p.part(g, 18.5, 20.5, 0, 0.7, section{3.2, 1.7, 0.6, 1}, carbon())
	p.part(g, 19, 20, 0, 2.7, section{0.2, 0.35, 0, 1}, g.lamp)
	p.part(g, -3, 3.5, 0, 2.7, section{1.4, 0.25, 0.6, 0.7}, g.shell)
	for _, x := range [...]float64{-2.6, -0.6, 1.4} {
		p.part(g, x, x+1.2, 3.4, 0, section{0.3, 1.3, 0.6, 1}, g.lamp)
	}
}

func (p *pen) grenadeLauncher(g *gun, trim bool) {
	p.part(g, -14, 0, 0, 0.5, section{2, 2.4, 0.45, 1.1}, carbon())
	p.part(g, 0, 9, 0, -0.8, round(4.4, 1), g.shell)
	p.part(g, 9, muzzle-3, 0, 0.6, round(2.4, 1), steel())
	p.part(g, muzzle-3, muzzle-1, 0, 0.6, round(3, 1), carbon())
	if !trim {
		return
	}
	for i := range 6 {
		sin, cos := math.Sincos(float64(i)*math.Pi/3 + g.spin/8)
		p.part(g, -0.8, 0, 3.2*cos, 3.2*sin-0.8, round(0.8, 1), g.lamp)
	}
	p.part(g, 3.5, 5.5, 0, -0.8, round(4.6, 1), carbon())
	p.part(g, -3, 14, 0, 4.2, section{0.7, 0.4, 0.6, 1}, steel())
	p.part(g, 12.5, 13.5, 0, 5, section{0.2, 0.4, 0, 1}, g.lamp)
}

func (p *pen) rocketLauncher(g *gun, trim bool) {
	p.part(g, -14, 3, 0, 0, section{3.6, 3.8, 0.45, 1}, carbon())
	p.part(g, 3, muzzle-5, 0, 0, round(3, 1), steel())
	p.part(g, muzzle-5, muzzle-1, 0, 0, round(3.5, 1.15), g.shell)
	p.part(g, -13, -9, 0, 0, section{4, 4.2, 0.45, 1}, g.shell)
	if !trim {
		return
	}
	p.part(g, muzzle-1, muzzle, 0, 0, round(3.8, 0.85), carbon())
	p.part(g, 3, 3.8, 0, 0, round(3.3, 1), g.lamp)
	p.part(g, 8, 10, 0, 0, round(3.35, 1), carbon())
	p.part(g, -7, 13, 0, 3.7, section{1, 0.7, 0.6, 0.7}, carbon())
	p.part(g, -6, 1.5, 3.6, 0.2, section{0.4, 1.6, 0.8, 1}, g.shell)
	for _, x := range [...]float64{-4.5, -2.5, -0.5} {
		p.part(g, x, x+1.1, 0, 4.35, section{0.45, 0.15, 0, 1}, g.lamp)
	}
}

func (p *pen) lightningGun(g *gun, trim bool) {
	p.part(g, -14, 2, 0, 0, round(2.6, 1.3), paint{color: g.shell.color.Mul(0.7)})
	p.part(g, 2, muzzle-2, 0, 0, round(1.5, 0.4), g.lamp)
	p.part(g, 11, 13, 0, 0, round(3.7, 1), carbon())
	for _, side := range [...]float64{-1, 1} {
		p.strut(g, 13, side*3.2, muzzle, side*1.6, section{0.8, 0.6, 0.5, 0.3}, steel())
	}
	if !trim {
		return
	}
	for _, x := range [...]float64{3.2, 5.8, 8.4} {
		p.part(g, x, x+1, 0, 0, round(2.8, 1), paint{color: whiten(flame(), 0.15)})
	}
	for _, side := range [...]float64{-1, 1} {
		p.part(g, 13, muzzle-1, side*3, 0, section{0.6, 0.8, 0.5, 0.3}, steel())
	}
	p.part(g, -8, 1, 0, 3.3, section{1.2, 0.6, 0.6, 1}, carbon())
	p.part(g, -5, 0, 0, 4, section{0.35, 0.12, 0, 1}, g.lamp)
	p.part(g, -6, 0.5, 3.2, 0, section{0.5, 1.1, 0.6, 1}, carbon())
}

func (p *pen) railgun(g *gun, trim bool) {
	p.part(g, -14, 5, 0, 0, section{2.6, 3, 0.45, 1}, carbon())
	p.part(g, 5, muzzle-1, 0, 0, round(1, 1), g.lamp)
	p.part(g, -8, 3.5, 0, 3.4, section{1.7, 0.7, 0.8, 0.8}, g.shell)
	for _, side := range [...]float64{-1, 1} {
		p.part(g, 3, muzzle, side*2.3, 0, section{0.9, 2.2, 0.6, 0.55}, steel())
	}
	if !trim {
		return
	}
	p.part(g, -5, 2, 0, 4.1, section{0.35, 0.2, 0, 1}, g.lamp)
	p.part(g, -6, 2.5, 2.6, 0.2, section{0.35, 1.2, 0.8, 1}, g.shell)
	p.part(g, 5, 13, 0, -2.4, section{1.5, 1, 0.5, 0.6}, carbon())
	for _, x := range [...]float64{6.5, 10, 13.5} {
		p.part(g, x, x+1.1, 0, 0, section{3.5 - 0.03*x, 2.9 - 0.05*x, 0.5, 1}, carbon())
		p.part(g, x+0.3, x+0.8, 0, 2.8-0.05*x, section{1.2, 0.25, 0, 1}, g.lamp)
	}
}

func (p *pen) plasmaGun(g *gun, trim bool) {
	p.part(g, -14, 1, 0, 0, section{2.4, 2.2, 0.55, 1.5}, carbon())
	p.part(g, 1, 10, 0, 0, round(2.7, 1), g.lamp)
	p.part(g, 10, 17, 0, 0, section{3.8, 3.4, 0.55, 0.6}, steel())
	p.part(g, 17, muzzle-1, 0, 0, round(1.5, 1.5), g.shell)
	if !trim {
		return
	}
	for _, side := range [...]float64{-1, 1} {
		p.part(g, 1, 10, side*3.2, 0, section{0.4, 0.9, 0.5, 1}, carbon())
		p.part(g, 1, 10, 0, side*3.1, section{0.9, 0.35, 0.5, 1}, carbon())
	}
	p.part(g, 5, 6, 0, 0, round(3, 1), steel())
	p.strut(g, -6, 2.9, 0.5, 3.6, section{1, 0.4, 0.6, 1.2}, g.shell)
	p.strut(g, 11, 3.2, 15, 4.2, section{0.3, 0.8, 0, 0.3}, g.shell)
}
