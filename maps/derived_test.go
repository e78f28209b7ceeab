package maps

import (
	"os"
	"path/filepath"
	"testing"
)

func TestDerivedDataIsWorkedOutOnce(t *testing.T) {
	dir, calls := t.TempDir(), 0
	load := func(name string) *Map {
		m, err := Load(name)
		if err != nil {
			t.Fatal(err)
		}
		return m
	}
	ask := func(why string, m *Map, dir, key string, want int) {
		t.Helper()
		calls = 0
		got := m.Derived(dir, key, func() []byte { calls++; return []byte(m.Name + key) })
		if string(got) != m.Name+key || calls != want {
			t.Errorf("%s: got %q after %d calls, want %d", why, got, calls, want)
		}
	}
	m := load("range")
	m.Derived(dir, "a", func() []byte { return nil })
	ask("after giving up", m, dir, "a", 1)
	ask("from memory", m, "", "a", 0)
	ask("from disk", load("range"), dir, "a", 0)
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	if len(files) != 1 {
		t.Fatalf("the folder has %v", files)
	}
	data := cacheFile(files[0]).read()
	data[len(cacheHeader)] ^= 1
	if err := os.WriteFile(files[0], data, 0o644); err != nil {
		t.Fatal(err)
	}
	ask("damaged", load("range"), dir, "a", 1)
	ask("mended", load("range"), dir, "a", 0)
	ask("another key", m, dir, "b", 1)
	ask("another map", load("hollow"), dir, "a", 1)
	ask("a folder that cannot be made", m, files[0], "c", 1)
}
