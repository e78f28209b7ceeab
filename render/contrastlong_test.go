//go:build long

package render

import "testing"

func TestLongEnemiesStandOutOnEveryMap(t *testing.T) { onGPU(t, func() { enemiesStandOut(t, 200) }) }
