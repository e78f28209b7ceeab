package main

import (
	"path/filepath"
	"sync/atomic"

	"hindsight/game/frame"
	"hindsight/maps"
)

// sceneryFolder, among the settings, caches compiled maps.
const sceneryFolder = "scenery"

// lighting builds a map's scenery off the window's goroutine, which goes on drawing and sending.
type lighting struct {
	played, drawn *maps.Map
	permille      atomic.Int32
	ready         atomic.Bool
	frame         frame.Frame   // the last one, with drawn as its map
	killcam       frame.Killcam // that frame's, likewise
}

// whenLit returns a frame that shows progress in place of f, until f's map can be drawn.
func (m *match) whenLit(f *frame.Frame) *frame.Frame {
	if m.lighting == nil || m.lighting.played != f.Map {
		m.lighting = m.startLighting(f.Map)
	}
	l := m.lighting
	if !l.ready.Load() {
		return &frame.Frame{Time: f.Time, Status: "Lighting " + f.Map.Title, Progress: float64(l.permille.Load()) / 1000}
	}
	l.frame = *f
	l.frame.Map = l.drawn
	if f.Moment != nil {
		// The window draws only a pane of the map that it has loaded.
		l.killcam = *f.Moment
		for i := range l.killcam.Panes {
			if pane := &l.killcam.Panes[i]; pane.Map == l.played {
				pane.Map = l.drawn
			}
		}
		l.frame.Moment = &l.killcam
	}
	return &l.frame
}

func (m *match) startLighting(played *maps.Map) *lighting {
	l := &lighting{played: played, drawn: played}
	if m.baked != nil {
		go func() {
			l.drawn = m.baked.drawable(played, l.advance)
			l.ready.Store(true)
		}()
		return l
	}
	cache := m.console.Dir()
	if cache != "" {
		cache = filepath.Join(cache, sceneryFolder)
	}
	go func() {
		l.drawn.Prepare(cache, l.advance)
		l.ready.Store(true)
	}()
	return l
}

func (l *lighting) advance(done float64) { l.permille.Store(int32(1000 * done)) }
