// Package sound synthesises every sound of the game from sweeping tones and
// filtered noise. The same call always gives the same samples.
package sound

// Rate is the number of samples in a second.
const Rate = 48000

// Clip is a mono sound. Its samples lie within -1..1, at the level at which it
// is meant to be heard from nearby.
type Clip []float32

// ID names a sound.
type ID uint8

// The sounds.
const (
	Gauntlet ID = iota
	Machinegun
	Shotgun
	Grenade
	Rocket
	Lightning
	Rail
	Plasma
	QuadShot
	Switch
	Empty

	Ricochet
	Thud
	Sizzle
	Explosion
	PlasmaBurst
	Bounce

	Step
	Wade
	Jump
	Land
	Pain
	Death
	Gib
	Spawn
	Teleport
	Pad
	Splash
	Surface

	Health
	MegaHealth
	Shard
	Armour
	Weapon
	Ammo
	Quad
	Feather

	Hit
	Frag
	Count
	Start
	End
	Click
	MoverStop

	MoverLoop
	RocketLoop
	BeamLoop
	WindLoop

	FlagTouch
	FlagTaken
	FlagStolen
	FlagHome
	Won
	Lost
	Notice

	IDs
)

// Loops tells whether the clip's end runs on into its start. Any other clip
// starts and ends in silence.
func (id ID) Loops() bool { return id >= MoverLoop && id <= WindLoop }

// Clip synthesises the sound.
func (id ID) Clip() Clip {
	switch {
	case id <= Empty:
		return weapon(id).clip(id)
	case id <= Bounce:
		return impact(id).clip(id)
	case id <= Surface:
		return body(id).clip(id)
	case id <= Feather:
		return pickup(id).clip(id)
	case id <= MoverStop:
		return signal(id).clip(id)
	case id <= WindLoop:
		return loop(id).clip(id)
	case id < IDs:
		return news(id).clip(id)
	}
	return nil
}
