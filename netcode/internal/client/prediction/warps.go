package prediction

import (
	"slices"

	"hindsight/game"
)

// warpQueue holds the warps that have arrived, in order of ID and perhaps with gaps.
// A warp stays after it is applied, since a replay must apply it again.
type warpQueue []game.Warp

// maxWarps bounds what a server can make a client keep.
const maxWarps = 4096

// ReceiveWarp takes a warp from the server. Warps may come twice, or out of order.
func (p *Predictor) ReceiveWarp(w *game.Warp) {
	i, found := slices.BinarySearchFunc(p.warps, w.ID, func(w game.Warp, id game.WarpID) int { return int(int16(w.ID - id)) })
	if !found && w.ID.After(p.base.player.Warp) && len(p.warps) < maxWarps {
		p.warps = slices.Insert(p.warps, i, *w)
	}
}

// Warps returns the warps that the kept commands may apply, in order.
func (p *Predictor) Warps() []game.Warp { return p.warps }

// acknowledge makes c apply the warps after the last applied one, up to the first gap.
func (q warpQueue) acknowledge(c *game.Command, last game.WarpID) {
	for i := range q {
		if q[i].ID == last+1 {
			last++
			c.Warp, c.Acks = last, true
		}
	}
}

func (q *warpQueue) dropThrough(last game.WarpID) {
	for len(*q) > 0 && !(*q)[0].ID.After(last) {
		*q = slices.Delete(*q, 0, 1)
	}
}
