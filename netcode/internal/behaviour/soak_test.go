//go:build long

package behaviour

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/netcode/internal/rig"
)

// Steps and frames are as long as they can be, so that eight hours take minutes.
// The last map lasts long enough for every 16-bit counter to wrap.
func TestLongEightHoursOfJoinsDropsAndMapChanges(t *testing.T) {
	s := newStage(
		t,
		"sv_fps=10 pmove_msec=33 sv_timeout=10 sv_maxPlayers=20 timelimit=10 fraglimit=0 sv_mapRotation=arena,works,drift,orbit,hollow",
	)
	s.Known, _ = maps.Load(maps.Default)
	s.Server.Lobby.Maps.Change(s.Known)
	random := rand.New(rand.NewPCG(1, 1))
	join := func() {
		var in frame.Input
		link := rig.Link{Ping: time.Duration(random.IntN(400)) * ms, Jitter: 30 * ms, LossPercent: float64(random.IntN(15))}
		s.Join(s.vars.Client, link, 10, func(*frame.Frame) frame.Input {
			if random.IntN(8) == 0 {
				in = frame.Input{Forward: 1, Yaw: 15 * random.NormFloat64(), Held: frame.Buttons(random.IntN(4)), Cycle: random.IntN(8) / 7}
			}
			return in
		})
	}
	for range 16 {
		join()
	}
	var heaps []int
	goroutines, oldest := runtime.NumGoroutine(), s.Players[0]
	for minute := 1; minute <= 8*60; minute++ {
		s.Run(time.Minute)
		for _, p := range s.Players {
			p.Printed = nil
			if p.Client.Err() != nil {
				t.Fatalf("minute %d: %v", minute, p.Client.Err())
			}
		}
		p := s.Players[1+random.IntN(15)]
		if minute%2 == 0 {
			p.Client.Close()
			s.Run(300 * ms)
		}
		s.Drop(p)
		join()
		if minute == 6*60 {
			s.Vars.TimeLimit = 0
		}
		if minute%60 == 0 {
			heaps = append(heaps, liveHeap()>>10)
		}
	}
	r := s.Report(oldest)
	t.Logf("heap of the server and all clients by the hour, in kB: %v; %v", heaps, r.Happened)
	within(t, "heap in the last hour", heaps[7], 0, max(heaps[0], heaps[1], heaps[2])*5/4)
	within(t, "goroutines", runtime.NumGoroutine(), 0, goroutines)
	atLeast(t, "shots of the player who stayed", r.Shots, 10000)
	within(t, "that player's disagreements", r.ShotsDisagreed, 0, 0)
	within(t, "that player's malformed packets", r.MalformedPackets, 0, 0)
}
