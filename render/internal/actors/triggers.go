package actors

import (
	"math"
	"time"

	"hindsight/assets"
	"hindsight/maps"
	"hindsight/render/internal/scene"
)

func padColor() assets.Color { return assets.Color{0.2, 1, 0.7} }

func portalColor() assets.Color { return assets.Color{0.62, 0.42, 1} }

func (p *pen) trigger(t *maps.Trigger, now time.Duration) {
	centre := t.Box.Centre()
	half := t.Box.Max.Sub(centre)
	switch {
	case t.Kind == maps.Pad && p.sink.InView(centre, half.Len()+64):
		p.pad(centre.Sub(vec{0, 0, half[2] - 1}), half, now)
	case t.Kind == maps.Teleporter && p.sink.InView(centre, half.Len()):
		p.portal(centre, half, now)
	case t.Kind == maps.Wind && p.sink.InView(centre, half.Len()):
		p.wind(t, now)
	}
}

// pad draws rings that rise from a glowing floor.
func (p *pen) pad(floor, half vec, now time.Duration) {
	const rings, height = 3, 56
	color, x, y := padColor(), vec{half[0], 0, 0}, vec{0, half[1], 0}
	p.patch(scene.Disc, floor, x, y, glow(color, 0.8))
	for i := range rings {
		age := cycle(now, 1100*time.Millisecond, float64(i)/rings)
		size, strength := 1-0.35*age, (1-age)*min(1, 8*age)
		p.patch(scene.Ring, floor.Add(vec{0, 0, height * age}), x.Mul(size), y.Mul(size),
			veil(color, 0.6*strength).Add(glow(color, 0.6*strength)))
	}
}

// portal draws rings that fall into the middle of the box's broad side, and motes that circle it.
func (p *pen) portal(centre, half vec, now time.Duration) {
	const rings, motes = 3, 8
	color, across, up := portalColor(), vec{half[0], 0, 0}, vec{0, 0, half[2]}
	switch {
	case half[1] > 1.3*half[0]:
		across = vec{0, half[1], 0}
	case half[0] <= 1.3*half[1]: // a booth has no broad side
		across = basisAlong(centre, p.camera.x).y.Mul(half[0])
	}
	p.patch(scene.Disc, centre, across.Mul(1.2), up.Mul(1.2), veil(color.Mul(0.6), 0.9).Add(glow(color, 0.4)))
	for i := range rings {
		age := cycle(now, 1800*time.Millisecond, float64(i)/rings)
		p.patch(scene.Ring, centre, across.Mul(1-age), up.Mul(1-age), glow(whiten(color, 0.3), min(1, 4*age)))
	}
	for i := range motes {
		sin, cos := math.Sincos(2 * math.Pi * cycle(now, 4*time.Second, float64(i)/motes))
		p.patch(scene.Disc, centre.Add(across.Mul(0.85*cos)).Add(up.Mul(0.85*sin)),
			across.Normalize().Mul(4), vec{0, 0, 4}, glow(whiten(color, 0.7), 1.3))
	}
}
