package main

import (
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/maps"
)

func TestTheHostDrawsItsOwnCopyOfAMapAndCachesItsLight(t *testing.T) {
	settings := t.TempDir()
	o, err := parse([]string{"host", "--listen", anyPort, "--config", settings, "--map", corridor(t)})
	must(t, err)
	s, err := newShell(o, io.Discard)
	must(t, err)
	m := &match{shell: s}
	must(t, m.openServer())
	defer m.host.Close()
	fetched, err := maps.Parse("corridor", m.host.Map().Source)
	must(t, err)

	f := m.whenLit(&frame.Frame{Map: fetched})
	for began := time.Now(); f.Map == nil && time.Since(began) < patience; time.Sleep(time.Millisecond) {
		wantParts(t, f.Status, "Lighting")
		f = m.whenLit(&frame.Frame{Map: fetched})
	}
	if f.Map != m.host.Map() {
		t.Error("the frame does not have the host's map")
	}
	killcam := &frame.Killcam{Panes: [3]frame.Frame{{Map: fetched}, {Map: fetched}, {Map: fetched}}}
	for i, pane := range m.whenLit(&frame.Frame{Map: fetched, Moment: killcam}).Moment.Panes {
		if pane.Map != m.host.Map() {
			t.Errorf("pane %d of a killcam does not have the host's map, so it would be black", i)
		}
	}
	if cached, err := os.ReadDir(filepath.Join(settings, sceneryFolder)); len(cached) != 1 {
		t.Errorf("the cache holds %v: %v", cached, err)
	}
}
