package maps

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
)

// prepared also tells whether the scenery was built, since loading takes one step.
func prepared(t *testing.T, source, dir string) (s Scenery, built bool) {
	t.Helper()
	m := mustParse(t, source)
	var steps []float64
	m.Prepare(dir, func(done float64) { steps = append(steps, done) })
	if !slices.IsSorted(steps) || steps[len(steps)-1] != 1 || len(m.Scenery().Materials) != len(m.Scenery().sources) {
		t.Errorf("progress %v, materials %v", steps, m.Scenery().Materials)
	}
	s = *m.Scenery()
	s.Materials = nil // they hold functions, which are never equal
	return s, len(steps) > 1
}

func TestTheCacheGivesTheSameSceneryAndSurvivesDamage(t *testing.T) {
	dir, source := filepath.Join(t.TempDir(), "new folder"), hall(gateAndLift()...)
	first, _ := prepared(t, source, dir)
	if again, built := prepared(t, source, dir); built || !reflect.DeepEqual(again, first) {
		t.Errorf("built again: %v; or the stored scenery differs", built)
	}
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	data, err := os.ReadFile(files[0])
	if err != nil || len(files) != 1 {
		t.Fatal(files, err)
	}
	flipped := bytes.Clone(data)
	flipped[len(data)/2] ^= 1
	for _, damaged := range [][]byte{nil, data[:len(data)/2], flipped} {
		mustWrite(t, files[0], damaged)
		if again, built := prepared(t, source, dir); !built || !reflect.DeepEqual(again, first) {
			t.Error("a damaged file was believed")
		}
	}
	if _, built := prepared(t, hall(), dir); !built {
		t.Error("an edited map got the old scenery")
	}
	if _, built := prepared(t, hall(), files[0]); !built {
		t.Error("a folder that cannot be made stopped the build")
	}
}

func mustWrite(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestOnlyLoadTakesPicturesFromBesideTheMap(t *testing.T) {
	dir, cache := t.TempDir(), t.TempDir()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 64, 32), color.Palette{color.RGBA{200, 10, 30, 255}})); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(dir, "my café.MAP")
	mustWrite(t, path, []byte(hall()))
	mustWrite(t, filepath.Join(dir, "Textures", "FLOOR.png"), file.Bytes())
	mustWrite(t, filepath.Join(dir, "Textures", "wall.png"), []byte("damaged"))
	plain, err := Parse(path, []byte(hall()))
	if err != nil {
		t.Fatal(err)
	}
	for i, m := range []*Map{plain, mustLoad(t, path)} {
		m.Prepare(cache, nil)
		s := m.Scenery()
		for _, f := range allFaces(s) {
			pictured := bytes.HasPrefix(s.Materials[f.Material].Texture(), []byte{200, 10, 30, 0})
			if pictured != (i == 1 && f.plane.Normal[2] == 1) {
				t.Errorf("map %d: the face towards %v has the picture: %v", i, f.plane.Normal, pictured)
			}
			if v := f.Vertices[0]; pictured && (float64(v.Texture[0]) != v.Pos[0]/64 || float64(v.Texture[1]) != -v.Pos[1]/32) {
				t.Errorf("the picture is laid as %+v", v)
			}
		}
	}
}
