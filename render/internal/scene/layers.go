package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"hindsight/assets"
	"hindsight/physics"
)

// layered is what a face with layers has besides.
type layered struct {
	layers    []layer
	bare, sky bool
	normal    physics.Vec
	tiles     mgl32.Vec2 // that cornersOf took off
}

type layer struct {
	assets.Layer
	frames []source
}

// The styles of a layer. layer.kage has the same numbers.
const (
	tiled Style = iota
	clamped
	onScreen // its coordinates are blended with no perspective
)

func layersOf(m assets.Material, atlas *Atlas) (layers []layer) {
	for _, from := range m.Layers {
		l := layer{Layer: from}
		for _, frame := range from.Frames {
			l.frames = append(l.frames, atlas.source(atlas.frames[frame.Name]))
		}
		if l.frames != nil {
			layers = append(layers, l)
		}
	}
	return layers
}

// drawLayers draws the layers of the current polygon, the top one first, and leaves that as it was.
func (b *Builder) drawLayers(f *face) {
	b.whole = append(b.whole[:0], b.poly...)
	for i := range slices.Backward(f.layered.layers) {
		l := &f.layered.layers[i]
		how := paint{shader: LayerShader, source: l.frames[int(math.Abs(b.now*float64(l.Rate)))%len(l.frames)]}
		how.multiplies, how.opaque = l.Multiplies, f.opaque // so that it is grown as what lies under it is
		switch l.Mapping {
		case assets.SkyBox: // it is the last, and nothing is drawn under it
			b.drawBox(l.frames)
		case assets.Clouds:
			b.drawClouds(l, how)
		default:
			b.drawLayer(l, f.layered, how)
		}
		b.poly = append(b.poly[:0], b.whole...)
	}
}

func (b *Builder) drawLayer(l *layer, on *layered, how paint) {
	strength := min(1, valueOf(l.Pulse, b.now))
	if strength <= 0 {
		return
	}
	if l.Lit {
		how.shader = LitLayerShader
	}
	motion, mirror := l.motionAt(b.now), [2]plane{}
	switch l.Mapping {
	case assets.Clamped:
		how.style = clamped
	case assets.Mirrored:
		how.style = onScreen
		for i, axis := range [...]physics.Vec{{0, 0.5, 0}, {0, 0, -0.5}} {
			mirror[i] = b.lens.along(axis.Sub(on.normal.Mul(2 * axis.Dot(on.normal))))
		}
	}
	for i := range b.poly {
		v := &b.poly[i]
		at, scale := mgl32.Vec3{v.u + on.tiles[0], v.v + on.tiles[1], 1}, float32(1)
		if how.style == onScreen {
			at[0], at[1], scale = float32(0.5+mirror[0].at(v)/v.w), float32(0.5+mirror[1].at(v)/v.w), float32(v.w)
		}
		v.u, v.v = motion[0].Dot(at)*scale, motion[1].Dot(at)*scale
		if v.color[3] = strength; l.Fades {
			v.color[3] *= 1 - v.color[2]
		}
	}
	b.mesh.add(b.poly, b.points, how)
}

func (b *Builder) drawClouds(l *layer, how paint) {
	const zenith = math.Pi / 2 // in tiles, both ways
	how.shader = CloudShader
	motion, strength := l.motionAt(b.now), max(0, min(1, valueOf(l.Pulse, b.now)))
	b.aimAtSky()
	for i := range b.poly {
		v := &b.poly[i]
		v.u, v.v, v.color[3] = motion[0].Dot(mgl32.Vec3{zenith, zenith, 1}), motion[1].Dot(mgl32.Vec3{zenith, zenith, 1}), strength
	}
	vertices := b.mesh.add(b.poly, b.points, how)
	for i := range vertices {
		vertices[i].Custom3 = (l.Scale[0] + l.Scale[1]) / 2
	}
}

// motionAt returns the rows of the matrix that takes a face's texture coordinates, and a 1, to the layer's.
func (l *layer) motionAt(now float64) (rows [2]mgl32.Vec3) {
	const leastStretch = 0.01
	sin, cos, shrink := 0.0, 1.0, float32(1)
	if l.Spin != 0 {
		sin, cos = math.Sincos(-2 * math.Pi * float64(l.Spin) * now)
	}
	if stretch := valueOf(l.Stretch, now); stretch > leastStretch || stretch < -leastStretch {
		shrink = 1 / stretch
	}
	for i, turn := range [...]mgl32.Vec2{{float32(cos), float32(-sin)}, {float32(sin), float32(cos)}} {
		turn = turn.Mul(shrink)
		scrolled := float64(l.Scroll[i]) * now
		rows[i] = mgl32.Vec3{turn[0], turn[1], (1 - turn[0] - turn[1]) / 2}.Mul(l.Scale[i])
		rows[i][2] += float32(scrolled - math.Floor(scrolled))
	}
	return rows
}

func valueOf(w assets.Wave, now float64) float32 {
	if w.Form == assets.Steady {
		return 1
	}
	turns := float64(w.Phase) + now*float64(w.Hertz)
	height := turns - math.Floor(turns)
	switch w.Form {
	case assets.Sine:
		height = math.Sin(2 * math.Pi * height)
	case assets.Square:
		height = math.Copysign(1, 0.5-height)
	case assets.Falling:
		height = 1 - height
	}
	return w.Base + w.Swing*float32(height)
}
