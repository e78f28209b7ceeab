package lab

import (
	"testing"
	"time"

	"hindsight/maps"
	"hindsight/netcode"
)

// checkFog plays a scenario under the fog, on its own map unless another is named.
func checkFog(t *testing.T, scenario, mapName string, link Link, clients int, seed uint64, length time.Duration) netcode.Report {
	o := options(t, scenario, link, length, "sv_fogOfWar=1")
	o.Clients, o.Seed = clients, seed
	if mapName != "" {
		var err error
		if o.Map, err = maps.Load(mapName); err != nil {
			t.Fatal(err)
		}
	}
	r := mustRun(t, o)
	t.Logf("%s on %s, %s, %d clients, seed %d: %.1f%% withheld, %d shots, %d corrections",
		scenario, o.Map.Name, describe(link), clients, seed, r.EnemiesWithheldPercent, r.Shots, r.Corrections)
	mustBeZero(t, map[string]int{
		"frames with pop-in": r.PopInFrames, "disagreed": r.ShotsDisagreed, "unmatched": r.ShotsUnmatched, "refused": r.Refused,
		"events lost": r.EventsLost, "doubled": r.EventsDoubled,
	})
	// An outage that outlasts a warp's deadline corrects a player with no fog too.
	if link.Burst == 0 {
		mustBeZero(t, map[string]int{"corrections": r.Corrections})
	}
	return r
}

func checkFogHidesAQuarter(t *testing.T, link Link, clients int, seed uint64, length time.Duration) {
	if r := checkFog(t, "brawl", "", link, clients, seed, length); r.EnemiesWithheldPercent < 25 {
		t.Errorf("%.1f%% were withheld, want at least 25", r.EnemiesWithheldPercent)
	}
}

func TestFogHidesAQuarterOfABrawlWithNoPopIn(t *testing.T) {
	t.Parallel()
	checkFogHidesAQuarter(t, Link{Ping: 100 * ms}, 8, 1, 20*time.Second)
}
