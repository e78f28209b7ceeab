//go:build realmaps

package render

import (
	"os"
	"testing"
)

func TestRealMapAgreesWithRays(t *testing.T) {
	checkImportedAgainstRays(t, os.Getenv("HINDSIGHT_REAL_MAP"), 50)
}
