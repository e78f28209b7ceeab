package actors

import (
	"time"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// pool lays a shadow or a light on the ground below a point, fainter the higher that is.
func (p *pen) pool(f *frame.Frame, from, down vec, radius float64, color scene.Color) {
	const reach = 160
	if !p.sink.InView(from.Add(down.Mul(reach/2)), reach/2+radius) {
		return
	}
	hit := f.Trace(from, from.Add(down.Mul(reach)), physics.Hull{}, physics.Solid)
	if !hit.Hit() || hit.AllSolid {
		return
	}
	ground := basisAlong(hit.End, hit.Normal)
	p.patch(scene.Disc, hit.End, ground.y.Mul(radius), ground.z.Mul(radius), color.Mul(float32(1-hit.Fraction)))
}

// aura surrounds the holder of the quad.
func (p *pen) aura(root *basis, now time.Duration) {
	color := ItemColor(maps.Quad)
	behind := root.at(0, 0, 4).Add(p.camera.x.Mul(18))
	p.patch(scene.Disc, behind, p.camera.y.Mul(38), p.camera.z.Mul(52), veil(color, 0.7).Add(glow(color, 0.6)))
	age := cycle(now, 900*time.Millisecond, 0)
	p.patch(scene.Ring, root.at(0, 0, soles+60*age), root.x.Mul(27), root.y.Mul(27), glow(whiten(color, 0.3), 5*age*(1-age)))
}

// exhaust draws the two jets on the back of a flying player. They grow with speed.
func (p *pen) exhaust(who *frame.Player, m *motion, color assets.Color, now time.Duration) {
	chest := m.pose(who, now).chest
	length := 12 + 16*m.pace.Len() + 2*wave(now, 90*time.Millisecond, 0)
	for _, side := range [...]float64{-3, 3} {
		nozzle := chest.at(-8, side, 9)
		p.ribbon(scene.Disc, nozzle, chest.at(-8-0.7*length, side, 9-0.7*length), 3, 0.4, glow(whiten(color, 0.4), 1.2))
		p.sprite(scene.Disc, nozzle, 5, glow(whiten(color, 0.7), 1))
	}
}

// chevron points down at a teammate. It keeps a size that can be read from afar.
func (p *pen) chevron(tip vec, color assets.Color) {
	sign, size := p.camera, max(4, 7*p.pixelAt(tip))
	sign.origin = tip
	for layer, fill := range [...]assets.Color{{1, 1, 1}, color} {
		inset := 0.28 * size * float64(layer)
		for i, at := range [...][2]float64{{0, 1.6 * inset}, {size - 1.7*inset, 1.5*size - inset}, {1.7*inset - size, 1.5*size - inset}} {
			p.corners[i] = scene.Corner{Pos: sign.at(0, at[0], at[1]), Color: veil(fill, 1)}
		}
		p.sink.Add(scene.Flat, p.corners[:3])
	}
}

// phoneJack draws an empty telephone socket, facing the camera.
func (p *pen) phoneJack(at vec) {
	sign := p.camera
	sign.origin = at
	plate, hole, pin := assets.Color{1, 0.8, 0.15}, assets.Color{0.05, 0.05, 0.07}, assets.Color{1, 1, 1}
	for layer, part := range [...]struct {
		y, z, width, height float64
		color               assets.Color
	}{
		{0, 0, 9, 9, hole}, {0, 0, 8, 8, plate},
		{0, 2, 6, 3.5, hole}, {0, -2.5, 3.6, 1.2, hole}, {0, -4.6, 1.8, 1.2, hole},
		{-3.6, 3.8, 0.6, 1.7, pin}, {-1.2, 3.8, 0.6, 1.7, pin}, {1.2, 3.8, 0.6, 1.7, pin}, {3.6, 3.8, 0.6, 1.7, pin},
	} {
		p.patch(scene.Flat, sign.at(-0.01*float64(layer), part.y, part.z), sign.y.Mul(part.width), sign.z.Mul(part.height), veil(part.color, 1))
	}
}
