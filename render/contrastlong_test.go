//go:build long

package render

import (
	"testing"

	"hindsight/maps"
)

func TestLongEnemiesStandOutOnEveryMap(t *testing.T) {
	onGPU(t, func() { enemiesStandOut(t, maps.Builtin(), 200) })
}
