//go:build long

package lab

import (
	"fmt"
	"testing"
	"time"

	"hindsight/netcode/internal/rig"
)

func TestLongDuelMeetsItsTargetsAtEveryRate(t *testing.T) {
	for rung := range ladder() {
		for _, rates := range [][2]int{{60, 144}, {60, 30}, {20, 144}, {20, 30}} {
			t.Run(fmt.Sprint(rung, rates), func(t *testing.T) {
				t.Parallel()
				if r := checkDuel(t, rung, rates[0], rates[1], 620*time.Second); r.Shots < 1000 {
					t.Errorf("only %d shots", r.Shots)
				}
			})
		}
	}
}

func TestLongBrawlAgreesOnEveryLink(t *testing.T) {
	for _, link := range ladder() {
		t.Run(describe(link), func(t *testing.T) {
			t.Parallel()
			checkBrawl(t, link, 5*time.Minute)
		})
	}
}

// One seed says little here: a correction needs a rare outage to meet a knockback.
func TestLongBurstsSeldomOutlastAKnockbacksDeadline(t *testing.T) {
	const seeds, most = 40, 10
	var corrections, shots, vetoed, lost int
	for seed := range uint64(seeds) {
		o := options(t, "brawl", ladder()[3], 30*time.Second)
		o.Clients, o.Seed = 8, seed+1
		r := mustRun(t, o)
		corrections, shots, vetoed, lost = corrections+r.Corrections, shots+r.Shots, vetoed+r.ShotsVetoed, lost+r.HitsLost
	}
	t.Logf("%d corrections, %d of %d shots void for a veto, %d hits lost", corrections, vetoed, shots, lost)
	if corrections > most {
		t.Errorf("want at most %d corrections", most)
	}
}

func TestLongMovementFeelsLocalOnEveryLink(t *testing.T) {
	const minutes, clients = 5, 4
	for _, link := range zeroPingLinks() {
		t.Run(describe(link), func(t *testing.T) {
			t.Parallel()
			checkUncorrected(t, "course", link, minutes*time.Minute, "rides", "doors", "pads", "teleports", "rocket_jumps")
			checkUncorrected(t, "crowd", link, minutes*time.Minute, "bumps")
			with := mustRun(t, options(t, "brawl", link, minutes*time.Minute))
			without := mustRun(t, options(t, "brawl", link, minutes*time.Minute, "cl_movement_ex=0"))
			t.Logf("brawl at %s: %d corrections, and %d with cl_movement_ex 0; %s",
				describe(link), with.Corrections, without.Corrections, happened(with))
			mustHappen(t, with, "knockbacks", "deaths", "pickups")
			if with.Corrections > minutes*clients || without.Corrections < 10*max(1, with.Corrections) {
				t.Error("too many corrections")
			}
		})
	}
}

func TestLongAnyGravityAndFreeFlightAreExact(t *testing.T) {
	for _, link := range sixDegreeLinks() {
		t.Run(describe(link), func(t *testing.T) {
			t.Parallel()
			checkSixDegrees(t, link, 5*time.Minute)
		})
	}
}

func TestLongSixtyFourClientsAgreeOnEveryLink(t *testing.T) {
	for _, link := range ladder() {
		t.Run(describe(link), func(t *testing.T) { checkFullServer(t, link, 30*time.Second) })
	}
}

func TestLongNoEventIsLostToLongBurstsOrANarrowLink(t *testing.T) {
	links := []Link{
		{Ping: 50 * ms, Jitter: 5 * ms, LossPercent: 20, Burst: 800 * ms},
		{Ping: 100 * ms, Jitter: 20 * ms, LossPercent: 10, Burst: 300 * ms},
		{Ping: 50 * ms, KbitUp: 24, KbitDown: 24, Queue: 2 * time.Second},
		{Ping: 300 * ms, Jitter: 30 * ms, LossPercent: 20, Burst: 500 * ms, KbitUp: 64, KbitDown: 96, Queue: time.Second, MTU: 576},
	}
	for _, scenario := range Scenarios() {
		for _, link := range links {
			t.Run(scenario.Name+" "+describe(link), func(t *testing.T) {
				t.Parallel()
				// A full link can hold an event for longer than the meter waits at the end of a run.
				// So the players stop after two minutes, and every event of that time must then arrive.
				const play, drain = 2 * time.Minute, 20 * time.Second
				o := options(t, scenario.Name, link, play+drain, "cl_timeout=30")
				seconds, eachSecond := 0, o.Scenario.eachSecond
				o.Scenario.eachSecond = func(r *rig.Rig) {
					seconds++
					if time.Duration(seconds)*time.Second > play {
						for _, p := range r.Players {
							p.Pilot = nil
						}
					} else if eachSecond != nil {
						eachSecond(r)
					}
				}
				r := mustRun(t, o)
				t.Logf("%d vetoes, %d corrections", r.Vetoes, r.Corrections)
				mustBeZero(t, map[string]int{"events lost": r.EventsLost, "doubled": r.EventsDoubled})
			})
		}
	}
}

func TestLongRoundsEndAndFlagsAreCapturedOnABadLink(t *testing.T) {
	for _, c := range [][3]string{
		{"rounds", "rounds", "0"}, {"rounds", "rounds", "1"}, {"flags", "captures", "0"}, {"flags", "captures", "1"},
	} {
		scenario, happening, fog := c[0], c[1], "sv_fogOfWar="+c[2]
		t.Run(scenario+" "+fog, func(t *testing.T) {
			t.Parallel()
			o := options(t, scenario, Link{Ping: 600 * time.Millisecond, Jitter: 30 * time.Millisecond, LossPercent: 20}, 5*time.Minute, fog)
			o.Clients, o.Bots = 4, 4
			r := mustRun(t, o)
			t.Logf("%d shots, %d hits lost, %d corrections; %s", r.Shots, r.HitsLost, r.Corrections, happened(r))
			mustHappen(t, r, happening)
			if r.Shots == 0 || r.ShotsDisagreed+r.ShotsUnmatched+r.EventsLost+r.EventsDoubled+r.Refused+r.PopInFrames > 0 {
				t.Errorf("%+v", r)
			}
		})
	}
}
