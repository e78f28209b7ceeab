package meter

import (
	"math"
	"time"
)

// Durations is a histogram of how long frames took. It stays one size however long a server runs.
type Durations struct {
	buckets [bucketCount]int
	count   int
	sum     time.Duration
}

// Each bucket is 2% longer than the one before, from 1 µs to minutes.
const (
	bucketGrowth = 1.02
	bucketCount  = 1024
)

// Add notes one frame.
func (d *Durations) Add(took time.Duration) {
	micros := max(1, float64(took)/float64(time.Microsecond))
	d.buckets[min(int(math.Log(micros)/math.Log(bucketGrowth)), bucketCount-1)]++
	d.count++
	d.sum += took
}

func (d *Durations) p99() float64 {
	left := d.count / 100
	for i := bucketCount - 1; i >= 0; i-- {
		left -= d.buckets[i]
		if left < 0 {
			return ratio(math.Pow(bucketGrowth, float64(i+1)), 1000)
		}
	}
	return 0
}

// AddServer reports the time that a server's frames took, out of the time that it ran.
func (r *Report) AddServer(frames *Durations, ran time.Duration) {
	r.ServerCPUMsPerS, r.ServerFrameP99Ms = ratio(ms(frames.sum), ran.Seconds()), frames.p99()
}

// AddWindow reports the times from one drawn frame to the next.
func (r *Report) AddWindow(frames *Durations) {
	r.FPS, r.FrameP99Ms = ratio(float64(frames.count), frames.sum.Seconds()), frames.p99()
}
