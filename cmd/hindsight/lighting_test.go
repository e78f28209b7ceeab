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

// litFrame waits for the frame of a map.
func litFrame(t *testing.T, m *match, played *maps.Map) *frame.Frame {
	f := m.whenLit(&frame.Frame{Map: played})
	for began := time.Now(); f.Map == nil && time.Since(began) < patience; time.Sleep(time.Millisecond) {
		wantParts(t, f.Status, "Lighting")
		f = m.whenLit(&frame.Frame{Map: played})
	}
	return f
}

func TestAMapsLightIsCached(t *testing.T) {
	settings := t.TempDir()
	o, err := parse([]string{"host", "--config", settings})
	must(t, err)
	s, err := newShell(o, io.Discard)
	must(t, err)
	played, err := maps.Load(corridor(t))
	must(t, err)
	if f := litFrame(t, &match{shell: s}, played); f.Map != played {
		t.Error("the frame does not have the map")
	}
	if cached, err := os.ReadDir(filepath.Join(settings, sceneryFolder)); len(cached) != 1 {
		t.Errorf("the cache holds %v: %v", cached, err)
	}
}

func TestAPageDrawsTheCopyOfAMapThatItHasReady(t *testing.T) {
	ready, err := maps.Load(corridor(t))
	must(t, err)
	m, fetched := &match{baked: &bakedMaps{ready: []*maps.Map{ready}}}, new(*ready)
	if f := litFrame(t, m, fetched); f.Map != ready {
		t.Error("the frame does not have the map that was ready")
	}
	killcam := &frame.Killcam{Panes: [3]frame.Frame{{Map: fetched}, {Map: fetched}, {Map: fetched}}}
	for i, pane := range m.whenLit(&frame.Frame{Map: fetched, Moment: killcam}).Moment.Panes {
		if pane.Map != ready {
			t.Errorf("pane %d of a killcam does not have the map that was ready, so it would be black", i)
		}
	}
}
