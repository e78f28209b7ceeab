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
	// Movers, Outlines and Lines, and nothing else.
	Panes [3]Frame
	// Rewind is how far behind the server the shooter's picture was: the shooter's Ping plus ViewDelay.
	Ping, ViewDelay, Rewind rules.Millis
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
