package actors

import (
	"math"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/render/internal/scene"
)

// cycle rises from 0 to 1 in each period, starting at offset.
func cycle(now, period time.Duration, offset float64) float64 {
	_, share := math.Modf(float64(now%period)/float64(period) + offset)
	return share
}

// wave swings between -1 and 1.
func wave(now, period time.Duration, offset float64) float64 {
	return math.Sin(2 * math.Pi * cycle(now, period, offset))
}

func (p *pen) item(item *frame.Item, f *frame.Frame) {
	const reach = 40
	const nearest = 30 // the weapon that one drops at death would fill the view
	if item.Kind >= maps.ItemKinds || item.Pos.Sub(p.camera.origin).Len() < nearest || !p.sink.InView(item.Pos, reach) {
		return
	}
	color := ItemColor(item.Kind)
	up, pull := upAt(f, item.Pos)
	b := basisOn(item.Pos, up)
	if !item.Present {
		p.patch(scene.Ring, b.at(0, 0, -13), b.x.Mul(15), b.y.Mul(15), veil(color, 0.55))
		p.sprite(scene.Disc, item.Pos, 5, glow(color, 0.3))
		return
	}
	if pull > 0 {
		p.pool(f, item.Pos, up.Mul(-1), 24, veil(color, 0.3).Add(glow(color, 0.3)))
	}
	offset := (item.Pos[0] + item.Pos[1]) / 400 // so that a row of them ripples
	b = b.yawed(2*math.Pi*cycle(f.Time, 3*time.Second, offset)).moved(0, 0, 5+2.5*wave(f.Time, 2*time.Second, offset))
	p.lightBy(whiten(p.lightAt(f, item.Pos), 0.6))
	p.itemModel(b, item.Kind)
	if item.Kind == maps.Quad || item.Kind == maps.MegaHealth || item.Kind == maps.Feather {
		p.sprite(scene.Disc, b.origin, 30, glow(color, 0.55))
		p.sprite(scene.Ring, b.origin, 20, glow(color, 0.8))
	}
}

func (p *pen) itemModel(b basis, kind maps.ItemKind) {
	color := ItemColor(kind)
	spec, shell, lamp := rules.SpecOf(kind), paint{color: color}, paint{whiten(color, 0.25), true}
	trim := p.pixelAt(b.origin) < 1.2
	switch {
	case spec.Health > 0:
		p.health(&b, kind, paint{color, true}, trim)
	case kind == maps.Shard:
		p.gem(&b, 3.5, 8, shell)
	case spec.Armour > 0:
		p.vest(&b, kind == maps.RedArmour, shell, lamp, trim)
	case spec.Arms:
		p.weapon(gun{basis: b.pitched(0.25).moved(-4.5, 0, 0), kind: spec.Weapon, size: 1.1, charge: 1})
	case spec.Ammo > 0:
		p.ammunition(&b, spec.Weapon, shell, lamp, trim)
	case kind == maps.Feather:
		p.feather(b, shell, lamp)
	default:
		p.quad(&b, shell, lamp)
	}
}

// feather draws a leaning quill with a row of barbs on each side.
func (p *pen) feather(b basis, shell, lamp paint) {
	b = b.pitched(0.35)
	p.post(&b, 0, -15, 14, round(0.9, 0.4), lamp)
	for i, length := range [...]float64{4.5, 6.5, 6.5, 5, 2.5} {
		z := -8 + 4.4*float64(i)
		for _, side := range [...]float64{-1, 1} {
			p.bar(b.at(side*0.6, 0, z), b.at(side*length, 0, z+5), b.y, section{0.5, 1.7, 0, 0.6}, shell)
		}
	}
}

// gem draws two pyramids, base to base.
func (p *pen) gem(b *basis, radius, height float64, paint paint) {
	p.post(b, 0, 0, height, section{radius, radius, 0, 0.02}, paint)
	p.post(b, 0, 0, -height, section{radius, radius, 0, 0.02}, paint)
}

// health draws a cross. Each size has its own frame, so that colour is not the only sign.
func (p *pen) health(b *basis, kind maps.ItemKind, lamp paint, trim bool) {
	arm := [...]float64{5.5, 8, 9.5, 12}[kind]
	thick := section{0.34 * arm, 0.34 * arm, 0, 1}
	p.post(b, 0, -arm, arm, thick, lamp)
	p.beam(b, thick.width, arm, 0, thick, lamp)
	p.beam(b, -thick.width, -arm, 0, thick, lamp)
	if kind == maps.SmallHealth || !trim {
		return
	}
	tip := section{0.34 * arm, 0.34 * arm, 0, 0.6}
	for _, side := range [...]float64{-1, 1} {
		p.post(b, 0, side*arm, side*(arm+2), tip, steel())
		if kind != maps.Health {
			p.beam(b, side*arm, side*(arm+2), 0, tip, steel())
		}
	}
}

func (p *pen) vest(b *basis, heavy bool, shell, lamp paint, trim bool) {
	p.post(b, 0, 4, -9, section{9.5, 5.5, 0.5, 0.62}, shell)
	p.post(b, 0, 4, 9, section{9.5, 5.5, 0.5, 0.7}, shell)
	pad := section{4, 2.4, 0.6, 0.7}
	if heavy {
		pad = section{5.5, 4, 0.6, 0.7}
	}
	for _, side := range [...]float64{-1, 1} {
		p.bar(b.at(0, side*7.5, 7.5), b.at(0, side*(10+pad.height), 5.5), b.x, pad, steel())
		if trim {
			p.beam(b, side*5, side*6, 2, section{3, 2, 0.6, 0.7}, lamp)
		}
	}
	if trim {
		p.post(b, 0, 9, 10.5, round(3.4, 1), carbon())
		p.post(b, 0, -9, -11.5, section{6.3, 3.8, 0.5, 1}, carbon())
	}
}

// quad draws a crystal with four shards around it.
func (p *pen) quad(b *basis, shell, lamp paint) {
	p.gem(b, 6, 13, shell)
	for i := range 4 {
		shard := b.yawed(float64(i)*math.Pi/2).moved(13, 0, 0)
		p.gem(&shard, 1.5, 6, lamp)
	}
}

// ammunition draws a crate, with the weapon's own kind of round standing in it.
func (p *pen) ammunition(b *basis, weapon rules.Weapon, shell, lamp paint, trim bool) {
	p.post(b, 0, -10, -5, section{5, 8, 0.3, 1}, carbon())
	p.post(b, 0, -5, -1, section{5.3, 8.3, 0.3, 1}, shell)
	rounds := [...]struct {
		count                 int
		radius, height, taper float64
	}{
		rules.Machinegun: {4, 1.2, 5, 0.3}, rules.Shotgun: {3, 1.9, 4, 1}, rules.Grenade: {2, 3.1, 4, 0.6},
		rules.Rocket: {2, 2.6, 10, 0.15}, rules.Lightning: {2, 1.2, 6, 2.2}, rules.Rail: {3, 0.9, 10, 1}, rules.Plasma: {1, 4, 6, 0.8},
	}[weapon]
	if !trim {
		p.post(b, 0, -1, rounds.height-1, section{rounds.radius, 5, 0, 0.7}, lamp)
		return
	}
	for i := range rounds.count {
		x := 14 * ((float64(i)+0.5)/float64(rounds.count) - 0.5)
		p.post(b, x, -1, rounds.height*0.4-1, round(rounds.radius, 1), steel())
		p.post(b, x, rounds.height*0.4-1, rounds.height, round(rounds.radius, rounds.taper), lamp)
	}
}
