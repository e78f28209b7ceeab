package bot

import (
	"runtime"
	"time"

	"hindsight/game/bot/internal/nav"
	"hindsight/game/frame"
	"hindsight/physics"
)

// Atlas is what bots know of the map that they play on. Those of one goroutine
// should share one, so that it is worked out once. The zero Atlas is ready for use.
type Atlas struct {
	graph   *nav.Graph
	params  physics.Params
	tuned   bool
	matched time.Duration // when a bot last moved by params
	grown   time.Duration // the time of the frame that last grew the graph
}

// growthSlice is the most work that one frame puts into the graph, in steps of
// movement. Until it is complete, bots fight and wander where they are.
func growthSlice() int {
	if runtime.GOOS == "js" {
		return 200 // a browser is slower, and draws on the same thread
	}
	return 800
}

// Tune tells the atlas how players move. Without it, it goes by how its bots do.
func (a *Atlas) Tune(params physics.Params) { a.params, a.tuned = params, true }

// follow takes up a bot's parameters once no bot has moved by the old ones for longer than a feather lasts.
func (a *Atlas) follow(f *frame.Frame) {
	patience := 30 * time.Second
	if a.graph == nil || !a.graph.Ready() {
		patience = time.Second // there is little work to lose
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
		a.graph = nav.New(f.Map, a.params)
	}
	if !a.graph.Ready() && f.Time != a.grown {
		a.grown = f.Time
		a.graph.Grow(growthSlice())
	}
	return a.graph
}
