package game

import (
	"hindsight/game/rules"
	"hindsight/physics"
)

// Warp is something that the server does to a player, such as knockback or a spawn. The word is the Zircon engine's. A
// warp does not take effect when the server decides it, but just before the user command that acknowledges it, on both
// ends. So the client's prediction is never wrong about it.
type Warp struct {
	ID   WarpID
	Kind WarpKind
	// Deadline is the reading of Player.Clock at which the warp takes effect
	// even without an acknowledgement. It never falls from one warp to the next.
	Deadline rules.Millis

	Impulse [3]int16 // WarpKnock: added velocity in u/s
	Lever   [3]int8  // WarpKnock: where a blast meets the body, from its origin; zero for a bullet
	Points  uint8    // WarpKnock: sets how long the player slides
	Pos     physics.Vec
	Facing  physics.Angle
	Life    Life
	Mode    physics.Mode // WarpSpawn and WarpMode
	Gun     Gun          // WarpSpawn
	Pickup  Pickup       // WarpGrant and WarpRefuse
	Tuning  Tuning       // WarpTune
}

// WarpID numbers a player's warps on one map, from 1, and wraps.
type WarpID uint16

// After tells whether w is later than other.
func (w WarpID) After(other WarpID) bool { return int16(w-other) > 0 }

// WarpKind says what a warp does.
type WarpKind uint8

// The kinds of warp.
const (
	WarpKnock WarpKind = iota
	WarpSpawn
	WarpMode // death, freezing and noclip
	WarpTune
	WarpTeleport
	WarpGrant  // an item that the client did not predict
	WarpRefuse // an item that the client predicted, and did not get
	WarpKinds
)

const spawnTimer = 100 // ms for which the ground is slick

// applyWarps applies those of warps, in order, that are due before c.
func (p *Player) applyWarps(c *Command, warps []Warp, scene *Scene, out *Outcome) {
	for i := range warps {
		w := &warps[i]
		if w.ID != p.Warp+1 {
			continue
		}
		acknowledged := c.Acks && !w.ID.After(c.Warp)
		if !acknowledged && w.Deadline > p.Clock {
			return
		}
		p.apply(w, scene, out)
		p.Warp = w.ID
	}
}

func (p *Player) apply(w *Warp, scene *Scene, out *Outcome) {
	switch w.Kind {
	case WarpKnock:
		impulse := physics.Vec{float64(w.Impulse[0]), float64(w.Impulse[1]), float64(w.Impulse[2])}
		p.push(impulse, physics.Vec{float64(w.Lever[0]), float64(w.Lever[1]), float64(w.Lever[2])}, int(w.Points))
		out.happened[rules.Knockbacks]++
	case WarpSpawn:
		// A player's first frame has this command's view, but not the eye from before the command, so the anchor is dropped.
		// This also happens when Teleports has wrapped, which does no harm, and demos depend on it.
		if p.Teleports == 0 && p.Mode == physics.Frozen {
			p.Anchor = Anchor{}
		}
		p.State = physics.State{Mode: w.Mode, Flags: physics.Respawned, Timer: spawnTimer, TimerKind: physics.TimerKnockback}
		shots := p.Gun.Shots
		p.Gun, p.Missiles = w.Gun, [maxOwnMissiles]Missile{}
		p.Gun.Shots, p.Quad, p.Exposure, p.Life = shots, 0, Exposure{}, w.Life
		p.arrive(w.Pos, w.Facing, scene)
		if w.Mode == physics.Normal {
			out.emit(rules.Event{Kind: rules.EventSpawn, Pos: p.Pos})
			out.arrived = true
		}
	case WarpTeleport:
		p.arrive(w.Pos, w.Facing, scene)
	case WarpMode:
		p.Mode = w.Mode
	case WarpGrant:
		granted := w.Pickup
		p.receive(&granted)
	case WarpRefuse:
		p.giveBack(w.Pickup)
	case WarpTune:
		p.Tuning = w.Tuning
	}
}
