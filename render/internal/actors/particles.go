package actors

import (
	"math"
	"time"

	"hindsight/assets"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// age runs from 0 to 1.
func (e *effect) age(now time.Duration) float64 { return float64(now-e.start) / float64(e.life) }

func (e *effect) draw(p *pen, now time.Duration) {
	age := e.age(now)
	switch e.kind {
	case trailEffect:
		e.trail(p, age)
	case tracerEffect:
		e.tracer(p, age)
	case smokeEffect:
		e.smoke(p, age)
	case blastEffect:
		e.blast(p, age)
	case impactEffect:
		e.impact(p, age)
	case sparksEffect:
		p.sprite(scene.Disc, e.pos.Add(e.normal.Mul(2)), 0.35*e.size*(1-age), glow(e.color, 1.6))
		e.sparks(p, age, 4, e.size, e.color)
	case splashEffect:
		e.splash(p, age)
	case gibsEffect:
		e.gibs(p, age)
	case markEffect:
		e.mark(p, age)
	case spawnEffect:
		e.spawn(p, age)
	}
}

// trail draws a white core in a coloured glow, inside a spiral that spreads.
func (e *effect) trail(p *pen, age float64) {
	const pitch, turnSteps, maxSteps = 56, 8, 160 // u a turn
	left := 1 - age
	startHalf, endHalf := trailWidth(p.pixelAt(e.pos)), trailWidth(p.pixelAt(e.end))
	p.ribbon(scene.Disc, e.pos, e.end, startHalf*3, endHalf*3, veil(e.color, 0.5*left).Add(glow(e.color, 0.4*left)))
	p.ribbon(scene.Disc, e.pos, e.end, startHalf*left, endHalf*left, glow(whiten(e.color, 0.8), left))

	length := e.end.Sub(e.pos).Len()
	axis := basisAlong(e.pos, physics.Normalize(e.end.Sub(e.pos)))
	steps := min(maxSteps, int(length*turnSteps/pitch))
	from := e.pos
	for i := 1; i <= steps; i++ {
		along := length * float64(i) / float64(steps)
		radius := (2.5 + 3*age) * min(1, along/pitch/2)
		sin, cos := math.Sincos(float64(i)*2*math.Pi/turnSteps + 2*age)
		to := axis.at(along, radius*cos, radius*sin)
		if along > pitch/2 && radius > 1.5*p.pixelAt(to) && p.sink.InView(to, pitch) {
			half := 0.3 + p.pixelAt(to)
			p.ribbon(scene.Disc, from, to, half, half, veil(e.color, left))
		}
		from = to
	}
}

// trailWidth keeps a trail visible from afar, and thin where it passes the eye.
func trailWidth(pixel float64) float64 { return min(0.5, 0.1+4*pixel) + 1.5*pixel }

// tracer draws a streak that runs along the ray.
func (e *effect) tracer(p *pen, age float64) {
	const farthest = 1500 // u
	way := e.end.Sub(e.pos)
	way = way.Mul(min(1, farthest/way.Len()))
	tail, head := e.pos.Add(way.Mul(age*age*age)), e.pos.Add(way.Mul(min(1, 0.35+age)))
	p.ribbon(scene.Disc, tail, head, 1.2*p.pixelAt(tail), 0.2+1.6*p.pixelAt(head), veil(e.color, 0.5).Add(glow(e.color, 0.5)))
}

// smoke thins out near the camera, where it would blind and cost the most.
func (e *effect) smoke(p *pen, age float64) {
	nearness := min(1, (e.pos.Sub(p.camera.origin).Len()-40)/80)
	if nearness <= 0 {
		return
	}
	heat := float32(max(0, 1-9*age))
	color := assets.Color{0.8, 0.8, 0.82}.Mul(1 - heat).Add(flame().Mul(heat))
	p.sprite(scene.Disc, e.pos.Add(e.scatter(0).Mul(6*age)).Add(e.pull.Mul(14*age*age)), (11+13*age)*e.size, veil(color, 0.6*(1-age)*nearness))
}

func (e *effect) blast(p *pen, age float64) {
	const lumps = 5
	spread, left := e.size*(1-math.Pow(1-age, 4)), 1-age
	centre := e.pos.Add(e.normal.Mul(10 + 14*spread))
	for i := range lumps {
		at := centre.Add(e.scatter(i).Mul(26 * spread))
		heat := float32(left * left)
		fire := veil(assets.Color{0.15 + 1.7*heat, 0.13 + (0.4+0.16*float32(i))*heat, 0.13}, min(1, 1.6*left))
		p.sprite(scene.Disc, at, 26+32*spread, fire)
	}
	if flash := 1 - 2*age; flash > 0 {
		inFront := physics.Lerp(centre, p.camera.origin, 0.1)
		p.sprite(scene.Disc, inFront, 30+20*spread, glow(assets.Color{1, 0.8, 0.5}, 1.3*flash))
		e.ripple(p, 30+90*spread, glow(e.color, flash))
	}
	e.sparks(p, age, 12, 130, whiten(e.color, 0.4))
}

func (e *effect) impact(p *pen, age float64) {
	left := 1 - age
	p.sprite(scene.Disc, e.pos.Add(e.normal.Mul(4)), 16*left*e.size, glow(whiten(e.color, 0.4), 1.5*left))
	e.ripple(p, (6+20*age)*e.size, glow(e.color, left))
	e.sparks(p, age, 8, 45*e.size, whiten(e.color, 0.5))
}

// ripple draws a ring on the wall, or in the air if there is none.
func (e *effect) ripple(p *pen, radius float64, color scene.Color) {
	if e.normal == (vec{}) {
		p.sprite(scene.Ring, e.pos, radius, color)
		return
	}
	wall := basisAlong(e.pos, e.normal)
	p.patch(scene.Ring, wall.at(0.5, 0, 0), wall.y.Mul(radius), wall.z.Mul(radius), color)
}

func (e *effect) sparks(p *pen, age float64, count int, reach float64, color assets.Color) {
	if reach < 6*p.pixelAt(e.pos) || !p.sink.InView(e.pos, 2*reach) {
		return
	}
	left := 1 - age
	for i := range count {
		way := e.scatter(i).Add(e.normal.Mul(0.7)).Mul(reach)
		head := e.pos.Add(way.Mul(1 - left*left))
		half := 0.4 + p.pixelAt(head)
		p.ribbon(scene.Disc, head.Sub(way.Mul(0.2*left*min(1, 8*age))), head, half/3, half, glow(color, 1.5*left))
	}
}

// spawn draws rings that rise through a column of light.
func (e *effect) spawn(p *pen, age float64) {
	left := 1 - age
	axis := basisAlong(e.pos, e.normal)
	p.patch(scene.Disc, axis.at(6, 0, 0), p.camera.y.Mul(30*left), axis.x.Mul(56), glow(whiten(e.color, 0.4), 1.4*left))
	for ring := range 3 {
		height := soles + 2 + (20+22*float64(ring))*(1-left*left)
		p.patch(scene.Ring, axis.at(height, 0, 0), axis.y.Mul(30), axis.z.Mul(30), glow(e.color, 1.5*left))
	}
}

// scatter returns a vector no longer than 1 that looks random, and is the same
// for the same n throughout the effect's life.
func (e *effect) scatter(n int) vec {
	const goldenAngle = 2.39996
	k := float64(n) + float64((e.start.Milliseconds()+int64(math.Abs(e.pos[0]+e.pos[1]+e.pos[2])))%997)
	_, share := math.Modf(k * 0.754877)
	z := 2*share - 1
	sin, cos := math.Sincos(k * goldenAngle)
	flat := math.Sqrt(1 - z*z)
	return vec{flat * cos, flat * sin, z}.Mul(1 - 0.15*float64(n%4))
}
