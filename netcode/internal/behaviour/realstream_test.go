package behaviour

import (
	"crypto/sha256"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/rig"
)

// These run through KCP itself, under the fake clock of testing/synctest.

func TestJoiningIsQuickOnBadLinks(t *testing.T) {
	hall := newStage(t, "").Known
	for link, limit := range map[rig.Link]time.Duration{
		{Ping: 200 * ms, Jitter: 30 * ms, LossPercent: 5}: 1500 * ms,
		lossy(1000, 55): 10 * second,
	} {
		var took []time.Duration
		for seed := range uint64(100) {
			synctest.Test(t, func(*testing.T) {
				vars := config.Defaults()
				r := rig.New(hall, vars.Server, seed)
				r.KCP = true
				r.Join(vars.Client, link, 60, nil)
				r.RunUntil(time.Minute, r.Playing)
				took = append(took, r.Now)
			})
		}
		slices.Sort(took)
		t.Logf("%+v: median %v, 95th %v, slowest %v", link, took[49].Round(ms), took[94].Round(ms), took[99].Round(ms))
		within(t, "the 95th join of 100", took[94], 0, limit)
	}
}

type memoryCache map[[sha256.Size]byte][]byte

func (c memoryCache) Load(hash [sha256.Size]byte) []byte { return c[hash] }
func (c memoryCache) Store(source []byte)                { c[sha256.Sum256(source)] = source }

func TestMegabyteOfMapComesQuicklyWhileTheMatchGoesOn(t *testing.T) {
	stageWithBigMap(t, 1<<20, func(s *stage) {
		t := s.t
		s.Known, s.Cache = s.Server.Map(), memoryCache{}
		a, b := s.join(ping(50), 0, 0), s.join(ping(50), 0, 500)
		a.Pilot, b.Pilot, s.Known = bouncer, bouncer, nil
		fetch := func() (took time.Duration, bytes int, steps map[float64]bool) {
			start, p := s.Now, s.Join(s.vars.Client, rig.Link{Ping: 200 * ms, Jitter: 30 * ms, LossPercent: 5}, 60, nil)
			steps = map[float64]bool{}
			s.RunUntil(time.Minute, func() bool { steps[p.Frame.Progress] = true; return s.Playing() })
			bytes, _ = p.Client.Traffic()
			p.Pilot = hold(frame.Input{})
			return s.Now - start, bytes, steps
		}
		took, bytes, steps := fetch()
		t.Logf("%d bytes in %v", bytes, took.Round(ms))
		within(t, "time", took, 0, 15*second)
		within(t, "bytes", bytes, 1<<20, 2<<20)
		atLeast(t, "steps of the progress bar", len(steps), 20)
		took, _, _ = fetch()
		within(t, "time with the map in the cache", took, 0, 1500*ms)
		r := s.finish(a, b)
		flawless(t, r)
		within(t, "roughness meanwhile", r.RemoteRoughPercent, 0, 0.5)
	})
}

func TestAMapComesFastUnlessFarPlayersNeedTheUplink(t *testing.T) {
	const size = 2 << 20
	slowest := size * second / limits.MapRate
	stageWithBigMap(t, size, func(s *stage) {
		alone, _ := s.fetch(ping(40))
		nearby, _ := s.fetch(ping(2))
		beside, _ := s.fetch(ping(40))
		s.t.Logf("%v with nobody playing, %v nearby, and %v beside a far player", alone.Round(ms), nearby.Round(ms), beside.Round(ms))
		within(s.t, "time with nobody playing", alone, size*second/limits.FreeMapRate, 2*slowest/3)
		within(s.t, "time nearby", nearby, size*second/limits.FreeMapRate, 2*slowest/3)
		within(s.t, "time beside a far player", beside, slowest, 2*slowest)
	})
}
