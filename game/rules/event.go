package rules

import (
	"hindsight/maps"
	"hindsight/physics"
)

// EventKind says what happened.
type EventKind uint8

// The kinds of event. Each comment names the fields of Event that it fills,
// besides Player and Pos.
const (
	EventFire      EventKind = iota // Weapon; Pos is the eye
	EventTrail                      // a hitscan ray: Weapon, from Pos to End, Normal if a wall ended it, Other if a body did
	EventExplosion                  // Weapon, Normal, and Other if it struck that player
	EventJump
	EventLand // Amount is the speed of impact in u/s
	EventFootstep
	EventPain  // Other did Amount of damage to Player
	EventDeath // Other killed Player by Cause, with Weapon
	EventSpawn
	EventGib      // the body burst; it follows the EventDeath
	EventPickup   // Item
	EventPad      // thrown by a jump pad
	EventTeleport // from Pos to End
	EventSplash   // entered a liquid
	EventSurface  // left a liquid
	EventSwitch   // raises Weapon
	EventEmpty    // tried to fire Weapon with no ammunition
	EventBounce   // of Player's grenade
	// In these, Amount is the Team whose flag it is. Player is Nobody if a flag went home by itself.
	EventFlagTaken
	EventFlagDropped
	EventFlagReturned
	EventCapture
	EventKinds
)

// OfFlag tells whether the event is news of a flag, which every player is told.
func (k EventKind) OfFlag() bool { return k >= EventFlagTaken && k <= EventCapture }

// Cause says what did harm.
type Cause uint8

// The causes of harm.
const (
	CauseWeapon Cause = iota
	CauseFall
	CauseVoid
	CauseSuicide
	CauseLava
	CauseSlime
	CauseDrown
	CauseHazard // a hurt trigger
	CauseTelefrag
	CauseCrush
	Causes
)

// Event is something that is seen or heard once.
type Event struct {
	Kind          EventKind
	Player, Other PlayerID
	Weapon        Weapon
	Cause         Cause
	Item          maps.ItemKind
	Amount        int
	Pos, End      physics.Vec
	Normal        physics.Vec
	// Shot is the shooter's count of shots: for a shot, its rays and its explosion, and on the server for the pain or death that it caused.
	Shot uint16
	// Command is set if the event follows from that command of Player's alone, which means that Player's own client
	// predicts it.
	Command CommandID
	// Time is set on the server for a projectile's bounce or explosion, which may lie before the frame that reports it.
	Time Millis
}
