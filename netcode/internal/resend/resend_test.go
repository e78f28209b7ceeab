package resend

import (
	"testing"
	"time"
)

const frame = 16 * time.Millisecond

func TestCopiesAreJustEnoughForTheRisk(t *testing.T) {
	for loss, want := range map[float64]int{0: 1, 0.01: 1, 0.05: 2, 0.5: 7, 0.9: 10, 1: 10} {
		if got := Copies(loss, 0.01, 10); got != want {
			t.Errorf("loss %v: %d copies, want %d", loss, got, want)
		}
	}
}

func TestRepeatsStartDenseThenThinOutLessUnderLoss(t *testing.T) {
	sends := func(loss float64) (at []time.Duration) {
		var r Repeat
		for now := time.Minute; now < time.Minute+6*time.Second; now += frame {
			if r.Due(now) {
				r.Sent(now, 3, loss)
				at = append(at, now-time.Minute)
			}
		}
		return at
	}
	clean, lossy := sends(0), sends(0.55)
	if n := len(clean); clean[2] != 2*frame || clean[n-1]-clean[n-2] <= clean[3]-clean[2] || len(lossy) <= n {
		t.Errorf("clean %v, lossy %v", clean, lossy)
	}
}
