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
	// Progress is how much of a map has been fetched, from 0 to 1.
	Progress float64

	Camera      Camera
	Self        Self
	Players     []Player // the others, and the local player if the camera is outside the body
	Projectiles []Projectile
	Items       []Item
	Movers      []Mover       // one for each of Map.Movers
	Events      []rules.Event // those since the frame before
	Outlines    []Outline     // debug shapes
	Lines       []Line        // debug rays
	Scores      []Score       // best first
	Link        Link
	Packets     []Packet // those that entered the link simulator since the frame before
	// TooLate tells that a shot which hit on screen has just turned out to do nothing: its shooter or its target was already dead.
	TooLate bool
	// Moment, if set, is the killcam: a shot to show in three panes in place of the picture.
	Moment *Killcam
	// CanExplain tells that the why command has a death, or a recording's shot, to show.
	// JustKilled tells that this death is the present one, or was moments ago.
	CanExplain, JustKilled bool
	// Playback is set while a demo plays.
	Playback *Playback
	// Lesson is set during the tour.
	Lesson *Lesson
	// Match is as of the newest snapshot, but its flags have the local player's predicted touches. TouchedFlag tells that one is new.
	Match       rules.Status
	TouchedFlag bool
	// Slot is the local player's, whomever Self shows.
	Slot   rules.PlayerID
	Agenda Agenda
	// Results are the players' figures once the match is over, best first. They arrive a little after its end.
	Results []Result
}

// Camera is the point of view. A shot starts at exactly this eye, along the X
// axis of Orient, unless Outside is set.
type Camera struct {
	Eye     physics.Vec
	Orient  physics.Quat
	Outside bool // third person: no held weapon is drawn
}

// Self is what the HUD shows of the player whose eyes the camera has.
type Self struct {
	ID       rules.PlayerID
	Pos, Vel physics.Vec
	Eye      physics.Vec // where a shot would start
	Body     physics.Quat
	// Aim is where the player looks, in Body's frame. In Free flight the player looks along Body, and Aim is the turn that
	// it has yet to make.
	Aim      physics.Aim
	Free     bool
	Params   physics.Params // how the player moves
	Team     rules.Team
	Health   int
	Armour   int
	Quad     rules.Millis // how long it will last
	Owned    rules.WeaponSet
	Ammo     [rules.WeaponCount]int16 // or rules.Endless
	Next     rules.Weapon             // differs from Weapon during a switch
	Weapon   rules.Weapon
	Ready    bool // the weapon would fire now
	OnGround bool
	Riding   int // the mover that the player stands on, from 1
	Dead     bool
	// WaterLevel is 0 when dry, and 3 with the eyes in the liquid WaterType.
	WaterLevel uint8
	WaterType  physics.Contents

	// Out tells that the local player is out of the round, and so follows a teammate.
	Out bool
	// Spectating is set for such a player, and for a spectator. While Following is set, the fields above Out are the followed player's.
	// Otherwise Pointed is the player whom a click would follow, or Nobody.
	Spectating, Following bool
	Pointed               rules.PlayerID
}

// Player is a drawn body.
type Player struct {
	ID       rules.PlayerID
	Pos, Vel physics.Vec
	Body     physics.Quat // its Z axis is the player's up
	Aim      physics.Aim
	Hull     physics.Hull // around Pos: the shape that shots test
	Weapon   rules.Weapon
	Team     rules.Team
	Quad     bool
	Colour   uint8 // the chosen colour, from 1; 0 picks one by ID
	Swimming bool
	Free     bool // in free flight
	Ducked   bool
	OnGround bool
	Dead     bool // a corpse; one that has burst is not in the frame
	Stalled  bool // the player's commands have stopped coming: show the phone jack
}

// Projectile is a drawn missile.
type Projectile struct {
	ID       uint32 // the same in every frame of its flight
	Owner    rules.PlayerID
	Weapon   rules.Weapon
	Pos, Vel physics.Vec
}

// Mover is a drawn mover.
type Mover struct {
	Pose  maps.Pose
	Phase int64
	// Moving follows from its state and the view's time, so a sound that loops while it is set cannot hang.
	Moving bool
}

// Trace sweeps a hull through the map and its movers as they are drawn.
func (f *Frame) Trace(from, to physics.Vec, hull physics.Hull, mask physics.Contents) physics.Trace {
	best := f.Map.Solid.Trace(from, to, hull, mask)
	path := hull.Bounds().Shift(from).Union(hull.Bounds().Shift(best.End)).Grow(maps.TurnedHull)
	for i := range f.Movers {
		if !path.Overlaps(f.Map.Movers[i].Reach(f.Movers[i].Pose)) {
			continue
		}
		if t := f.Map.Movers[i].Trace(f.Movers[i].Pose, from, to, hull, mask); t.Fraction < best.Fraction {
			best = t
		}
	}
	return best
}

// Item is a map's item or a dropped weapon. A map's items keep their place in Frame.Items.
type Item struct {
	Kind    maps.ItemKind
	Pos     physics.Vec
	Present bool // false while it waits to come back
}

// Outline is a hit shape drawn as lines.
type Outline struct {
	Source Source
	Player rules.PlayerID
	Pos    physics.Vec
	Hull   physics.Hull
}

// Score is a row of the scoreboard.
type Score struct {
	ID            rules.PlayerID
	Name          string
	Colour        uint8 // as in Player
	Frags, Deaths int
	Ping          rules.Millis
	LossPercent   int
	Accuracy      int // percent of rays and projectiles that hurt an enemy
	Team          rules.Team
	Queue         int // the place in the queue for a duel, from 1
	Bot           bool
}
