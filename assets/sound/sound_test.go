package sound

import (
	"math"
	"slices"
	"testing"
)

// levels returns a clip's highest sample, its mean, and its largest step from one sample to the next.
func levels(c Clip) (peak, mean, step float64) {
	for i, v := range c {
		peak, mean = max(peak, math.Abs(float64(v))), mean+float64(v)/float64(len(c))
		if i > 0 {
			step = max(step, math.Abs(float64(v-c[i-1])))
		}
	}
	return peak, mean, step
}

func TestEverySoundIsAudibleAndWithinRange(t *testing.T) {
	for id := range IDs {
		if peak, mean, _ := levels(id.Clip()); !(peak >= 0.1 && peak <= 1 && math.Abs(mean) < 0.01) {
			t.Errorf("sound %d peaks at %.3f around %.3f", id, peak, mean)
		}
	}
}

func TestSoundsStartAndEndWithoutAClick(t *testing.T) {
	for id := range IDs {
		c := id.Clip()
		first, last := float64(c[0]), float64(c[len(c)-1])
		if !id.Loops() {
			if first != 0 || last != 0 {
				t.Errorf("sound %d runs from %v to %v", id, first, last)
			}
		} else if _, _, step := levels(c[:Rate/100]); math.Abs(first-last) > step {
			t.Errorf("loop %d jumps by %.3f at its seam, and by at most %.3f after it", id, first-last, step)
		}
	}
}

func TestASoundIsTheSameEachTimeAndUnlikeTheOthers(t *testing.T) {
	var seen []Clip
	for id := range IDs {
		c := id.Clip()
		if !slices.Equal(c, id.Clip()) {
			t.Errorf("sound %d changes", id)
		}
		head := c[:Rate/50]
		if twin := slices.IndexFunc(seen, func(o Clip) bool { return slices.Equal(o, head) }); twin >= 0 {
			t.Errorf("sound %d starts like sound %d", id, twin)
		}
		seen = append(seen, head)
	}
}

func BenchmarkEverySound(b *testing.B) {
	for b.Loop() {
		for id := range IDs {
			id.Clip()
		}
	}
}
