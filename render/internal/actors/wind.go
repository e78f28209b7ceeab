package actors

import (
	"math"
	"time"

	"hindsight/assets"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// wind draws streaks that cross a trigger's box at the wind's own velocity.
func (p *pen) wind(t *maps.Trigger, now time.Duration) {
	const (
		spacing, most = 56, 64 // u between streaks; streaks in a box
		blur          = 0.11   // s that a streak is long
		longest       = 1.2    // s that one lasts
		halfWidth     = 1.3
	)
	size := t.Box.Max.Sub(t.Box.Min)
	life := longest
	for axis, v := range t.Target {
		if v != 0 {
			life = min(life, 0.6*size[axis]/math.Abs(v))
		}
	}
	way, period := t.Target.Mul(life), max(time.Duration(life*float64(time.Second)), 100*time.Millisecond)
	tail := t.Target.Mul(min(blur, life/2))
	for i := range max(6, min(most, int(size[0]*size[1]*size[2]/(spacing*spacing*spacing)))) {
		passes, age := math.Modf(float64(now)/float64(period) + float64(i)*math.Phi)
		head := t.Box.Min.Add(way.Mul(age))
		for axis, share := range evenSpread(float64(i) + most*passes) {
			head[axis] += share*(size[axis]-math.Abs(way[axis])) - min(0, way[axis])
		}
		if (t.Brush == nil || t.Touches(physics.Bounds{Min: head, Max: head})) && p.sink.InView(head, tail.Len()) {
			strength := 0.75 * math.Sin(math.Pi*age)
			p.ribbon(scene.Disc, head, head.Sub(tail), halfWidth, halfWidth/3, glow(assets.Color{0.75, 0.9, 1}, strength))
		}
	}
}

// evenSpread returns point n of a sequence that fills the unit cube without clumps.
func evenSpread(n float64) (at vec) {
	for axis, step := range (vec{0.8191725134, 0.6710436067, 0.5497004779}) {
		_, at[axis] = math.Modf(n * step)
	}
	return at
}
