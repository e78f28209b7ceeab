package client

import (
	"testing"

	"hindsight/maps"
)

func TestBuiltMapIsHandedOverOnceAndOnlyInAFrame(t *testing.T) {
	var work func()
	var handed []*maps.Map
	b, m := builder{background: func(w func()) { work = w }}, new(maps.Map)
	b.start(func() (*maps.Map, error) { return m, nil }, func(got *maps.Map, _ error) { handed = append(handed, got) })
	if !b.busy() {
		t.Error("not busy before the work has run")
	}
	if work(); len(handed) != 0 {
		t.Error("the map was handed over on the worker's goroutine")
	}
	for range 2 {
		if b.busy() || len(handed) != 1 || handed[0] != m {
			t.Errorf("after the work: busy %v, handed %v", b.busy(), handed)
		}
	}
}
