package actors

import (
	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// muzzle is how far a weapon reaches ahead of its grip, at full size.
const muzzle = 22

// scaled places a weapon: its grip, its axes and its size.
type scaled struct {
	basis
	size float64
}

// part draws a beam in the weapon's own units.
func (p *pen) part(w *scaled, x0, x1, y, z float64, s section, paint paint) {
	s.width, s.height = s.width*w.size, s.height*w.size
	p.beam(&w.basis, x0*w.size, x1*w.size, y*w.size, z*w.size, s, paint)
}

// weapon draws a gun whose lamps are lit as far as it is charged, from 0 to 1.
func (p *pen) weapon(w scaled, kind rules.Weapon, l livery, charge float64) {
	detailed := p.pixelAt(w.origin) < 0.25*w.size // small parts can be seen
	if kind == rules.Rocket {
		p.launcher(&w, l, charge, detailed)
	} else {
		p.railgun(&w, l, charge, detailed)
	}
}

func lampOf(color assets.Color, charge float64) paint {
	return paint{color.Mul(float32(0.25 + 0.75*charge)), true}
}

func (p *pen) railgun(w *scaled, l livery, charge float64, detailed bool) {
	lamp := lampOf(whiten(l.armour.color, 0.35), charge)
	p.part(w, -14, 5, 0, 0, section{2.6, 3, 0.45, 1}, carbon())
	p.part(w, 5, muzzle-1, 0, 0, round(1, 1), lamp)
	for _, side := range [...]float64{-1, 1} {
		p.part(w, 3, muzzle, side*2.3, 0, section{0.9, 2.2, 0.6, 0.55}, steel())
	}
	if !detailed {
		return
	}
	p.part(w, -8, 3.5, 0, 3.1, section{1.7, 0.7, 0.8, 0.8}, steel())
	p.part(w, -5, 2, 0, 3.7, section{0.35, 0.2, 0, 1}, lamp)
	p.part(w, -6, 2.5, 2.6, 0.2, section{0.35, 1.2, 0.8, 1}, l.armour)
	p.part(w, 5, 13, 0, -2.4, section{1.5, 1, 0.5, 0.6}, carbon())
	for _, x := range [...]float64{6.5, 10, 13.5} {
		p.part(w, x, x+1.1, 0, 0, section{3.5 - 0.03*x, 2.9 - 0.05*x, 0.5, 1}, carbon())
		p.part(w, x+0.3, x+0.8, 0, 2.8-0.05*x, section{1.2, 0.25, 0, 1}, lamp)
	}
}

func (p *pen) launcher(w *scaled, l livery, charge float64, detailed bool) {
	lamp := lampOf(assets.Color{1, 0.55, 0.12}, charge)
	p.part(w, -14, 3, 0, 0, section{3.6, 3.8, 0.45, 1}, carbon())
	p.part(w, 3, muzzle-5, 0, 0, round(3, 1), steel())
	p.part(w, muzzle-5, muzzle-1, 0, 0, round(3.5, 1.15), l.armour)
	if !detailed {
		return
	}
	p.part(w, muzzle-1, muzzle, 0, 0, round(3.8, 0.85), carbon())
	p.part(w, 3, 3.8, 0, 0, round(3.3, 1), lamp)
	p.part(w, 8, 10, 0, 0, round(3.35, 1), carbon())
	p.part(w, -7, 13, 0, 3.7, section{1, 0.7, 0.6, 0.7}, carbon())
	p.part(w, -6, 1.5, 3.6, 0.2, section{0.4, 1.6, 0.8, 1}, l.armour)
	for _, x := range [...]float64{-4.5, -2.5, -0.5} {
		p.part(w, x, x+1.1, 0, 4.35, section{0.45, 0.15, 0, 1}, lamp)
	}
}

func flame() assets.Color { return assets.Color{1, 0.5, 0.12} }

func (p *pen) projectile(missile *frame.Projectile) {
	const reach = 32
	if !p.sink.InView(missile.Pos, reach) || missile.Pos.Sub(p.camera.origin).Len() < reach/2 {
		return
	}
	heading := physics.Normalize(missile.Vel)
	if heading == (vec{}) {
		heading = vec{1, 0, 0}
	}
	b := basisAlong(missile.Pos, heading)
	p.lightBy(assets.Color{1, 0.9, 0.8})
	p.beam(&b, -5, 0, 0, 0, round(2.2, 0.2), paint{color: PlayerColor(missile.Owner)})
	p.beam(&b, -14, -5, 0, 0, round(2.2, 1), steel())
	p.beam(&b, -14, -9, 0, 0, section{4.6, 0.3, 0, 0.4}, carbon())
	p.beam(&b, -14, -9, 0, 0, section{0.3, 4.6, 0, 0.4}, carbon())
	p.beam(&b, -14, -25, 0, 0, round(1.8, 0.1), paint{assets.Color{1, 0.95, 0.7}, true})
	p.sprite(scene.Disc, b.at(-17, 0, 0), 15, glow(flame(), 1.3))
}
