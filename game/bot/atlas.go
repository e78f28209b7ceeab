package bot

import (
	"time"

	"hindsight/game/bot/internal/nav"
	"hindsight/game/frame"
	"hindsight/physics"
)

// Atlas is what bots know of the map that they play on. Those of one goroutine
// should share one, so that it is worked out once. The zero Atlas is ready for use.
type Atlas struct {
	graph  *nav.Graph
	params physics.Params
	grown  time.Duration // the time of the frame that last grew the graph
}

// growthSlice is the most work that one frame puts into the graph, in steps of
// movement. Until it is complete, bots fight and wander where they are.
const growthSlice = 800

// Tune tells the atlas how players move, if that is not by physics.DefaultParams.
func (a *Atlas) Tune(params physics.Params) { a.params = params }

func (a *Atlas) graphFor(f *frame.Frame) *nav.Graph {
	if a.params.Mass == 0 {
		a.params = physics.DefaultParams()
	}
	if g := a.graph; g == nil || g.Map != f.Map && g.Map.Hash != f.Map.Hash || g.Params != a.params {
		a.graph = nav.New(f.Map, a.params)
	}
	if !a.graph.Ready() && f.Time != a.grown {
		a.grown = f.Time
		a.graph.Grow(growthSlice)
	}
	return a.graph
}
