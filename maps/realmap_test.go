//go:build realmaps

package maps

import (
	"os"
	"strings"
	"testing"
)

func TestRealMapHasItsSpawnsAndNoHoles(t *testing.T) {
	m := mustLoad(t, os.Getenv("HINDSIGHT_REAL_MAP"))
	if spawns := max(1, strings.Count(string(m.Source), `"info_player_deathmatch"`)); len(m.Spawns) != spawns || m.Warnings != nil {
		t.Errorf("%s has %d of its %d spawns, and the warnings %q", m.Name, len(m.Spawns), spawns, m.Warnings)
	}
	libreQuake := map[string]int{"lq-old-start": 208, "lqdm1": 808, "lqdm2": 609, "lqdm3": 2191}
	if brushes, known := libreQuake[m.Name]; known && m.Brushes != brushes {
		t.Errorf("%s has %d of its %d brushes", m.Name, m.Brushes, brushes)
	}
	checkSight(t, mustParse(t, strings.ReplaceAll(string(m.Source), " skip ", " clip ")), 400) // so that no unseen wall stops a shot
}
