package render

import "testing"

// checkImportedAgainstRays draws a .map file from some places, and compares each picture with rays cast into the map.
func checkImportedAgainstRays(t *testing.T, path string, places int) {
	onGPU(t, func() {
		all, loose, _ := compareWithRays(t, path, places, 320, 180, false)
		if all.percent() < leastAgreement || loose.percent() < leastAgreement {
			t.Errorf("%s is drawn in the wrong order", path)
		}
	})
}

func TestAnImportedMapAgreesWithRays(t *testing.T) {
	checkImportedAgainstRays(t, "../maps/editor/yard.map", 60)
}
