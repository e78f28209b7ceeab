package maps

import "sync"

// drawing is a map's scenery, which is made when it is first wanted.
type drawing struct {
	once    sync.Once
	level   *level // until then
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
	bar := meter{report: progress}
	m.drawn.once.Do(func() { m.makeScenery(cacheDir, bar.advance) })
	bar.advance(1)
}

func (m *Map) makeScenery(cacheDir string, progress func(done float64)) {
	l := m.drawn.level
	file := cacheFileOf(cacheDir, m.Hash, l)
	s := file.load(l)
	if s == nil {
		s = l.scenery(progress)
		_ = file.save(s) // the next load is only slower
	}
	m.drawn.scenery, m.drawn.level = s, nil
}

// meter passes on progress in steps of at least a hundredth.
type meter struct {
	mu     sync.Mutex
	report func(done float64)
	done   float64
}

func (m *meter) advance(done float64) {
	if m.report == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if done >= min(m.done+0.01, 1) && done > m.done {
		m.done = done
		m.report(done)
	}
}
