package game

import (
	"github.com/go-gl/mathgl/mgl64"

	"hindsight/game/rules"
	"hindsight/physics"
)

// Warp is something that the server does to a player. It does not take effect
// when the server decides it, but before the command that acknowledges it, on
// both ends. So the client's prediction is never wrong about it.
type Warp struct {
	ID   WarpID
	Kind WarpKind
	// Deadline is the reading of Player.Clock at which the warp takes effect
	// even without an acknowledgement. It never falls from one warp to the next.
	Deadline rules.Millis

	Impulse [3]int16 // WarpKnock: added velocity in u/s
	Points  uint8    // WarpKnock: sets how long he has no footing
	Pos     physics.Vec
	Facing  physics.Angle
	Life    Life
	Gun     Gun    // WarpSpawn
	Tuning  Tuning // WarpTune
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
	WarpDeath
	WarpTune
	WarpTeleport
	WarpKinds
)

const spawnTimer = 100 // ms without footing

// applyWarps applies those of warps, in order, that are due before c.
func (p *Player) applyWarps(c *Command, warps []Warp, out *Outcome) {
	for i := range warps {
		w := &warps[i]
		if w.ID != p.Warp+1 {
			continue
		}
		acknowledged := c.Acks && !w.ID.After(c.Warp)
		if !acknowledged && w.Deadline > p.Clock {
			return
		}
		p.apply(w, out)
		p.Warp = w.ID
	}
}

func (p *Player) apply(w *Warp, out *Outcome) {
	switch w.Kind {
	case WarpKnock:
		p.Knock(physics.Vec{float64(w.Impulse[0]), float64(w.Impulse[1]), float64(w.Impulse[2])}, int(w.Points))
		out.Happened[rules.Knockbacks]++
	case WarpSpawn:
		p.State = physics.State{Pos: w.Pos, Body: mgl64.QuatIdent(), Flags: physics.Respawned, Timer: spawnTimer, TimerKind: physics.TimerKnockback}
		shots := p.Gun.Shots
		p.Gun, p.Missiles = w.Gun, [maxOwnMissiles]Missile{}
		p.Gun.Shots = shots
		p.Life, p.Facing = w.Life, w.Facing
		p.Teleports++
		out.emit(rules.Event{Kind: rules.EventSpawn, Pos: p.Pos})
	case WarpTeleport:
		p.Pos, p.Vel, p.Facing = w.Pos, physics.Vec{}, w.Facing
		p.Teleports++
	case WarpDeath:
		p.Mode = physics.Dead
	case WarpTune:
		p.Tuning = w.Tuning
	}
}
