package lab

import (
	"fmt"
	"math"
	"testing"
	"time"

	"hindsight/netcode"
	"hindsight/netcode/internal/rig"
)

// duelTarget is what a duel may cost on one link of the ladder.
type duelTarget struct{ rough, up, delay float64 }

func duelTargets() []duelTarget {
	return []duelTarget{{0.1, 5000, 50}, {0.2, 8000, 140}, {1, 12000, 250}, {2, 16000, 650}, {1, 16000, 400}, {0.2, 12000, 180}}
}

func mustBeZero(t *testing.T, figures map[string]int) {
	t.Helper()
	for name, n := range figures {
		if n != 0 {
			t.Errorf("%s = %d, want 0", name, n)
		}
	}
}

func checkDuel(t *testing.T, rung, serverFPS, fps int, length time.Duration) netcode.Report {
	o, target := options(t, "duel", ladder()[rung], length, fmt.Sprint("sv_fps=", serverFPS)), duelTargets()[rung]
	o.FPS = fps
	r := mustRun(t, o)
	delay := r.ViewDelayMs + r.PublishDelayMs
	t.Logf("%s, sv_fps %d, %d frames/s: %d shots, %.0f%% hit, rough %.3f%%, up %.0f B/s, down %.0f B/s, delay %.0f ms",
		describe(o.Link), serverFPS, fps, r.Shots, percent(r.ShotsSeenHit, r.Shots), r.RemoteRoughPercent, r.UpBytesPerS, r.DownBytesPerS, delay)
	mustBeZero(t, map[string]int{
		"disagreed": r.ShotsDisagreed, "unmatched": r.ShotsUnmatched, "void": r.ShotsVoid, "commands lost": r.CommandsLost,
		"frozen": int(r.FrozenMs), "refused": r.Refused, "corrections": r.Corrections,
		"events lost": r.EventsLost, "doubled": r.EventsDoubled,
		"hits that did not hurt": r.ShotsSeenHit - r.HitsHurt, "hits lost": r.HitsLost, "mispredicted": int(math.Ceil(r.MispredictedPercent)),
	})
	if hit := percent(r.ShotsSeenHit, r.Shots); hit < 30 || hit > 70 {
		t.Errorf("%.0f%% of shots were seen to hit, want 30 to 70", hit)
	}
	if r.RemoteRoughPercent > target.rough || r.UpBytesPerS > target.up || serverFPS == 60 && fps == 144 && delay > target.delay {
		t.Errorf("over the target %+v", target)
	}
	return r
}

func TestDuelMeetsItsTargetsOnEveryLink(t *testing.T) {
	for rung := range ladder() {
		t.Run(describe(ladder()[rung]), func(t *testing.T) {
			t.Parallel()
			checkDuel(t, rung, 60, 144, 40*time.Second)
		})
	}
}

func checkBrawl(t *testing.T, link Link, length time.Duration) {
	o := options(t, "brawl", link, length)
	o.Clients = 8
	r := mustRun(t, o)
	t.Logf("%s: %d shots, %d void, %d by a veto, %d corrections, down %.0f B/s, up %.0f B/s, %s",
		describe(link), r.Shots, r.ShotsVoid, r.ShotsVetoed, r.Corrections, r.DownBytesPerS, r.UpBytesPerS, happened(r))
	mustBeZero(t, map[string]int{
		"disagreed": r.ShotsDisagreed, "unmatched": r.ShotsUnmatched,
		"events lost": r.EventsLost, "doubled": r.EventsDoubled, "refused": r.Refused, "hits lost": r.HitsLost,
	})
	mustHappen(t, r, "deaths", "pickups", "knockbacks")
	t.Logf("of %d seen hits, %d were on the dead and %d from the dead", r.HitsSeen, r.HitsOnDead, r.HitsFromDead)
	if r.HitsHurt < r.HitsSeen/2 || r.HitsSeen < r.ShotsSeenHit {
		t.Errorf("%d of %d seen hits hurt", r.HitsHurt, r.HitsSeen)
	}
	if percent(r.ShotsVetoed, r.Shots+r.ShotsVoid) >= 0.5 {
		t.Error("0.5% or more of the shots were void for a veto")
	}
}

func mustHappen(t *testing.T, r netcode.Report, kinds ...string) {
	t.Helper()
	for _, kind := range kinds {
		if r.Happened[kind] == 0 {
			t.Errorf("no %s happened", kind)
		}
	}
}

