package behaviour

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
)

// publicLimits are those of the first release's example server file.
const publicLimits = "g_maxDelagPing=300 g_delagSpikeClamp=100 sv_maxWarpDelay=600 sv_maxCommandLag=1000 "

// mishap disturbs a player's game for a time, and returns when it is over.
type mishap struct {
	name    string
	longest time.Duration
	run     func(s *stage, p *rig.Player, length time.Duration)
}

func mishaps() []mishap {
	lasting := func(begin func(s *stage, p *rig.Player, until time.Duration)) func(*stage, *rig.Player, time.Duration) {
		return func(s *stage, p *rig.Player, length time.Duration) {
			up, down := p.Up.Conditions, p.Down.Conditions
			begin(s, p, s.Now+length)
			s.Run(length)
			p.Up.Conditions, p.Down.Conditions = up, down
		}
	}
	const long = 7 * second
	return []mishap{
		{"server stall", long, lasting(func(s *stage, _ *rig.Player, until time.Duration) { s.SuspendServer(until) })},
		{"client stall", long, lasting(func(_ *stage, p *rig.Player, until time.Duration) { p.Suspend(until) })},
		{"uplink stall", long, lasting(func(_ *stage, p *rig.Player, until time.Duration) { p.Up.Hold(until) })},
		{"downlink stall", long, lasting(func(_ *stage, p *rig.Player, until time.Duration) { p.Down.Hold(until) })},
		{"link stall", long, lasting(func(_ *stage, p *rig.Player, until time.Duration) { p.Up.Hold(until); p.Down.Hold(until) })},
		{"uplink outage", long, lasting(func(_ *stage, p *rig.Player, _ time.Duration) { p.Up.Loss = 1 })},
		{"downlink outage", long, lasting(func(_ *stage, p *rig.Player, _ time.Duration) { p.Down.Loss = 1 })},
		{"outage", long, lasting(func(_ *stage, p *rig.Player, _ time.Duration) { p.Up.Loss, p.Down.Loss = 1, 1 })},
		{"bursts", 2 * second, lasting(func(_ *stage, p *rig.Player, _ time.Duration) {
			p.Up.Loss, p.Down.Loss, p.Up.Burst, p.Down.Burst = 0.4, 0.4, 200*ms, 200*ms
		})},
	}
}

// highestPing returns the highest ping that a player's scoreboard shows in a span of time.
func (s *stage) highestPing(p *rig.Player, span time.Duration) (highest rules.Millis) {
	s.RunUntil(span, func() bool {
		highest = max(highest, p.Frame.Link.Ping)
		return false
	})
	return highest
}

// checkRecovery puts a player through a seeded run of mishaps. Some come in pairs, and some just after a change of map.
func checkRecovery(t *testing.T, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	link := []rig.Link{ping(50), {Ping: 200 * ms, Jitter: 30 * ms, LossPercent: 5}, lossy(600, 20)}[seed%3]
	s := newStage(t, harmless+"cl_timeout=30 sv_timeout=30 "+[]string{"", publicLimits}[seed/3%2])
	p := s.join(link, 0, 0)
	p.Pilot = bouncer
	s.Run(3 * second)
	normal := s.highestPing(p, 8*second)
	for range 6 {
		story := ""
		if random.IntN(3) == 0 {
			s.Server.Lobby.Maps.Change(s.Known)
			s.Run(time.Duration(random.Int64N(int64(2*link.Ping + 100*ms))))
			story = "a change of map, "
		}
		for range 1 + random.IntN(3)/2 {
			m := mishaps()[random.IntN(len(mishaps()))]
			share := random.Float64()
			length := (50*ms + time.Duration(share*share*float64(m.longest-50*ms))).Round(ms)
			m.run(s, p, length)
			story += fmt.Sprintf("%s for %v, ", m.name, length)
		}
		s.Run(2*second + link.Ping)
		if got := s.highestPing(p, 3*second); got > normal+normal/10+40 || p.Frame.Link.Ping < normal/2 {
			t.Errorf("at %v, after %sthe ping reached %d and ends at %d; it was %d", s.Now, story, got, p.Frame.Link.Ping, normal)
		}
	}
}

func TestPingIsNormalSoonAfterAnyMishap(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			checkRecovery(t, seed)
		})
	}
}

