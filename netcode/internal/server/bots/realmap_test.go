//go:build realmaps

package bots_test

import (
	"os"
	"testing"
	"time"
)

func TestRealMapIsPlayedByBots(t *testing.T) {
	tourImported(t, os.Getenv("HINDSIGHT_REAL_MAP"), 5*time.Minute)
}
