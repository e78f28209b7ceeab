package render

import (
	"testing"
	"time"
)

// machine gives the length of a frame at a scale and a time.
type machine func(scale float64, now time.Duration) time.Duration

func filling(fixedMs, pixelsMs float64) machine {
	return func(scale float64, _ time.Duration) time.Duration {
		return time.Duration((fixedMs + pixelsMs*scale*scale) * float64(time.Millisecond))
	}
}

func withVSync(m machine) machine {
	const refresh = time.Second / 60
	return func(scale float64, now time.Duration) time.Duration { return (m(scale, now)/refresh + 1) * refresh }
}

func TestAutoQualityHoldsSixtyFramesAtTheLargestScaleThatCan(t *testing.T) {
	const length = 10 * time.Minute
	for name, c := range map[string]struct {
		machine
		maxFPS       int
		scale, share float64 // that it is at, for at least that share of the time
	}{
		"a fast machine":            {filling(1, 3), 0, 1, 1},
		"one with vsync":            {withVSync(filling(1, 3)), 0, 1, 1},
		"one that is held to 30":    {filling(33.3, 0), 30, 1, 1},
		"a slow machine":            {filling(8, 22), 0, 0.55, 0.97},
		"a slow one with vsync":     {withVSync(filling(8, 22)), 0, 0.55, 0.97},
		"one that never gets there": {filling(20, 40), 0, 0.35, 0.99},
		"a display of 30 Hz":        {filling(33.3, 0), 0, 1, 0.96},
		"hitches": {func(_ float64, now time.Duration) time.Duration {
			if now%time.Second < 5*time.Millisecond {
				return 300 * time.Millisecond
			}
			return 5 * time.Millisecond
		}, 0, 1, 1},
		"one that was busy for a while": {func(scale float64, now time.Duration) time.Duration {
			if now < 10*time.Second {
				return filling(8, 40)(scale, now)
			}
			return filling(1, 3)(scale, now)
		}, 0, 1, 0.96},
	} {
		var g governor
		var now, there time.Duration
		for now < length {
			took := c.machine(g.scale(), now)
			if now += took; g.scale() == c.scale {
				there += took
			}
			g.note(took, c.maxFPS)
		}
		if share := float64(there) / float64(now); share < c.share {
			t.Errorf("%s is at %v for %.3f of the time", name, c.scale, share)
		}
	}
}
