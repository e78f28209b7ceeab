package behaviour

import (
	"fmt"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/wire"
)

// threeLinks starts a match of three running players, with pings of 20, 100 and 200 ms.
func threeLinks(t *testing.T, settings string, jitter time.Duration, loss float64) *stage {
	s := newStage(t, harmless+settings)
	for i, trip := range []time.Duration{20 * ms, 100 * ms, 200 * ms} {
		s.join(rig.Link{Ping: trip, Jitter: min(jitter, trip/2), LossPercent: loss}, 0, float64(300*i)).Pilot = circler
	}
	return s
}

func (s *stage) addedDelay(p *rig.Player) time.Duration {
	return s.Server.Lobby.Slots.Get(p.ID()).Conn.Outgoing.Delay
}

// wantPings checks the round trip of the first players, as each end measures it.
func (s *stage) wantPings(what string, want ...time.Duration) {
	s.t.Helper()
	const slack = 10 * ms
	for i, trip := range want {
		p := s.Players[i]
		onClient := time.Duration(p.Frame.Link.Stats.RoundTrip) * ms
		onServer := s.Server.Lobby.Slots.Get(p.ID()).Conn.RoundTrip()
		s.t.Logf("%s: player %d has %v on the client and %v on the server", what, i, onClient, onServer.Round(ms))
		within(s.t, fmt.Sprint(what, ": the client's ping of player ", i), onClient, trip-slack, trip+slack)
		within(s.t, fmt.Sprint(what, ": the server's ping of player ", i), onServer, trip-slack, trip+slack)
	}
}

// forbidThrottling fails the test if either end of a player's link sends less, as it would if it took the delay for a queue.
func (s *stage) forbidThrottling(p *rig.Player) {
	var lastSent, longestGap time.Duration
	budget := 0
	p.Tamper = func(*wire.ClientDatagram) {
		if lastSent > 0 {
			longestGap = max(longestGap, s.Now-lastSent)
		}
		lastSent, budget = s.Now, max(budget, s.Server.Lobby.Slots.Get(p.ID()).Conn.Budget(s.Now))
	}
	s.t.Cleanup(func() {
		within(s.t, "the server's byte budget", budget, 0, 0)
		within(s.t, "the longest gap between the client's datagrams", longestGap, ms, 17*ms)
	})
}

func TestEqualizePingFollowsTheWorstLinkWithNoCorrectionOrThrottling(t *testing.T) {
	s := threeLinks(t, "", 0, 0)
	best, worst := s.Players[0], s.Players[2]
	best.Pilot = marksman(rig.NewMarksman(1))
	s.wantPings("off", 20*ms, 100*ms, 200*ms)

	s.forbidThrottling(best)

	s.Vars.EqualizePing = 400
	s.Run(12 * second)
	s.wantPings("on", 200*ms, 200*ms, 200*ms)
	within(t, "the gap on the scoreboard", best.Frame.Link.Ping-worst.Frame.Link.Ping, -15, 15)
	s.Vars.EqualizePing = 120
	s.Run(4 * second)
	s.wantPings("limited", 140*ms, 200*ms, 200*ms)
	// A delay that fed on itself would stay up.
	worst.SetLink(ping(60))
	s.Run(8 * second)
	s.wantPings("after the worst link has mended", 100*ms, 100*ms, 100*ms)
	s.Vars.EqualizePing = 0
	s.Run(5 * second)
	s.wantPings("off again", 20*ms, 100*ms, 60*ms)
	within(t, "the time to the server's next wake-up", s.Server.Tick(s.Now), s.Server.NextFrame(), s.Server.NextFrame())

	r := s.finish(best, s.Players[1])
	t.Logf("%d shots, %.3f%% rough frames", r.Shots, r.RemoteRoughPercent)
	flawless(t, r)
	atLeast(t, "shots", r.Shots, 10)
}

func TestEqualizePingIsSmoothAndSteadyOnLossyLinks(t *testing.T) {
	s := threeLinks(t, "g_equalizePing=400", 30*ms, 5)
	best := s.Players[0]
	s.forbidThrottling(best)
	s.Run(12 * second)
	low, high := time.Hour, time.Duration(0)
	watch(best, func(*frame.Frame) { low, high = min(low, s.addedDelay(best)), max(high, s.addedDelay(best)) })
	s.Run(10 * second)
	r := s.finish()
	t.Logf("the delay stays from %v to %v, with %.3f%% rough frames", low.Round(ms), high.Round(ms), r.RemoteRoughPercent)
	within(t, "the least delay", low, 185*ms, 215*ms)
	within(t, "the most delay", high, low, low+20*ms)
	within(t, "rough frames", r.RemoteRoughPercent, 0, 0.1)
	flawless(t, r)
}

func TestEqualizePingIgnoresBotsSpectatorsAndSpikes(t *testing.T) {
	s := newStage(t, "g_damage=0 g_equalizePing=400")
	best, worst, watcher := s.join(ping(20), 0, 0), s.join(ping(100), 0, 300), s.join(ping(300), 0, 600)
	watcher.Client.JoinTeam(rules.Spectators)
	s.Run(6 * second)
	s.wantPings("with a spectator", 100*ms, 100*ms, 300*ms)
	watcher.SetLink(ping(20))
	worst.SetLink(ping(700))
	most := time.Duration(0)
	watch(best, func(*frame.Frame) { most = max(most, s.addedDelay(best)) })
	s.Run(700 * ms)
	worst.SetLink(ping(100))
	s.Run(3 * second)
	s.addBots(1)
	s.Run(second)
	best.Pilot = nil
	within(t, "the most delay during a spike", most, 75*ms, 90*ms)
	within(t, "the spectator's delay", s.addedDelay(watcher), 0, 0)

	// The reason must not be held back with the rest, since the server then forgets the connection.
	s.Server.Lobby.Slots.Kick(best.ID())
	s.Run(30 * ms)
	if best.Client.Err() == nil {
		t.Error("a kicked player was not told")
	}
}

func TestARealQueueStillClearsBehindAnAddedDelay(t *testing.T) {
	for _, link := range []rig.Link{{KbitUp: 96}, {KbitDown: 64}} {
		s := newStage(t, "g_damage=0 g_equalizePing=400")
		link.Ping, link.Queue = 20*ms, 2*second
		p := s.join(link, 0, 0)
		s.join(ping(200), 0, 300).Pilot, p.Pilot = bouncer, bouncer
		s.Run(10 * second)
		atLeast(t, "the added delay", s.addedDelay(p), 150*ms)
		narrow := p.Up
		if link.KbitDown > 0 {
			narrow = p.Down
		}
		s.overload(narrow, 0)
		within(t, "time to clear", s.timeToClear(narrow), second, 8*second)
	}
}
