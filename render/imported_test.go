package render

import (
	"os"
	"testing"
)

// importedMaps returns the paths of LibreQuake's deathmatch maps, which are no part of the project.
func importedMaps(tb testing.TB) map[string]string {
	tb.Helper()
	paths := map[string]string{}
	for _, name := range []string{"lqdm1", "lqdm2", "lqdm3"} {
		paths[name] = "../../shared/maps/" + name + ".map"
		if _, err := os.Stat(paths[name]); err != nil {
			tb.Skipf("LibreQuake's maps are absent: %v", err)
		}
	}
	return paths
}

func TestImportedMapsAgreeWithRays(t *testing.T) {
	paths := importedMaps(t)
	onGPU(t, func() {
		for name, path := range paths {
			t.Log(name)
			if all, loose, _ := compareWithRays(t, path, 50, 320, 180, false); all.percent() < leastAgreement || loose.percent() < leastAgreement {
				t.Errorf("%s is drawn in the wrong order", name)
			}
		}
	})
}

func BenchmarkImportedScene(b *testing.B) {
	for name, path := range importedMaps(b) {
		b.Run(name, func(b *testing.B) { benchmarkScene(b, loadMap(b, path), 2) })
	}
}
