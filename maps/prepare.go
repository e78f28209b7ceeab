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
	m.Prepare("", nil)
	return m.drawn.scenery
}

// Prepare makes what Scenery returns: it loads it from a folder, or else builds
// it and saves it there. With no folder, or one that cannot be written, it only builds.
// Progress may be nil. It gets rising shares that end with 1, one at a time but on any goroutine.
func (m *Map) Prepare(cacheDir string, progress func(done float64)) {
	bar := meter{report: progress}
	m.drawn.once.Do(func() {
		l := m.drawn.level
		file := cacheFileOf(cacheDir, m.Hash, l)
		s := file.load(l)
		if s == nil {
			s = l.scenery(bar.advance)
			_ = file.save(s) // the next load is only slower
		}
		m.drawn.scenery, m.drawn.level = s, nil
	})
	bar.advance(1)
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
	if done >= m.done+0.01 {
		m.done = done
		m.report(done)
	}
}
