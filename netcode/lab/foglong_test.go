//go:build long

package lab

import (
	"fmt"
	"testing"
	"time"

	"hindsight/maps"
)

func TestLongFogHidesAQuarterOnArena(t *testing.T) {
	for _, link := range []Link{{Ping: 20 * ms}, ladder()[0], {Ping: 100 * ms}} {
		for _, clients := range []int{4, 8, 16} {
			t.Run(fmt.Sprint(describe(link), clients), func(t *testing.T) {
				t.Parallel()
				checkFogHidesAQuarter(t, link, clients, 1, 20*time.Minute/time.Duration(clients))
			})
		}
	}
}

func TestLongFogIsExactOnEveryMapAndLink(t *testing.T) {
	for _, name := range maps.Builtin() {
		for _, link := range ladder() {
			t.Run(name+" "+describe(link), func(t *testing.T) {
				t.Parallel()
				for seed := range uint64(3) {
					checkFog(t, "brawl", name, link, 4, seed+1, time.Minute)
				}
			})
		}
	}
}

func TestLongFogAllowsForMoversAndAnyGravity(t *testing.T) {
	for _, scenario := range []string{"course", "crowd", "gravity", "free"} {
		for _, link := range ladder()[:2] {
			t.Run(scenario+" "+describe(link), func(t *testing.T) {
				t.Parallel()
				checkFog(t, scenario, "", link, 4, 1, 3*time.Minute)
			})
		}
	}
}
