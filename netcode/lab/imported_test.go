package lab

import (
	"testing"
	"time"

	"hindsight/maps"
)

// checkImportedDuel plays a duel on a .map file.
func checkImportedDuel(t *testing.T, path string, length time.Duration) {
	o := options(t, "duel", Link{Ping: 300 * ms}, length)
	var err error
	o.Map, err = maps.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	r := mustRun(t, o)
	t.Logf("%d shots, %d seen to hit; %s", r.Shots, r.ShotsSeenHit, happened(r))
	mustBeZero(t, map[string]int{"disagreed": r.ShotsDisagreed, "unmatched": r.ShotsUnmatched, "corrections": r.Corrections})
	if float64(r.ShotsSeenHit) < 10*length.Minutes() {
		t.Error("too few hits to show anything")
	}
}

func TestDuelIsExactOnAnImportedMap(t *testing.T) {
	checkImportedDuel(t, "../../maps/editor/yard.map", 40*time.Second)
}
