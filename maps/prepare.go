package maps

import (
	"image"
	"runtime"
	"sync"

	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/lighting"
	"hindsight/maps/internal/parallel"
	"hindsight/maps/internal/surface"
)

// drawing is a map's scenery, which is made when it is first wanted.
type drawing struct {
	once    sync.Once
	level   *level.Level // dropped once the scenery is made
	scenery *Scenery
}

// Scenery returns what is drawn. Unless Prepare came first, the first call
// builds and lights it, which a server never needs.
func (m *Map) Scenery() *Scenery {
	m.drawn.once.Do(func() { m.makeScenery("", func(float64) {}) })
	return m.drawn.scenery
}

// Prepare makes what Scenery returns: it loads it from a folder, or else builds
// it and saves it there. With no folder, or one that cannot be written, it only builds.
// Progress may be nil. It gets rising shares that end with 1, one at a time but on any goroutine.
func (m *Map) Prepare(cacheDir string, progress func(done float64)) {
	bar := progressBar{report: progress}
	m.drawn.once.Do(func() { m.makeScenery(cacheDir, bar.advance) })
	bar.advance(1)
}

// Baked returns the scenery in the form that PrepareFrom takes, in the same build of the game.
func (m *Map) Baked() ([]byte, error) { return encodeScenery(m.Scenery()) }

// PrepareFrom is Prepare with what Baked returned for the same map. If that cannot be read, the scenery is built.
func (m *Map) PrepareFrom(baked []byte) {
	m.drawn.once.Do(func() {
		if s := decodeScenery(baked, m.drawn.level); s != nil {
			m.drawn.scenery, m.drawn.level = s, nil
		} else {
			m.makeScenery("", func(float64) {})
		}
	})
}

func (m *Map) makeScenery(cacheDir string, progress func(done float64)) {
	l := m.drawn.level
	file := cacheFileOf(cacheDir, m.Hash, l)
	s := file.load(l)
	if s == nil {
		s = m.buildScenery(l, progress)
		_ = file.save(s) // the next load is only slower
	}
	if runtime.GOOS != "js" { // a page paints between its frames
		parallel.For(len(s.Materials), func(i int) {
			if material := s.Materials[i]; l.Compiled != nil || l.Materials[s.sources[i]].Pixels != (image.Point{}) {
				s.Materials[i] = material.Painted()
			}
		})
	}
	m.drawn.scenery, m.drawn.level = s, nil
}

// buildScenery compiles and lights a level.
func (m *Map) buildScenery(l *level.Level, progress func(done float64)) *Scenery {
	var tree *compile.Scenery
	var lightmap *image.RGBA
	var probes lighting.Grid
	if l.Compiled != nil {
		file, _, _ := bundledBSP(m.Name, m.Source) // the level was read from it
		progress(0.2)
		tree, lightmap, probes = surface.Build(l, file)
		progress(0.7)
	} else {
		tree = compile.Build(l, func(done float64) { progress(0.4 * done) })
		lightmap, probes = lighting.Bake(l, tree, each(m.Movers, samplePoses), func(done float64) { progress(0.4 + 0.55*done) })
	}
	s := sceneryOf(l, tree)
	s.Lightmap, s.probes = lightmap, probes
	s.Sprites = each(tree.Sprites, func(from compile.Sprite) Sprite {
		return Sprite{faceOf(from.Face), from.Centre, from.Axis, from.Drift, from.Drifting}
	})
	return s
}

// progressBar passes on progress in steps of at least a hundredth.
type progressBar struct {
	mu     sync.Mutex
	report func(done float64)
	done   float64
}

func (b *progressBar) advance(done float64) {
	if b.report == nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if done >= min(b.done+0.01, 1) && done > b.done {
		b.done = done
		b.report(done)
	}
}

// samplePoses returns poses from all along a mover's way. Its light is the mean
// over them, so no shadow travels with it, and a side that starts in a wall is not black.
func samplePoses(m Mover) []lighting.Pose {
	const samples = 5
	span := m.Stroke * samples / (samples - 1) // so that the last is the end of the stroke
	switch m.Kind {
	case Rotator:
		span = m.Stroke
	case Train:
		span = m.round()
	}
	poses := make([]lighting.Pose, samples)
	for i := range poses {
		pose := m.PoseAt(span * int64(i) / samples)
		poses[i] = lighting.Pose{Turn: pose.Turn, ToWorld: pose.ToWorld}
	}
	return poses
}
