// Package frame is the border between a client and whoever plays through it.
// The client hands over one Frame for each drawn picture and takes back one
// Input. The window, the autopilot and the lab all see only this.
package frame

import (
	"time"

	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// Frame is everything that is on screen at one instant. Its slices are reused
// by the next frame.
type Frame struct {
	Time time.Duration // the client's clock; it never runs backwards
	// ViewTime is the moment, on the server's clock, at which the others are drawn.
	ViewTime rules.Millis
	// Map is nil outside a match, and then Status says why: connecting, or
	// the reason for leaving.
	Map    *maps.Map
	Status string

	Camera      Camera
	Self        Self
	Players     []Player // the others, and oneself if the camera is outside the body
	Projectiles []Projectile
	Events      []rules.Event // those since the frame before
	Outlines    []Outline     // debug shapes
	Scores      []Score       // best first
	Link        Link
}

// Camera is the point of view. A shot starts at exactly this eye, along the X
// axis of Orient, unless Outside is set.
type Camera struct {
	Eye     physics.Vec
	Orient  physics.Quat
	Outside bool // third person: no held weapon is drawn
}

// Self is what the HUD shows of the player who is looked through.
type Self struct {
	ID       rules.PlayerID
	Pos, Vel physics.Vec
	Eye      physics.Vec // where a shot would start
	Body     physics.Quat
	Aim      physics.Aim
	Health   int
	Weapon   rules.Weapon
	Ready    bool // the weapon would fire now
	OnGround bool
	Dead     bool
}

// Player is a drawn body.
type Player struct {
	ID       rules.PlayerID
	Pos, Vel physics.Vec
	Body     physics.Quat // its Z axis is his up
	Aim      physics.Aim
	Hull     physics.Hull // around Pos: the shape that shots test
	Weapon   rules.Weapon
	Ducked   bool
	OnGround bool
	Dead     bool
	Stalled  bool // his commands have stopped coming: show the phone jack
}

// Projectile is a drawn missile.
type Projectile struct {
	ID       uint32 // the same in every frame of its flight
	Owner    rules.PlayerID
	Weapon   rules.Weapon
	Pos, Vel physics.Vec
}

// Outline is a hit shape drawn as lines.
type Outline struct {
	Player rules.PlayerID
	Pos    physics.Vec
	Hull   physics.Hull
}

// Score is a row of the scoreboard.
type Score struct {
	ID            rules.PlayerID
	Name          string
	Frags, Deaths int
	Ping          rules.Millis
	LossPercent   int
	Bot           bool
}
