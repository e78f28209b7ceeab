package bot

import (
	"fmt"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"time"

	"hindsight/game/bot/internal/nav"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/physics"
)

// Atlas is what bots know of the map that they play on. Those of one goroutine should share one. The zero Atlas is ready for use.
type Atlas struct {
	// Dir, if set, is the settings folder. What is learnt of a map is kept there for later runs.
	Dir string
	// RealTime has a map learnt on another goroutine, while bots fight and wander where they are.
	// Without it the first frame waits, so that play is the same however long that takes.
	RealTime bool
	// Paced keeps bots wandering for a frame for each slice of work that the graph took, up to mostPaced, even if it
	// was cached. The lab's figures for each seed were measured with that start.
	Paced bool

	graph   *nav.Graph
	survey  *survey // that will replace a graph that is not ready
	params  physics.Params
	tuned   bool
	frames  int           // that have had the graph
	matched time.Duration // when a bot last moved by params
	begun   time.Duration // the time of the graph's first frame
	grown   time.Duration // the time of the frame that was last counted
}

const (
	// graphFolder, among the settings, caches graphs.
	graphFolder = "bots"
	// A graph grows in slices of this many steps of movement. A browser has no other thread, and does a small one in each frame.
	growthSlice, browserSlice = 800, 200
	mostPaced                 = 200 // frames
)

// survey is the making of one graph.
type survey struct {
	graph   atomic.Pointer[nav.Graph] // once it is done
	stopped atomic.Bool
}

// run takes the graph from the map's cache, or else grows it and leaves it there.
func (s *survey) run(m *maps.Map, params physics.Params, dir string) {
	if dir != "" {
		dir = filepath.Join(dir, graphFolder)
	}
	grow := func() []byte {
		g := nav.New(m, params)
		for !g.Ready() {
			if s.stopped.Load() {
				return nil
			}
			g.Grow(growthSlice)
		}
		return g.Encode()
	}
	g := nav.Decode(m, params, m.Derived(dir, fmt.Sprint(nav.Version, params), grow))
	if g == nil {
		g = nav.Decode(m, params, grow())
	}
	s.graph.Store(g)
}

// Stop ends any work on another goroutine. The next frame starts it again.
func (a *Atlas) Stop() {
	if a.survey != nil {
		a.survey.stopped.Store(true)
		a.graph, a.survey = nil, nil
	}
}

// Tune tells the atlas how players move. Without it, it goes by how its bots do.
func (a *Atlas) Tune(params physics.Params) { a.params, a.tuned = params, true }

// follow takes up a bot's parameters once no bot has moved by the old ones for longer than a feather lasts.
func (a *Atlas) follow(f *frame.Frame) {
	patience := 30 * time.Second
	if a.graph == nil || !a.ready() || f.Time-a.begun < 3*time.Second {
		patience = time.Second // the first frames may have come before the server's parameters
	}
	if own := paramsOf(&f.Self); a.graph == nil || own == a.params || f.Time-a.matched > patience {
		a.params, a.matched = own, f.Time
	}
}

func paramsOf(self *frame.Self) physics.Params {
	if self.Params.Mass == 0 {
		return physics.DefaultParams()
	}
	return self.Params
}

func (a *Atlas) graphFor(f *frame.Frame) *nav.Graph {
	if !a.tuned {
		a.follow(f)
	}
	if g := a.graph; g == nil || g.Map != f.Map && g.Map.Hash != f.Map.Hash || g.Params != a.params {
		a.begin(f)
	}
	if a.survey != nil {
		if g := a.survey.graph.Load(); g != nil {
			a.graph, a.survey = g, nil
		}
	}
	if f.Time != a.grown {
		a.grown, a.frames = f.Time, a.frames+1
		if a.survey == nil && !a.graph.Ready() {
			a.graph.Grow(browserSlice)
		}
	}
	return a.graph
}

// ready tells whether bots may follow the graph's routes.
func (a *Atlas) ready() bool {
	return a.graph.Ready() && (!a.Paced || a.frames >= min(int(a.graph.Slices), mostPaced))
}

func (a *Atlas) begin(f *frame.Frame) {
	a.Stop()
	a.graph, a.begun, a.frames = nav.New(f.Map, a.params), f.Time, 0
	if runtime.GOOS == "js" {
		return
	}
	a.survey = new(survey)
	if a.RealTime {
		go a.survey.run(f.Map, a.params, a.Dir)
	} else {
		a.survey.run(f.Map, a.params, a.Dir)
	}
}
