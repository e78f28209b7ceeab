package server

import (
	"hindsight/game"
)

// A recording has the whole snapshots, and a command ran in its client's masked ones. That seldom changes its result,
// but it can: the owner's copy of a rocket flies through a withheld player. Only then is the masked pair recorded too.

// wholeStep runs a command again among all the players and items.
type wholeStep struct {
	before  game.Player
	warps   []game.Warp
	scene   game.Scene
	outcome game.Outcome
}

// viewerOf returns the client's remote if a recording is made and the client has had fog, or else nil.
func (r *recording) viewerOf(seat *game.Seat) *remote {
	if client := r.sim.players[seat.ID].remote; r.recorder != nil && client != nil && client.fog != nil {
		return client
	}
	return nil
}

func (r *recording) keepForWholeStep(seat *game.Seat) {
	if r.viewerOf(seat) != nil {
		r.whole.before, r.whole.warps = seat.Player, append(r.whole.warps[:0], seat.Warps...)
	}
}

func (r *recording) poseWhole(view game.View) *game.Scene {
	scene := &r.whole.scene
	if scene.Map != r.sim.match.Map {
		*scene = game.Scene{Map: r.sim.match.Map}
	}
	r.sim.compensator.History.Pose(scene, view)
	return scene
}

// noteFoggedStep comes before a step's record.
func (r *recording) noteFoggedStep(seat *game.Seat, c *game.Command) {
	client, w := r.viewerOf(seat), &r.whole
	if client == nil {
		return
	}
	scene := r.poseWhole(c.View)
	w.before.Step(seat.ID, c, w.warps, scene, &w.outcome)
	if w.before != seat.Player {
		r.recorder.Fogged(client.fog.Get(scene.View.From), client.fog.Get(scene.View.To))
	}
}

// noteFoggedShot comes before the record of a hitscan shot's verdict.
func (r *recording) noteFoggedShot(seat *game.Seat, out *game.Outcome) {
	client := r.viewerOf(seat)
	if client == nil {
		return
	}
	whole := *r.poseWhole(out.Judged.View)
	whole.Movers = out.Judged.Movers
	for i := range out.Shot.Weapon.Spec().Rays {
		if ray := whole.Cast(&out.Shot, i); ray.First() != out.Hits[i] {
			r.recorder.Fogged(client.fog.Get(whole.View.From), client.fog.Get(whole.View.To))
			return
		}
	}
}
