package lab

import (
	"runtime"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"hindsight/netcode/internal/rig"
)

func threadTime(b *testing.B) time.Duration {
	var t unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t); err != nil {
		b.Fatal(err)
	}
	return time.Duration(t.Nano())
}

// serverCost is the server's CPU time in a match.
type serverCost struct {
	*rig.Rig
	spent, played time.Duration
}

// play runs the match for a second. It leaves out the frames in which another process had the CPU, so that what is left is CPU time.
func (c *serverCost) play(b *testing.B) {
	const frame, preempted = 16 * ms, 30 * time.Microsecond
	for range time.Second / frame {
		server, cpu, wall := c.ServerTime(), threadTime(b), time.Now()
		c.Run(frame)
		if time.Since(wall)-(threadTime(b)-cpu) < preempted {
			c.spent, c.played = c.spent+c.ServerTime()-server, c.played+frame
		}
	}
}

func (c *serverCost) msPerSecond() float64 { return 1000 * c.spent.Seconds() / c.played.Seconds() }

// BenchmarkFogOfWar plays a brawl of 16 clients with the fog and one without, by turns, for a second of each in an iteration.
func BenchmarkFogOfWar(b *testing.B) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var off, on serverCost
	for cost, setting := range map[*serverCost]string{&off: "sv_fogOfWar=0", &on: "sv_fogOfWar=1"} {
		o := options(b, "brawl", ladder()[0], 0, setting)
		o.Clients = 16
		cost.Rig = rig.New(o.Map, o.Vars.Server, o.Seed)
		if err := join(cost.Rig, o); err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		off.play(b)
		on.play(b)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(off.msPerSecond(), "off-ms/s")
	b.ReportMetric(on.msPerSecond(), "on-ms/s")
	b.ReportMetric(on.msPerSecond()/off.msPerSecond(), "ratio")
}
