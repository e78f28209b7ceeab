package lab

import (
	"os"
	"testing"
	"time"

	"hindsight/maps"
)

// checkImportedDuel plays on one of LibreQuake's deathmatch maps, which are no part of the project.
func checkImportedDuel(t *testing.T, name string, length time.Duration) {
	path := "../../../shared/maps/" + name + ".map"
	if _, err := os.Stat(path); err != nil {
		t.Skipf("LibreQuake's maps are absent: %v", err)
	}
	o := options(t, "duel", Link{Ping: 300 * ms}, length)
	var err error
	if o.Map, err = maps.Load(path); err != nil {
		t.Fatal(err)
	}
	r := mustRun(t, o)
	t.Logf("%d shots, %d seen to hit; %s", r.Shots, r.ShotsSeenHit, happened(r))
	mustBeZero(t, map[string]int{"disagreed": r.ShotsDisagreed, "unmatched": r.ShotsUnmatched, "corrections": r.Corrections})
	if float64(r.ShotsSeenHit) < 10*length.Minutes() {
		t.Error("too few hits to show anything")
	}
}

func TestDuelIsExactOnAnImportedMap(t *testing.T) { checkImportedDuel(t, "lqdm2", 40*time.Second) }
