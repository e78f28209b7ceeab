package frame

import (
	"math"

	"hindsight/game/rules"
	"hindsight/physics"
)

// Source says whose version of a position a debug shape shows.
type Source uint8

// The sources.
const (
	Drawn     Source = iota // as this client draws or predicts it
	Newest                  // in the newest snapshot
	Confirmed               // the local player after the last command that the server has run
	Server                  // where the server has it, or tested it
)

// Line is a ray drawn for debugging.
type Line struct {
	Source   Source
	From, To physics.Vec
}

// Moment is another name for Killcam.
type Moment = Killcam

// Killcam is one shot from three sides.
type Killcam struct {
	Shooter, Victim string
	Weapon          rules.Weapon
	Hit             bool
	// Panes are the shot as the shooter saw it, as the server had it when the shot
	// arrived, and as the victim saw it then. Each has a Map, a Camera, Players,
	// Movers, Outlines, Lines and Projectiles, and nothing else. For a projectile, the last two are from its burst.
	Panes [3]Frame
	// Rewind is how far behind the server the shooter's picture was: the shooter's Ping plus ViewDelay,
	// which here includes the command wait.
	Ping, ViewDelay, Rewind rules.Millis
	// Unrewound is the part of Rewind that the server did not make up for. For a projectile, the rest is its backdating.
	Unrewound rules.Millis
	// Flight is set for a projectile.
	Flight *KillcamFlight
	// Own tells that the local player fired it, and NoVictim that it was aimed at nobody in sight.
	Own, NoVictim bool
}

// KillcamFlight is how a projectile's flight went.
type KillcamFlight struct {
	Time   rules.Millis // from the launch to the burst
	Direct bool
	// Nudge is how far ahead of the other players the victim's screen drew it. Only the victim knows, and then Nudged is set.
	Nudge  rules.Millis
	Nudged bool
}

// pointCone is how far from the crosshair a spectator can point at a player, in degrees.
const pointCone = 8

// PointedAt returns the nearest player in sight within a cone around the crosshair, or Nobody.
func (f *Frame) PointedAt() rules.PlayerID {
	pointed, eye, nearest := rules.Nobody, f.Camera.Eye, math.Inf(1)
	forward := physics.Rotate(f.Camera.Orient, physics.Vec{1, 0, 0})
	for _, other := range f.Players {
		dist := physics.Distance(eye, other.Pos)
		_, under := physics.RayHull(eye, forward, dist, other.Pos, other.Hull)
		inCone := physics.Dot(other.Pos.Sub(eye), forward) > dist*math.Cos(pointCone*math.Pi/180)
		if !other.Dead && dist < nearest && (under || inCone) && !f.Trace(eye, other.Pos, physics.Hull{}, physics.MaskShot).Hit() {
			pointed, nearest = other.ID, dist
		}
	}
	return pointed
}
