package bot

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"testing/synctest"

	"hindsight/game/frame"
	"hindsight/maps"
)

func TestAGraphIsLearntBesideTheMatchAndKeptForTheNextRun(t *testing.T) {
	dir := t.TempDir()
	firstFrame := func() *frame.Frame {
		m, err := maps.Load("range")
		if err != nil {
			t.Fatal(err)
		}
		return &frame.Frame{Map: m}
	}
	stored := func() os.FileInfo {
		files, _ := filepath.Glob(filepath.Join(dir, graphFolder, "*"))
		if len(files) != 1 {
			t.Fatalf("the cache has %v", files)
		}
		info, _ := os.Stat(files[0])
		return info
	}
	cold, f := Atlas{Dir: dir, RealTime: true}, firstFrame()
	synctest.Test(t, func(t *testing.T) {
		// While this holds the map's cache, a frame that waited for the graph would never end.
		f.Map.Derived("", "", func() []byte {
			if cold.graphFor(f).Ready() {
				t.Error("the graph was made in the frame")
			}
			return nil
		})
		synctest.Wait()
	})
	before, warm := stored(), Atlas{Dir: dir}
	a, b := cold.graphFor(f), warm.graphFor(firstFrame())
	if !a.Ready() || !b.Ready() || !reflect.DeepEqual(a.Nodes, b.Nodes) {
		t.Error("the two runs do not have the same, whole graph")
	}
	if !os.SameFile(before, stored()) {
		t.Error("the second run made the graph again")
	}
}