func TestShotsAgreeAgainAfterTheServerStalls(t *testing.T) {
	for _, length := range []time.Duration{900 * ms, 5 * second} {
		s := newStage(t, harmless+publicLimits+"g_delagSpikeClamp=40")
		shooter, target := s.join(ping(50), 0, 0), s.join(ping(50), 0, 400)
		target.Pilot = pacer(200)
		s.SuspendServer(s.Now + length)
		s.Run(length + 2*second)
		shooter.Pilot = marksman(rig.NewMarksman(1))
		s.Run(30 * second)
		r := s.finish(shooter)
		atLeast(t, "shots", r.Shots, 10)
		within(t, "shots that disagreed", r.ShotsDisagreed+r.ShotsUnmatched, 0, 0)
	}
}

func TestAShortStallOfTheServerCorrectsNobody(t *testing.T) {
	s := newStage(t, "")
	p := s.join(ping(50), 0, 0)
	p.Pilot = bouncer
	s.SuspendServer(s.Now + 1500*ms)
	s.Run(3 * second)
	flawless(t, s.finish())
}

// eventsLost has two players jump and shoot through outages that are long enough to make their predictions wrong.
func eventsLost(t *testing.T, rewrite func(*wire.Message)) (lost, doubled int) {
	s := newStage(t, "g_damage=0 cl_timeout=30 sv_timeout=30")
	s.Rewrite = rewrite
	a, b := s.join(ping(100), 0, 0), s.join(ping(50), 0, 300)
	a.Pilot = bouncer
	b.Pilot = tracker
	for i := range 27 {
		mishaps()[i%9].run(s, a, 1900*ms+time.Duration(i)*190*ms)
		s.Run(3 * second)
	}
	r := s.finish()
	atLeast(t, "vetoes", r.Vetoes, 10)
	return r.EventsLost, r.EventsDoubled
}

func TestNoEventIsLostToAnOutageUnlessEchoesAreOff(t *testing.T) {
	lost, doubled := eventsLost(t, nil)
	within(t, "events lost or doubled", lost+doubled, 0, 0)
	lost, _ = eventsLost(t, func(m *wire.Message) {
		if m.Settings != nil {
			m.Settings.Features &^= wire.FeatureEchoes
		}
	})
	atLeast(t, "events lost with no echoes", lost, 1)
}

func TestARocketIsDrawnThoughALostOneHadItsNumber(t *testing.T) {
	s := newStage(t, "g_damage=0")
	p := s.join(ping(50), 0, 0)
	s.Server.Seat(p.ID()).Give(rules.Rocket.Item())
	s.Run(2 * second)
	drawn := func() (frames int) {
		p.Pilot = once(frame.Input{Tapped: frame.Attack})
		watch(p, func(f *frame.Frame) { frames += len(f.Projectiles) })
		s.Run(second)
		return frames
	}
	p.Pilot = once(frame.Input{Pitch: -5})
	s.Run(second)
	p.Up.Loss = 1
	atLeast(t, "frames with the rocket that the server never hears of", drawn(), 10)
	s.Run(1500 * ms)
	p.Up.Loss = 0
	s.Run(second)
	within(t, "shots that the server knows of", int(s.Server.Seat(p.ID()).Player.Gun.Shots), 0, 0)
	atLeast(t, "frames with the next rocket", drawn(), 10)
}

func TestNeitherEndTakesItsOwnStallForThePeersSilence(t *testing.T) {
	s := newStage(t, "sv_timeout=3 cl_timeout=30")
	p := s.join(ping(50), 0, 0)
	// What waits in a socket is read only after the first frame.
	s.SuspendServer(s.Now + 10*second)
	p.Up.Hold(s.Now + 10*second + 20*ms)
	s.Run(12 * second)
	s.Vars.Timeout, p.Vars.Timeout = 30, 3
	p.Suspend(s.Now + 10*second)
	p.Down.Hold(s.Now + 10*second + 20*ms)
	s.Run(12 * second)
	if err := p.Client.Err(); err != nil {
		t.Fatal(err)
	}
	p.Down.Loss = 1
	s.Run(3100 * ms)
	if p.Client.Err() == nil {
		t.Error("real silence did not end the connection")
	}
}
