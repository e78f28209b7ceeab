//go:build long

package lab

import (
	"fmt"
	"testing"
	"time"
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

func TestLongMovementFeelsLocalOnEveryLink(t *testing.T) {
	const minutes, clients = 5, 4
	for _, link := range zeroPingLinks() {
		t.Run(describe(link), func(t *testing.T) {
			t.Parallel()
			checkUncorrected(t, "course", link, minutes*time.Minute, "rides", "doors", "pads", "teleports", "rocket_jumps")
			checkUncorrected(t, "crowd", link, minutes*time.Minute, "bumps")
			with := mustRun(t, options(t, "brawl", link, minutes*time.Minute))
			without := mustRun(t, options(t, "brawl", link, minutes*time.Minute, "cl_movement_ex=0"))
			t.Logf("brawl at %s: %d corrections, and %d with cl_movement_ex 0; %s", describe(link), with.Corrections, without.Corrections, happened(with))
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
