package actors

import (
	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// splashOn starts a splash where a line from the air enters a liquid, and reports whether it does.
func (s *Stage) splashOn(from, to vec, size float64, f *frame.Frame) bool {
	if f.Map == nil {
		return false
	}
	hit := f.Map.Solid.Trace(from, to, physics.Hull{}, physics.MaskLiquid)
	if !hit.Hit() || hit.StartSolid {
		return false
	}
	s.begin(splashEffect, 650, effect{pos: hit.End, normal: hit.Normal, color: spray(hit.Contents), size: size})
	return true
}

func spray(liquid physics.Contents) assets.Color {
	switch {
	case liquid&physics.Lava != 0:
		return flame()
	case liquid&physics.Slime != 0:
		return assets.Color{0.6, 1, 0.3}
	}
	return assets.Color{0.8, 0.92, 1}
}

// splash draws rings that spread, and drops that are thrown up and fall back.
func (e *effect) splash(p *pen, age float64) {
	const drops = 10
	color := veil(e.color, 0.8*(1-age))
	e.ripple(p, (14+44*age)*e.size, color)
	e.ripple(p, (6+26*age)*e.size, color)
	surface := basisAlong(e.pos, e.normal)
	for i := range int(drops * e.size) {
		way := e.scatter(i).Mul((10 + 30*age) * e.size)
		p.sprite(scene.Disc, surface.at((110+2*way[2])*age*(1-age)*(0.3+0.7*e.size), way[0], way[1]), 1+2*e.size, color)
	}
}
