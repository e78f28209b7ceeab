package actors

import (
	"time"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

func (p *pen) projectile(missile *frame.Projectile, f *frame.Frame) {
	const reach = 40
	distance := missile.Pos.Sub(p.camera.origin).Len()
	if !p.sink.InView(missile.Pos, reach) || distance < 16 {
		return
	}
	heading := physics.Normalize(missile.Vel)
	if heading == (vec{}) {
		heading = vec{1, 0, 0}
	}
	b, color := basisAlong(missile.Pos, heading), WeaponColor(missile.Weapon)
	p.lightBy(assets.Color{1, 0.9, 0.8})
	switch missile.Weapon {
	case rules.Plasma:
		size := min(1, distance/120) // the local player's own must not hide the target
		p.ribbon(scene.Disc, b.at(-36*size, 0, 0), b.origin, 0.5, 4*size, glow(color, 0.7))
		p.sprite(scene.Disc, b.origin, 14*size, veil(color, 0.6).Add(glow(color, 0.5)))
		p.sprite(scene.Disc, b.origin, 7*size, glow(whiten(color, 0.8), 1.6))
	case rules.Grenade:
		up, _ := upAt(f, missile.Pos)
		b.origin = b.origin.Add(up.Mul(3)) // it rests on its side, not its middle
		b = b.pitched(min(missile.Vel.Len(), 1) * 12 * f.Time.Seconds())
		p.beam(&b, -1, -4.5, 0, round(3, 0.7), carbon())
		p.beam(&b, 1, 4.5, 0, round(3, 0.7), carbon())
		p.beam(&b, -1, 1, 0, round(3.2, 1), paint{color, true})
		p.sprite(scene.Disc, b.origin, 13, glow(color, 0.5+0.4*wave(f.Time, 250*time.Millisecond, 0)))
	default:
		p.rocket(&b, colorOf(missile.Owner, f))
	}
}

func (p *pen) rocket(b *basis, owner assets.Color) {
	p.beam(b, -5, 0, 0, round(2.2, 0.2), paint{color: owner})
	p.beam(b, -14, -5, 0, round(2.2, 1), steel())
	p.beam(b, -14, -9, 0, section{4.6, 0.3, 0, 0.4}, carbon())
	p.beam(b, -14, -9, 0, section{0.3, 4.6, 0, 0.4}, carbon())
	p.beam(b, -14, -25, 0, round(1.8, 0.1), paint{assets.Color{1, 0.95, 0.7}, true})
	p.sprite(scene.Disc, b.at(-17, 0, 0), 15, glow(flame(), 1.3))
}