func TestBrawlAgreesOnTheWorstLinks(t *testing.T) {
	for _, link := range ladder()[3:5] {
		t.Run(describe(link), func(t *testing.T) {
			t.Parallel()
			checkBrawl(t, link, 30*time.Second)
		})
	}
}

// zeroPingLinks are the links on which movement must feel local.
func zeroPingLinks() []Link {
	return []Link{
		{Ping: 300 * ms, Jitter: 50 * ms, LossPercent: 55}, {Ping: 600 * ms, Jitter: 50 * ms, LossPercent: 20},
		{Ping: 1000 * ms, Jitter: 50 * ms, LossPercent: 55}, {Ping: 1200 * ms, Jitter: 50 * ms, LossPercent: 2},
	}
}

func checkUncorrected(t *testing.T, scenario string, link Link, length time.Duration, happens ...string) netcode.Report {
	r := mustRun(t, options(t, scenario, link, length))
	t.Logf("%s at %s: %d corrections, %d shots, %s", scenario, describe(link), r.Corrections, r.Shots, happened(r))
	mustBeZero(t, map[string]int{"corrections": r.Corrections, "frozen": int(r.FrozenMs), "disagreed": r.ShotsDisagreed, "refused": r.Refused})
	mustHappen(t, r, happens...)
	return r
}

func TestCourseAndCrowdNeedNoCorrection(t *testing.T) {
	t.Parallel()
	checkUncorrected(t, "course", zeroPingLinks()[2], 45*time.Second, "rides", "doors", "rocket_jumps")
	checkUncorrected(t, "crowd", zeroPingLinks()[2], 30*time.Second, "bumps")
}

func sixDegreeLinks() []Link { return []Link{ladder()[1], ladder()[4]} }

func checkSixDegrees(t *testing.T, link Link, length time.Duration) {
	for _, scenario := range []string{"gravity", "free"} {
		r := checkUncorrected(t, scenario, link, length)
		if r.Shots < int(length/time.Second)/4 || r.ShotsSeenHit == 0 || r.ShotsSeenHit == r.Shots {
			t.Errorf("%s: %d shots, of which %d hit", scenario, r.Shots, r.ShotsSeenHit)
		}
	}
}

func TestAnyGravityAndFreeFlightAreExact(t *testing.T) {
	t.Parallel()
	checkSixDegrees(t, sixDegreeLinks()[1], 40*time.Second)
}

func TestScenariosChangeParametersMidRun(t *testing.T) {
	o := options(t, "free", Link{}, 0)
	r := rig.New(o.Map, o.Vars.Server, 1)
	if err := join(r, o); err != nil {
		t.Fatal(err)
	}
	changes := 0
	for range 22 {
		before := r.Players[0].Frame.Self.Params
		changeParams(r)
		r.Run(time.Second)
		if r.Players[0].Frame.Self.Params != before {
			changes++
		}
	}
	if changes < 2 {
		t.Errorf("the player's parameters changed %d times", changes)
	}
	if p := r.Players[0].Frame.Self.Params; p.ExternalForce.Len() == 0 || p.ExternalTorque.Len() == 0 {
		t.Errorf("the force is %v and the torque %v", p.ExternalForce, p.ExternalTorque)
	}
}

func checkFullServer(t *testing.T, link Link, length time.Duration) {
	o := options(t, "brawl", link, length)
	o.Clients, o.Vars.Server.MaxPlayers, o.FPS = 64, 64, 30
	r := mustRun(t, o)
	t.Logf("%s: %d shots, down %.0f B/s, the largest packet %d B", describe(link), r.Shots, r.DownBytesPerS, r.LargestPacket)
	mustBeZero(t, map[string]int{"disagreed": r.ShotsDisagreed, "unmatched": r.ShotsUnmatched, "malformed": r.MalformedPackets})
	if r.Shots < 100 || r.LargestPacket > 1200 {
		t.Errorf("%d shots, and a packet of %d bytes", r.Shots, r.LargestPacket)
	}
}

func TestSixtyFourClientsAgreeInPacketsThatFit(t *testing.T) {
	checkFullServer(t, Link{Ping: 200 * ms, Jitter: 30 * ms, LossPercent: 5}, 8*time.Second)
}
