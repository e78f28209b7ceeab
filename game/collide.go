package game

import (
	"hindsight/game/rules"
	"hindsight/physics"
)

// stepWorld is what one player collides with in one step: the map, and the movers, blocks and other players as the
// command's view shows them.
type stepWorld struct {
	scene  *Scene
	near   []obstacle
	bumped bool
}

// obstacle is a body or a block.
type obstacle struct {
	entity physics.Entity
	pos    physics.Vec
	hull   physics.Hull
}

const (
	// blockEntity is what every block counts as.
	blockEntity physics.Entity = -1
	// stepReach covers what a step probes besides its own travel, in u.
	stepReach = 40
	// Overlapping players are pushed apart up to this speed, in u/s, with this
	// acceleration, in u/s². The push must beat ground friction.
	partSpeed = 90
	partAccel = 1500
)

func bodyEntity(id rules.PlayerID) physics.Entity { return physics.Entity(id) + 1 }

// prepare collects the bodies that p can touch. Each player sees the others in the past, so two can walk into the same
// place. A body that p already overlaps is therefore not solid, but pushes p away.
func (w *stepWorld) prepare(scene *Scene, p *Player, id rules.PlayerID, msec rules.Millis) {
	*w = stepWorld{scene: scene, near: w.near[:0]}
	if p.Mode != physics.Normal || scene.Ghostly {
		return
	}
	hull := p.Hull()
	for _, b := range scene.Blocks {
		if b != (Block{}) && !physics.TraceBody(p.Pos, p.Pos, hull, physics.Vec{}, b.Hull()).StartSolid {
			w.near = append(w.near, obstacle{entity: blockEntity, hull: b.Hull()})
		}
	}
	if p.Tuning.WalkThrough {
		return
	}
	reach := hull.Bounds().Shift(p.Pos).Grow(stepReach + float64(physics.Length(p.Vel)*msec.Seconds()))
	scene.poseNear(&reach)
	for i := range scene.Players {
		other := &scene.Players[i]
		if other.ID == id || other.Dead || !other.Hull.Touches(&other.Pos, &reach) {
			continue
		}
		if physics.TraceBody(p.Pos, p.Pos, hull, other.Pos, other.Hull).StartSolid {
			p.partFrom(other, id, msec)
			w.bumped = true
			continue
		}
		w.near = append(w.near, obstacle{entity: bodyEntity(other.ID), pos: other.Pos, hull: other.Hull})
	}
}

func (p *Player) partFrom(other *Pose, id rules.PlayerID, msec rules.Millis) {
	up := p.Up()
	away := p.Pos.Sub(other.Pos)
	away = physics.MulAdd(away, -physics.Dot(away, up), up)
	if physics.Length(away) < 1 {
		// In the very same place, the slots decide who goes which way.
		away = physics.Rotate(p.Body, physics.Vec{float64(id - other.ID), 0, 0})
	}
	away = physics.Normalize(away)
	if room := partSpeed - physics.Dot(p.Vel, away); room > 0 {
		p.Vel = physics.MulAdd(p.Vel, min(room, float64(partAccel*msec.Seconds())), away)
	}
}

// Trace implements physics.World.
func (w *stepWorld) Trace(from, to physics.Vec, hull physics.Hull, mask physics.Contents) physics.Trace {
	best := w.scene.Trace(from, to, hull, mask)
	if mask&physics.Body == 0 {
		return best
	}
	for i := range w.near {
		other := &w.near[i]
		t := physics.TraceBody(from, to, hull, other.pos, other.hull)
		if t.StartSolid || t.Fraction < best.Fraction {
			t.Entity = other.entity
			t.StartSolid = t.StartSolid || best.StartSolid
			best, w.bumped = t, w.bumped || other.entity != blockEntity
		}
	}
	return best
}

// Contents implements physics.World.
func (w *stepWorld) Contents(p physics.Vec, mask physics.Contents) physics.Contents {
	return w.scene.Map.Solid.Contents(p, mask)
}
