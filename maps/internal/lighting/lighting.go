package lighting

import (
	"math"

	"hindsight/assets"
	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/parallel"
	"hindsight/physics"
)

const (
	phases       = 9    // sets of rays: one for each texel of a 3x3 block
	raysPerPhase = 4    // into the sky and at nearby walls
	shadeReach   = 128  // u; a wall nearer than this dims the ambient light
	sunSize      = 0.02 // radians; the larger, the softer its shadows
	maxShadows   = 16   // rays to lamps from one point; further lamps cast no shadow there
	skyDistance  = 4 * level.MaxCoordinate
)

// lighting answers how much light reaches a point.
type lighting struct {
	*level.Level
	tracer *tracer
	lamps  *geom.Index
	gain   float32             // of all lamps
	jitter [phases]physics.Vec // spread over a ball of radius 1
}

func newLighting(l *level.Level, s *compile.Scenery) *lighting {
	boxes := make([]physics.Bounds, len(l.Lights))
	for i, lamp := range l.Lights {
		boxes[i] = geom.Polygon{lamp.From, lamp.To}.Bounds().Grow(lamp.Radius)
	}
	g := &lighting{Level: l, tracer: newTracer(s), lamps: geom.NewIndex(boxes), gain: 1}
	for i := range g.jitter {
		g.jitter[i] = spiral(i, 1-(2*float64(i)+1)/phases)
	}
	return g
}

// spiral returns direction i of a sequence that spreads evenly about Z, at height z.
func spiral(i int, z float64) physics.Vec {
	sin, cos := math.Sincos(2 * math.Pi * math.Phi * float64(i))
	r := math.Sqrt(1 - z*z)
	return physics.Vec{r * cos, r * sin, z}
}

// spot holds what the texels of one chart share for lighting.
type spot struct {
	normal physics.Vec
	lamps  []int
	rays   [phases * raysPerPhase]physics.Vec // denser towards the normal, as light counts for more there
}

func (g *lighting) spotOn(c *chart, pose Pose) *spot {
	w, h := float64(c.rect.Dx()), float64(c.rect.Dy())
	corners := geom.Polygon{c.point(physics.Vec{}), c.point(physics.Vec{w}), c.point(physics.Vec{0, h}), c.point(physics.Vec{w, h})}
	for i, p := range corners {
		corners[i] = pose.ToWorld(p)
	}
	s := &spot{normal: physics.Rotate(pose.Turn, c.plane.Normal), lamps: g.lamps.Touching(corners.Bounds())}
	for i := range s.rays {
		d := spiral(i, math.Sqrt(1-(float64(i)+0.5)/float64(len(s.rays))))
		s.rays[i] = physics.Rotate(pose.Turn, c.right.Mul(d[0]).Add(c.down.Mul(d[1])).Add(c.plane.Normal.Mul(d[2])))
	}
	return s
}

func (g *lighting) onSurface(p physics.Vec, s *spot, phase int) assets.Color {
	var sum assets.Color
	for i := phase; i < len(s.rays); i += phases {
		sum = sum.Add(g.around(p, s.rays[i]))
	}
	// Walls that face different ways differ a little even in the shade, which keeps corners readable.
	tilt := 0.92 + 0.08*s.normal[2] + 0.07*math.Abs(s.normal[0])
	return sum.Mul(float32(tilt / raysPerPhase)).Add(g.direct(p, s.lamps, g.jitter[phase], shareOn(s.normal)))
}

// shareOn returns how much of the light from a direction counts on a surface.
func shareOn(normal physics.Vec) func(toLight physics.Vec) float64 {
	return func(toLight physics.Vec) float64 {
		if cos := normal.Dot(toLight); cos > 0 {
			return 0.25 + 0.75*cos // more than Lambert's at a graze, standing in for bounced light
		}
		return 0
	}
}

// around returns the ambient and sky light that comes from one direction.
func (g *lighting) around(p, direction physics.Vec) assets.Color {
	const darkest = 0.2
	distance, sky := g.tracer.cast(p, direction, g.tracer.worthTracing(p, direction, shadeReach))
	if sky {
		return g.Ambient.Add(g.SkyLight)
	}
	return g.Ambient.Mul(float32(darkest + (1-darkest)*min(1, distance/shadeReach)))
}

// direct returns the light of the sun and the lamps. Share says how much of the
// light from a direction counts.
func (g *lighting) direct(p physics.Vec, lamps []int, jitter physics.Vec, share func(toLight physics.Vec) float64) (sum assets.Color) {
	if k := share(g.Sky.ToSun); k > 0 && g.Sky.Sun != (assets.Color{}) {
		toSun := physics.MulAdd(g.Sky.ToSun, sunSize, jitter)
		if _, sky := g.tracer.cast(p, toSun, g.tracer.worthTracing(p, toSun, 0)); sky {
			sum = g.Sky.Sun.Mul(float32(k))
		}
	}
	shadows := 0
	for _, i := range lamps {
		lamp := &g.Lights[i]
		path := nearestOnLine(lamp.From, lamp.To, p).Sub(p)
		distance := max(path.Len(), 1e-6)
		if distance >= lamp.Radius {
			continue
		}
		fade := 1 - distance/lamp.Radius
		k := fade * fade * share(path.Mul(1/distance))
		if k < 1.0/512 {
			continue
		}
		shadows++
		if shadows > maxShadows || g.reaches(p, physics.MulAdd(path, level.LampSize, jitter)) {
			sum = sum.Add(lamp.Color.Mul(g.gain * float32(k)))
		}
	}
	return sum
}

// reaches is the shadow test. It ignores the last stretch of the ray, so that a lamp may touch its fitting.
func (g *lighting) reaches(p, path physics.Vec) bool {
	end := 1 - level.LampSize/path.Len()
	if end <= 0 {
		return true
	}
	t, _ := g.tracer.cast(p, path, end)
	return t >= end
}

// probes samples the light for models.
func (g *lighting) probes(b physics.Bounds) Grid {
	const finestStep, mostProbes = 64, 1 << 15
	size := b.Max.Sub(b.Min)
	var grid Grid
	for step := float64(finestStep); ; step *= 1.25 {
		grid.Step = physics.Vec{step, step, step}
		for axis := range 3 {
			grid.Size[axis] = max(1, int(math.Ceil(size[axis]/step)))
			grid.Origin[axis] = b.Min[axis] + (size[axis]-step*float64(grid.Size[axis]-1))/2
		}
		if grid.Size[0]*grid.Size[1]*grid.Size[2] <= mostProbes {
			break
		}
	}
	w, h := grid.Size[0], grid.Size[1]
	grid.Cells = make([]Probe, w*h*grid.Size[2])
	parallel.For(len(grid.Cells), func(i int) {
		p := physics.MulAdd(grid.Origin, grid.Step[0], physics.Vec{float64(i % w), float64(i / w % h), float64(i / w / h)})
		if g.tracer.open(p) {
			grid.Cells[i] = Probe{g.inAir(p), true}
		}
	})
	return grid
}

func (g *lighting) inAir(p physics.Vec) assets.Color {
	var sum assets.Color
	for _, direction := range g.jitter {
		direction[2] = math.Abs(direction[2]) // a player must not be darker for standing on the floor
		sum = sum.Add(g.around(p, direction))
	}
	lamps := g.lamps.Touching(physics.Bounds{Min: p, Max: p})
	return softLimit(sum.Mul(1.0 / phases).Add(g.direct(p, lamps, physics.Vec{}, func(physics.Vec) float64 { return 0.75 })))
}
