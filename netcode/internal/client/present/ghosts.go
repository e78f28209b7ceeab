package present

import (
	"slices"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// Ghosts is cg_drawGhosts: it outlines each player at every position that some part of the netcode has for that player.
// The zero Ghosts is ready for use.
type Ghosts struct {
	onServer []wire.Truth
	newest   game.Scene
}

// Receive takes the players' positions on the server, as they came with the newest snapshot.
func (g *Ghosts) Receive(onServer []wire.Truth) { g.onServer = append(g.onServer[:0], onServer...) }

// Draw outlines the other players as they are drawn, as the newest snapshot has them, and as the server had them.
// It outlines the local player as drawn, and as predicted for the last acknowledged command, unless acked is nil.
func (g *Ghosts) Draw(f *frame.Frame, newest *game.Snapshot, me frame.Player, acked *game.Player) {
	g.newest.Map = f.Map
	g.newest.Set(newest, newest, newest.Time)
	for _, body := range f.Players {
		if body.Dead || body.ID == me.ID {
			continue
		}
		f.Outlines = append(f.Outlines, frame.Outline{Player: body.ID, Pos: body.Pos, Hull: body.Hull})
		if pose := g.newest.Find(body.ID); pose != nil {
			f.Outlines = append(f.Outlines, frame.Outline{Source: frame.Newest, Player: body.ID, Pos: pose.Pos, Hull: pose.Hull})
		}
		if i := slices.IndexFunc(g.onServer, func(t wire.Truth) bool { return t.Player == body.ID }); i >= 0 {
			f.Outlines = append(f.Outlines, frame.Outline{Source: frame.Server, Player: body.ID, Pos: g.onServer[i].Pos, Hull: body.Hull})
		}
	}
	f.Outlines = append(f.Outlines, frame.Outline{Player: me.ID, Pos: me.Pos, Hull: me.Hull})
	if acked != nil {
		f.Outlines = append(f.Outlines, frame.Outline{Source: frame.Confirmed, Player: me.ID, Pos: acked.Pos, Hull: acked.Hull()})
	}
}

// Hitboxes outlines the scene's blocks and the frame's living players.
func Hitboxes(f *frame.Frame, scene *game.Scene) {
	for _, block := range scene.Blocks {
		if block != (game.Block{}) {
			f.Outlines = append(f.Outlines, frame.Outline{Player: rules.Nobody, Hull: block.Hull()})
		}
	}
	for _, body := range f.Players {
		if !body.Dead {
			f.Outlines = append(f.Outlines, frame.Outline{Player: body.ID, Pos: body.Pos, Hull: body.Hull})
		}
	}
}
