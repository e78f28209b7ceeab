package actors

import (
	"math"
	"time"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

func white() assets.Color { return assets.Color{1, 1, 1} }

// decoration draws a model that stands against the gravity where it is.
func (p *pen) decoration(d *maps.Decoration, f *frame.Frame) {
	up, _ := upAt(f, d.Pos)
	b := basisOn(d.Pos, up).yawed(d.Yaw.Radians())
	middle, reach := d.Pos, 34.0
	switch d.Model {
	case maps.Shaft, maps.Banner:
		middle, reach = b.at(0, 0, -48*d.Scale), 56
	case maps.Robot, maps.Crystal, maps.Fern:
		middle = b.at(0, 0, 24*d.Scale)
	}
	if !p.sink.InView(middle, reach*d.Scale) {
		return
	}
	p.lightBy(p.lightAt(f, middle))
	p.finish = finish{d.Pos, d.Scale - 1, true, white().Sub(d.Color), 1 - d.Alpha, d.Additive, d.Fullbright}
	p.model(b, d, f.Time)
	p.finish = finish{}
}

func (p *pen) model(b basis, d *maps.Decoration, now time.Duration) {
	sprite := p.finish.shade(veil(white(), 1))
	switch d.Model {
	case maps.Halo:
		p.sprite(scene.Disc, b.origin, 32*d.Scale, sprite)
	case maps.Ring:
		p.patch(scene.Ring, b.origin, b.x.Mul(32*d.Scale), b.y.Mul(32*d.Scale), sprite)
	case maps.Shaft:
		p.shaft(&b, d.Scale, sprite)
	case maps.Banner:
		p.banner(&b)
	case maps.Crystal:
		for i, height := range [...]float64{44, 26, 20, 30} {
			spike := b.yawed(2.2*float64(i)).moved(-5*min(1, float64(i)), 0, 0).pitched(0.45 * min(1, float64(i)))
			p.post(&spike, 0, 0, 0.75*height, section{height / 12, height / 12, 0, 1.4}, paint{color: white()})
			p.post(&spike, 0, 0.75*height, height, section{1.4 * height / 12, 1.4 * height / 12, 0, 0.02}, paint{color: white()})
		}
	case maps.Fern:
		p.fern(&b, now)
	case maps.Robot:
		var still motion
		s := still.poseOn(b.moved(0, 0, -soles), 0, now)
		p.assemble(&s, &frame.Player{Pos: b.origin, Weapon: rules.Rail}, &still, livery{paint{color: white()}, paint{white(), true}, trooper})
	default:
		p.itemModel(b, maps.ItemKind(d.Model))
	}
}

// shaft draws a beam of light that fades as it falls.
func (p *pen) shaft(b *basis, scale float64, color scene.Color) {
	foot := b.at(0, 0, -96*scale)
	side := physics.Normalize(b.z.Cross(b.origin.Sub(p.camera.origin))).Mul(scale)
	p.corners[0] = scene.Corner{Pos: b.origin.Sub(side.Mul(18)), V: -1, Color: color}
	p.corners[1] = scene.Corner{Pos: foot.Sub(side.Mul(18)), U: 1, V: -1, Color: color}
	p.corners[2] = scene.Corner{Pos: foot.Add(side.Mul(18)), U: 1, V: 1, Color: color}
	p.corners[3] = scene.Corner{Pos: b.origin.Add(side.Mul(18)), V: 1, Color: color}
	p.sink.Add(scene.Disc, p.corners[:4])
}

// banner draws a cloth with a pointed end and a dark diamond, hanging from a rod.
func (p *pen) banner(b *basis) {
	cloth := paint{color: white().Mul(0.9)}
	p.bar(b.at(1, -20, 0), b.at(1, 20, 0), b.x, section{1, 1.2, 0, 1}, carbon())
	for _, side := range [...]float64{-1, 1} {
		x := 1 + 0.2*side
		p.facet(&cloth, b.at(x, -16*side, -1.2), b.at(x, -16*side, -78), b.at(x, 0, -96), b.at(x, 16*side, -78), b.at(x, 16*side, -1.2))
		emblem, front := carbon(), x+0.2*side
		p.facet(&emblem, b.at(front, 0, -18), b.at(front, -10*side, -36), b.at(front, 0, -54), b.at(front, 10*side, -36))
	}
}

// fern draws leaves that arch outwards and sway.
func (p *pen) fern(b *basis, now time.Duration) {
	const leaves = 7
	for i := range leaves {
		leaf, rise := b.yawed(2*math.Pi*float64(i)/leaves), 24+7*float64(i%3)+wave(now, 3*time.Second, float64(i)/leaves)
		green := paint{color: assets.Color{0.2, 0.36 + 0.07*float32(i%3), 0.22}}
		left, right := leaf.at(12, 5, rise), leaf.at(12, -5, rise)
		for _, tip := range [...]vec{leaf.at(1, 0, 0), leaf.at(28, 0, rise-3)} {
			p.facet(&green, tip, left, right)
			p.facet(&green, tip, right, left)
		}
	}
}
