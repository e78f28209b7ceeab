package actors

import (
	"math"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

type vec = physics.Vec

// basis is a place and its axes: ahead, left and up.
type basis struct{ origin, x, y, z vec }

func basisOf(origin vec, q physics.Quat) basis {
	return basis{origin, q.Rotate(vec{1, 0, 0}), q.Rotate(vec{0, 1, 0}), q.Rotate(vec{0, 0, 1})}
}

// basisAlong has its x axis along a unit direction.
func basisAlong(origin, x vec) basis {
	y := physics.Normalize(vec{-x[1], x[0], 0})
	if y == (vec{}) {
		y = vec{0, 1, 0}
	}
	return basis{origin, x, y, x.Cross(y)}
}

func (b *basis) at(x, y, z float64) vec {
	return vec{
		b.origin[0] + x*b.x[0] + y*b.y[0] + z*b.z[0],
		b.origin[1] + x*b.x[1] + y*b.y[1] + z*b.z[1],
		b.origin[2] + x*b.x[2] + y*b.y[2] + z*b.z[2],
	}
}

func (b basis) moved(x, y, z float64) basis {
	b.origin = b.at(x, y, z)
	return b
}

// yawed turns left.
func (b basis) yawed(radians float64) basis {
	b.x, b.y = turn(b.x, b.y, radians)
	return b
}

// pitched turns up.
func (b basis) pitched(radians float64) basis {
	b.x, b.z = turn(b.x, b.z, radians)
	return b
}

func turn(a, b vec, radians float64) (vec, vec) {
	sin, cos := math.Sincos(radians)
	return a.Mul(cos).Add(b.Mul(sin)), b.Mul(cos).Sub(a.Mul(sin))
}

// finish changes a whole model as it is drawn. The zero value changes nothing.
type finish struct {
	about      vec
	growth     float64      // 1 doubles the size
	tinted     bool         // the fields below may be set
	dye        assets.Color // the share of each colour that is taken away
	clearness  float32
	additive   bool
	fullbright bool
}

func (f *finish) place(at vec) vec { return at.Add(at.Sub(f.about).Mul(f.growth)) }

func (f *finish) shade(c scene.Color) scene.Color {
	for i, share := range f.dye {
		c[i] *= 1 - share
	}
	if f.additive {
		c[3] = 0
	}
	return c.Mul(1 - f.clearness)
}

// upAt returns the direction against gravity, and its strength as a share of the usual.
func upAt(f *frame.Frame, pos vec) (vec, float64) {
	if f.Map == nil {
		return vec{0, 0, 1}, 1
	}
	pull := f.Map.PullAt(pos)
	return pull.Up, pull.Strength
}

// basisOn has its z axis along a unit direction.
func basisOn(origin, up vec) basis {
	b := basisAlong(origin, up)
	return basis{origin, b.z.Mul(-1), b.y, up}
}

// pen draws shapes for one view.
type pen struct {
	sink    Sink
	camera  basis
	focal   float64
	rows    float64      // the picture's height in pixels
	light   assets.Color // on the model at hand
	key     vec          // the direction of its brightest side
	grain   float64      // the size of a pixel on the robot at hand, in u
	finish  finish
	look    Look
	skin    brightSkin // on the body at hand
	rim     rim        // of the bar at hand
	lights  []scene.Light
	slope   slope // of the light on the weapon at hand
	placed  [8]vec
	corners [8]scene.Corner
}

func (p *pen) begin(to Sink, view scene.View) {
	p.rows = float64(view.Height)
	p.sink, p.camera, p.focal = to, basisOf(view.Eye, view.Orient.Normalize()), view.Focal()
}

// lightBy sets the light on the next models. It is never so dark that a player could hide.
func (p *pen) lightBy(light assets.Color) {
	for i, v := range light {
		p.light[i] = 0.55 + 0.55*min(v, 1.8)
	}
	p.key = p.camera.at(-0.45, 0.4, 0.8).Sub(p.camera.origin)
}

// lightAt returns the map's light at a point, with that of shots and blasts.
func (p *pen) lightAt(f *frame.Frame, pos vec) assets.Color {
	light := f.Map.Scenery().LightAt(pos)
	for i := range p.lights {
		light = light.Add(p.lights[i].At(pos))
	}
	return light
}

// pixelAt returns the size in u of a pixel that shows pos.
func (p *pen) pixelAt(pos vec) float64 { return pos.Sub(p.camera.origin).Len() / p.focal }

// glow returns a colour that adds light.
func glow(c assets.Color, strength float64) scene.Color { return c.Mul(float32(strength)).Vec4(0) }

// veil returns a colour that hides what is behind it, as far as it is opaque.
func veil(c assets.Color, opacity float64) scene.Color { return c.Vec4(1).Mul(float32(opacity)) }

// patch draws a parallelogram that reaches u and v each way from its centre.
func (p *pen) patch(style scene.Style, centre, u, v vec, color scene.Color) {
	for i, at := range [...][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		p.corners[i] = scene.Corner{Pos: centre.Add(u.Mul(at[0])).Add(v.Mul(at[1])), U: float32(at[0]), V: float32(at[1]), Color: color}
	}
	p.sink.Add(style, p.corners[:4])
}

// sprite draws a round shape that faces the camera.
func (p *pen) sprite(style scene.Style, centre vec, radius float64, color scene.Color) {
	if p.sink.InView(centre, radius) {
		p.patch(style, centre, p.camera.y.Mul(radius), p.camera.z.Mul(radius), color)
	}
}

// ribbon draws a strip from a to b that faces the camera, given half its width at each end.
func (p *pen) ribbon(style scene.Style, a, b vec, halfA, halfB float64, color scene.Color) {
	side := physics.Normalize(b.Sub(a).Cross(a.Sub(p.camera.origin)))
	p.corners[0] = scene.Corner{Pos: a.Sub(side.Mul(halfA)), V: -1, Color: color}
	p.corners[1] = scene.Corner{Pos: b.Sub(side.Mul(halfB)), V: -1, Color: color}
	p.corners[2] = scene.Corner{Pos: b.Add(side.Mul(halfB)), V: 1, Color: color}
	p.corners[3] = scene.Corner{Pos: a.Add(side.Mul(halfA)), V: 1, Color: color}
	p.sink.Add(style, p.corners[:4])
}

// line draws a line that is about that many pixels wide along all its length.
func (p *pen) line(a, b vec, pixels float64, color scene.Color) {
	const nearest = 1
	depthA, depthB := a.Sub(p.camera.origin).Dot(p.camera.x), b.Sub(p.camera.origin).Dot(p.camera.x)
	if depthA > depthB {
		a, b, depthA, depthB = b, a, depthB, depthA
	}
	if depthB <= nearest {
		return
	}
	if depthA < nearest {
		a, depthA = physics.Lerp(a, b, (nearest-depthA)/(depthB-depthA)), nearest
	}
	half := pixels / 2 / p.focal
	p.ribbon(scene.Flat, a, b, depthA*half, depthB*half, color)
}
