package timing

import (
	"math/rand/v2"
	"testing"
	"time"

	"hindsight/game/rules"
)

const (
	ms    = time.Millisecond
	frame = 16 * ms
)

// feed plays a stream of frames from one time to another, over a link of 100 ms.
func feed(l *JitterBuffer, from, to, jitter time.Duration, loss float64) *JitterBuffer {
	random, now := rand.New(rand.NewPCG(1, 1)), from
	for sent := from; sent < to; sent += frame {
		now = max(now, sent+100*ms+time.Duration(random.Float64()*float64(jitter)))
		if random.Float64() >= loss {
			l.Arrive(now, Millis(sent))
		}
	}
	return l
}

func cover(jitter time.Duration, loss float64) time.Duration {
	return feed(&JitterBuffer{}, 0, 20*time.Second, jitter, loss).MinDelay()
}

func TestACleanLinkIsCoveredByAboutOneFrame(t *testing.T) {
	l := feed(&JitterBuffer{}, 0, 20*time.Second, 0, 0)
	if l.MeanLateness() != 100*ms || l.MinDelay() < 100*ms+frame-ms || l.MinDelay() > 100*ms+2*frame {
		t.Errorf("usual %v, cover %v", l.MeanLateness(), l.MinDelay())
	}
}

func TestCoverGrowsWithJitterAndWithLoss(t *testing.T) {
	for name, c := range map[string][3]time.Duration{
		"jitter": {cover(0, 0), cover(20*ms, 0), cover(100*ms, 0)},
		"loss":   {cover(0, 0), cover(0, 0.1), cover(0, 0.55)},
	} {
		if c[0] >= c[1] || c[1] >= c[2] {
			t.Errorf("%s: %v", name, c)
		}
	}
}

func TestCoverForgetsABadSpellAndIgnoresAnOutage(t *testing.T) {
	recovered := feed(feed(&JitterBuffer{}, 0, 20*time.Second, 100*ms, 0.55), 21*time.Second, 90*time.Second, 0, 0)
	resumed := feed(feed(&JitterBuffer{}, 0, 20*time.Second, 0, 0), 25*time.Second, 26*time.Second, 0, 0)
	if limit := cover(0, 0) + frame/2; recovered.MinDelay() > limit || resumed.MinDelay() > limit {
		t.Errorf("cover is %v after a bad spell and %v after an outage", recovered.MinDelay(), resumed.MinDelay())
	}
}

func TestOvertakenDataIsNotAnArrival(t *testing.T) {
	l := feed(&JitterBuffer{}, 0, time.Second, 0, 0)
	usual, before := l.MeanLateness(), l.MinDelay()
	if l.Arrive(1500*ms, rules.Millis(3)); l.MeanLateness() != usual || l.MinDelay() != before {
		t.Errorf("usual %v, cover %v", l.MeanLateness(), l.MinDelay())
	}
}

func TestThePlayheadNeverRunsBackwardsOrJumpsAndSettles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var p Playhead
	var now, want time.Duration
	last := p.Advance(now, want)
	for i := range 20000 {
		if i < 15000 && random.IntN(50) == 0 {
			want = time.Duration(random.IntN(3000)-500) * ms
		}
		dt := time.Duration(random.IntN(40)) * ms
		now += dt
		at := p.Advance(now, want)
		if moved := at - last; moved < time.Duration(SlowestRate*float64(dt))-1 || moved > 2*dt {
			t.Fatalf("step %d: moved %v in %v", i, moved, dt)
		}
		last = at
	}
	if (now - last - want).Abs() > ms {
		t.Errorf("the delay is %v, want %v", now-last, want)
	}
}

func TestCoverIgnoresOneStallAndFollowsAFallingDelayAtOnce(t *testing.T) {
	stalled := feed(feed(&JitterBuffer{}, 0, 20*time.Second, 0, 0), 20900*ms, 21200*ms, 0, 0)
	fallen := &JitterBuffer{}
	for now := time.Duration(0); now < 10*time.Second; now += frame {
		fallen.Arrive(now, Millis(now-2*time.Second))
	}
	feed(fallen, 10*time.Second, 10300*ms, 0, 0)
	if limit := cover(0, 0) + frame/2; stalled.MinDelay() > limit || fallen.MinDelay() > limit {
		t.Errorf("cover is %v after a stall and %v after a queue", stalled.MinDelay(), fallen.MinDelay())
	}
}

func TestStaggeredBuffersUpdateInDifferentFrames(t *testing.T) {
	var usual, staggered JitterBuffer
	staggered.Stagger(0.5)
	feed(&usual, 0, time.Second, 0, 0)
	feed(&staggered, 0, time.Second, 0, 0)
	if apart := (usual.nextUpdateAt - staggered.nextUpdateAt).Abs(); apart < 2*frame || apart > refresh-2*frame {
		t.Errorf("their updates are %v apart", apart)
	}
}
