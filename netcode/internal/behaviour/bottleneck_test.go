package behaviour

import (
	"encoding/base64"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hindsight/maps"
	"hindsight/netcode/internal/netsim"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
)

func (s *stage) addBots(n int) {
	s.t.Helper()
	for range n {
		if err := s.Server.Bots.Add(); err != nil {
			s.t.Fatal(err)
		}
	}
}

// overload sends someone else's packets down a link, at several times its rate, for a time.
func (s *stage) overload(link *netsim.Link, length time.Duration) {
	for end := s.Now + length; s.Now < end; s.Run(20 * ms) {
		link.Send(s.Now, make([]byte, 1000))
	}
	link.FillQueue(s.Now)
}

// timeToClear returns how long it is until a link's queue last held 100 ms, watching for 20 s.
func (s *stage) timeToClear(link *netsim.Link) (took time.Duration) {
	start := s.Now
	s.RunUntil(20*second, func() bool {
		if link.Queued(s.Now) > 100*ms {
			took = s.Now - start
		}
		return false
	})
	return took
}

func TestAQueueThatWasFilledOnceClears(t *testing.T) {
	for name, c := range map[string]struct {
		link     rig.Link
		bots     int
		overload time.Duration
	}{
		"up":                     {link: rig.Link{Ping: 50 * ms, KbitUp: 96}},
		"up, for long":           {link: rig.Link{Ping: 50 * ms, KbitUp: 96}, overload: 5 * second},
		"up, with random loss":   {link: rig.Link{Ping: 200 * ms, Jitter: 30 * ms, LossPercent: 5, KbitUp: 96}, overload: second},
		"down":                   {link: rig.Link{Ping: 50 * ms, KbitDown: 128}, bots: 7},
		"down, for long":         {link: rig.Link{Ping: 50 * ms, KbitDown: 128}, bots: 7, overload: 5 * second},
		"down, with random loss": {link: rig.Link{Ping: 200 * ms, Jitter: 30 * ms, LossPercent: 5, KbitDown: 128}, bots: 12, overload: second},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newStage(t, "g_damage=0")
			c.link.Queue = 2 * second
			p := s.join(c.link, 0, 0)
			p.Pilot = bouncer
			s.addBots(c.bots)
			s.Run(5 * second)
			narrow := p.Up
			if c.link.KbitDown > 0 {
				narrow = p.Down
			}
			s.overload(narrow, c.overload)
			took := s.timeToClear(narrow)
			t.Logf("cleared in %v", took.Round(100*ms))
			within(t, "time to clear", took, second, 8*second)
			within(t, "events lost", s.finish().EventsLost, 0, 0)
		})
	}
}

func TestALinkThatIsTooSlowForTheMatchKeepsAShortQueue(t *testing.T) {
	s := newStage(t, "g_damage=0 sv_maxPlayers=32")
	p := s.join(rig.Link{Ping: 50 * ms, KbitUp: 40, KbitDown: 64, Queue: 2 * second}, 0, 0)
	p.Pilot = bouncer
	s.addBots(16)
	s.Run(5 * second)
	var longest time.Duration
	s.RunUntil(20*second, func() bool {
		longest = max(longest, p.Up.Queued(s.Now), p.Down.Queued(s.Now))
		return false
	})
	within(t, "longest queue", longest, 60*ms, 700*ms)
	flawless(t, s.finish())
}

func TestRandomLossSetsNoBudget(t *testing.T) {
	free, _ := alone(t, "", lossy(1000, 55))
	link := lossy(1000, 55)
	link.KbitUp, link.Queue = 256, 2*second
	r, _ := alone(t, "", link)
	flawless(t, r)
	clean, _ := alone(t, "", ping(1000))
	atLeast(t, "bytes up at 55% loss", min(free.UpBytesPerS, r.UpBytesPerS), 1.5*clean.UpBytesPerS)
}

// stageWithBigMap runs a test through KCP, on a map with this many bytes of noise that new clients must fetch.
func stageWithBigMap(t *testing.T, size int, test func(s *stage)) {
	noise := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	s := newStage(t, "g_damage=0 sv_maxPlayers=64")
	big, err := maps.Parse("big", slices.Concat(s.Known.Source, []byte("# "), base64.StdEncoding.AppendEncode(nil, noise)))
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		s.t, s.Rig = t, rig.New(big, s.Vars, 1)
		s.KCP, s.Known = true, nil
		test(s)
	})
}

// fetch joins, and returns the time and the bytes that it took.
func (s *stage) fetch(link rig.Link) (time.Duration, int) {
	s.t.Helper()
	start, p := s.Now, s.Join(s.vars.Client, link, 60, nil)
	if !s.RunUntil(2*time.Minute, s.Playing) {
		s.t.Fatalf("no join: %s", p.Frame.Status)
	}
	bytes, _ := p.Client.Traffic()
	return s.Now - start, bytes
}

func TestReorderingAloneResendsAlmostNothing(t *testing.T) {
	stageWithBigMap(t, 1<<20, func(s *stage) {
		_, inOrder := s.fetch(ping(100))
		_, reordered := s.fetch(rig.Link{Ping: 100 * ms, Jitter: 30 * ms})
		s.t.Logf("%d bytes in order, %d reordered", inOrder, reordered)
		within(s.t, "bytes with jitter", reordered, 1<<20, inOrder*11/10)
	})
}

func TestAMapComesThroughABottleneck(t *testing.T) {
	const size, kbit = 300 << 10, 256
	stageWithBigMap(t, size, func(s *stage) {
		took, _ := s.fetch(rig.Link{Ping: 100 * ms, KbitDown: kbit, Queue: 500 * ms})
		least := 8 * size / kbit * ms
		s.t.Logf("%v, of which the map's bytes need %v", took.Round(ms), least)
		within(s.t, "time", took, least, 5*least/2)
	})
}

func TestPlayGoesOnThroughAnMTUOf576(t *testing.T) {
	for _, bots := range []int{7, 48} {
		stageWithBigMap(t, 64<<10, func(s *stage) {
			s.addBots(bots)
			s.Run(second)
			took, _ := s.fetch(rig.Link{Ping: 50 * ms, MTU: 576})
			within(s.t, "time to join", took, 0, 3*second)
			s.Players[0].Pilot = bouncer
			s.Run(3 * second)
			r := s.finish()
			flawless(s.t, r)
			within(s.t, "view delay", r.ViewDelayMs, 0, 100)
		})
	}
}

func TestAWaitWithNoProgressEndsWithItsCause(t *testing.T) {
	expect := func(s *stage, p *rig.Player, cause string) {
		s.t.Helper()
		s.RunUntil(15*second, func() bool { return p.Client.Err() != nil })
		if err := p.Client.Err(); err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "MTU") {
			s.t.Errorf("the client ends with %v, want %q", err, cause)
		}
	}
	stageWithBigMap(t, 64<<10, func(s *stage) {
		expect(s, s.Join(s.vars.Client, rig.Link{Ping: 50 * ms, MTU: 500}, 60, nil), "no part of the map")
	})

	s := newStage(t, "")
	p := s.join(ping(50), 0, 0)
	s.Rewrite = func(m *wire.Message) { m.Level = nil }
	s.Server.Lobby.Maps.Change(s.Known)
	expect(s, p, "no snapshot")
	expect(s, s.Join(s.vars.Client, ping(50), 60, nil), "no word of the match")
}
