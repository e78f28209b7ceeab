// Package eyelift smooths the height of a player's eye over stairs, ducking and landings.
// The client draws from the smoothed eye, and the server works it out too, to check where a shot starts.
// So a change here changes which clients the server takes for honest.
package eyelift

import (
	"hindsight/game"
	"hindsight/game/rules"
)

// Lift is how far the drawn eye is above the simulated one. A teleport starts again from the zero Lift.
type Lift struct {
	// Before and After are the lift at the two ends of the newest step, in u.
	Before, After float64

	stair, duck fade
	dip         float64 // the depth of the last landing, in u
	landed      rules.Millis
}

// fade is an offset that falls evenly to nothing, by the command clock.
type fade struct {
	size  float64
	since rules.Millis
}

const (
	stairTime rules.Millis = 200
	duckTime  rules.Millis = 100
	dipTime   rules.Millis = 150
	riseTime  rules.Millis = 300

	// In u.
	maxStair = 32
	maxDip   = 20
	maxLift  = 56

	dipPerSpeed = 0.025 // u for each u/s of impact
)

func (f fade) at(now, length rules.Millis) float64 {
	return f.size * max(0, min(1, 1-float64(now-f.since)/float64(length)))
}

// Step takes a step that ended at this command time, and that changed the eye's height in the body by rise.
func (l *Lift) Step(now rules.Millis, rise float64, out *game.Outcome) {
	if out.Stepped != 0 {
		l.stair = fade{size: max(-maxStair, l.stair.at(now, stairTime)-out.Stepped), since: now}
	}
	if rise != 0 {
		l.duck = fade{size: l.duck.at(now, duckTime) - rise, since: now}
	}
	for _, e := range out.Events {
		if e.Kind == rules.EventLand {
			l.dip, l.landed = min(maxDip, float64(e.Amount)*dipPerSpeed), now
		}
	}
	since := float64(now - l.landed)
	dip := l.dip * max(0, min(since/float64(dipTime), 1-(since-float64(dipTime))/float64(riseTime)))
	l.Before, l.After = l.After, max(-maxLift, min(maxLift, l.stair.at(now, stairTime)+l.duck.at(now, duckTime)-dip))
}
