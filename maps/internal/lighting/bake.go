// Package lighting bakes a level's light: a lightmap for its faces, and a grid of probes for models.
//
// Bake lays the faces out in the lightmap (charts.go), and then works out the light at each
// texel and probe (lighting.go) by casting rays through the BSP tree (tracer.go).
package lighting

import (
	"image"
	"math"
	"sync/atomic"

	"hindsight/assets"
	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/parallel"
	"hindsight/physics"
)

// Overbright is the light that a lightmap value of 255 stands for.
const Overbright = 2

// Pose is a place of a mover.
type Pose struct {
	Turn physics.Quat
	// ToWorld returns where a point of the mover at phase 0 is in this pose.
	ToWorld func(physics.Vec) physics.Vec
}

func atRest() Pose {
	// Adding zero turns -0 into 0, as the pose of a mover does.
	return Pose{Turn: physics.Quat{W: 1}, ToWorld: func(p physics.Vec) physics.Vec { return p.Add(physics.Vec{}) }}
}

// Bake returns the lightmap and the probes of a scenery, and gives each lit vertex its place in the lightmap.
// A mover's light is the mean over its poses. Progress gets shares from 0 to 1, on any goroutine.
//
// Each texel casts few rays, but the nine texels of any
// 3x3 block cast different ones. A 3x3 blur then gives each the rays of all
// nine, and no noise.
func Bake(l *level.Level, s *compile.Scenery, moverPoses [][]Pose, progress func(done float64)) (*image.RGBA, Grid) {
	charts := chartsOf(s, moverPoses)
	lightmap := layOut(charts)
	lighting := newLighting(l, s)
	if l.Seeds != nil { // it was imported, and its lamps were set for another game
		lighting.expose(charts)
	}
	total, done := 0, atomic.Int64{}
	for _, c := range charts {
		total += c.rect.Dx() * c.rect.Dy()
	}
	parallel.For(len(charts), func(i int) {
		c := charts[i]
		texels := c.texels()
		for _, pose := range c.poses {
			c.shine(texels, lighting, pose)
		}
		c.store(texels, lightmap, l.Ambient)
		progress(float64(done.Add(int64(len(texels)))) / float64(total))
	})
	space := l.RoomBounds()
	if l.Seeds != nil && s.Root >= 0 && s.Nodes[s.Root].Bounds.Overlaps(space) {
		space = s.Nodes[s.Root].Bounds
	}
	return lightmap, lighting.probes(space)
}

type texel struct {
	sample physics.Vec  // where its light is taken, in the chart's pixels
	gap    float64      // from its centre to there; infinite if no face needs it
	light  assets.Color // the sum of its samples
	count  float32      // of samples, which are taken only in open space
}

// texels finds a sample point for each texel that a face needs. A texel beside
// a face takes the face's nearest point, since its own may be inside a wall.
func (c *chart) texels() []texel {
	const reach = 1.5 // texels; the bilinear filter reads this far
	w, h := c.rect.Dx(), c.rect.Dy()
	texels := make([]texel, w*h)
	for i := range texels {
		texels[i].gap = math.Inf(1)
	}
	for _, f := range c.faces {
		outline := f.Polygon()
		for i, p := range outline {
			outline[i] = c.pixel(p)
		}
		b, centre := outline.Bounds().Grow(1), outline.Centre()
		for y := max(0, int(b.Min[1])); y <= min(h-1, int(b.Max[1])); y++ {
			for x := max(0, int(b.Min[0])); x <= min(w-1, int(b.Max[0])); x++ {
				at := physics.Vec{float64(x), float64(y), 0}
				p := nearestWithin(outline, centre, at)
				if t, gap := &texels[y*w+x], p.Sub(at).Len(); gap < min(reach, t.gap) {
					t.sample, t.gap = p, gap
				}
			}
		}
	}
	return texels
}

// nearestWithin returns the point of a chart's polygon that is nearest to p, kept a little off its edges.
func nearestWithin(outline geom.Polygon, centre, p physics.Vec) physics.Vec {
	const inset = 0.02
	nearest, least := p, math.Inf(1)
	for i, a := range outline {
		b := outline.At(i + 1)
		// The chart's y runs down, so the inside is to the right of an edge.
		if (b[0]-a[0])*(p[1]-a[1])-(b[1]-a[1])*(p[0]-a[0]) < -1e-6 {
			continue
		}
		if q := nearestOnLine(a, b, p); q.Sub(p).LenSqr() < least {
			nearest, least = q, q.Sub(p).LenSqr()
		}
	}
	if math.IsInf(least, 1) {
		return p
	}
	inwards := centre.Sub(nearest)
	return physics.MulAdd(nearest, min(1, inset/inwards.Len()), inwards)
}

func nearestOnLine(a, b, p physics.Vec) physics.Vec {
	if a == b {
		return a
	}
	line := b.Sub(a)
	return physics.MulAdd(a, max(0, min(1, p.Sub(a).Dot(line)/line.Dot(line))), line)
}

func (c *chart) shine(texels []texel, lighting *lighting, pose Pose) {
	const lift = 0.25 // u off the surface, so that rays do not start in it
	w := c.rect.Dx()
	spot := lighting.spotOn(c, pose)
	for i := range texels {
		if t := &texels[i]; !math.IsInf(t.gap, 1) {
			p := pose.ToWorld(physics.MulAdd(c.point(t.sample), lift, c.plane.Normal))
			if lighting.tracer.open(p) {
				t.light, t.count = t.light.Add(lighting.onSurface(p, spot, i%w%3+i/w%3*3)), t.count+1
			}
		}
	}
}

// store blurs the texels into the lightmap. Where none has a sample, it stores unlit.
func (c *chart) store(texels []texel, lightmap *image.RGBA, unlit assets.Color) {
	w, h := c.rect.Dx(), c.rect.Dy()
	for i := range texels {
		var sum assets.Color
		var count float32
		x, y := i%w, i/w
		for j := max(0, y-1); j <= min(h-1, y+1); j++ {
			for k := max(0, x-1); k <= min(w-1, x+1); k++ {
				t := &texels[j*w+k]
				sum, count = sum.Add(t.light), count+t.count
			}
		}
		if count == 0 {
			sum = unlit
		}
		pixel := lightmap.Pix[lightmap.PixOffset(c.rect.Min.X+x, c.rect.Min.Y+y):]
		for channel, v := range softLimit(sum.Mul(1 / max(count, 1))) {
			pixel[channel] = byte(v*255/Overbright + 0.5)
		}
	}
}

// softLimit bends strong light towards Overbright. It keeps the hue, which
// clipping each channel would wash out.
func softLimit(c assets.Color) assets.Color {
	const room = Overbright - 1
	peak := max(c[0], c[1], c[2])
	if over := peak - 1; over > 0 {
		return c.Mul((1 + room*over/(room+over)) / peak)
	}
	return c
}
