package sound

import (
	"math"

	clips "hindsight/assets/sound"
	"hindsight/config"
)

// beep sounds the damage that the local player has dealt in a frame. It has four notes, a major
// third apart, since an ear can name a step but not a slide: up to 25, 50 and 75, and more.
func (d *director) beep(dealt int) {
	const band, top = 25, 3
	steps := min((dealt-1)/band, top)
	switch d.hitBeep {
	case config.NoBeep:
		return
	case config.PlainBeep:
		steps = 0
	case config.RisingBeep:
		steps = top - steps
	}
	d.signal(clips.Hit, math.Exp2(-float64(steps)/top))
}
