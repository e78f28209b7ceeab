//go:build realmaps

package lab

import (
	"os"
	"testing"
	"time"
)

func TestRealMapGivesAnExactDuel(t *testing.T) {
	checkImportedDuel(t, os.Getenv("HINDSIGHT_REAL_MAP"), 5*time.Minute)
}
