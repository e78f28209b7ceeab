package wire

import (
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
	"hindsight/physics"
)

// Killcam shows a player a shot as the shooter, the server and the victim each had the world.
type Killcam struct {
	Shooter, Victim rules.PlayerID
	Weapon          rules.Weapon
	Hit             bool
	Eye, End        physics.Vec
	Orient          physics.Quat
	// Rewind is how far behind the server the shooter's view was when the shot arrived.
	Ping, Rewind rules.Millis
	// Sides are the shooter's, the server's and the victim's.
	Sides [3]Side

	// Own tells that it answers AskLastShot. Otherwise it is the shot that killed the receiver.
	Own bool `json:",omitempty"`
	// Unrewound is the part of Rewind that the server did not make up for. Then Tested is where a hitscan shot had the victim.
	Unrewound rules.Millis `json:",omitempty"`
	Tested    *physics.Vec `json:",omitempty"`
	// Flight is set for a projectile. The first release sends none, and counts the flight into Rewind.
	Flight *KillcamFlight `json:",omitempty"`
}

// KillcamFlight is how a projectile's flight went.
type KillcamFlight struct {
	Time   rules.Millis // from the launch to the burst
	Burst  physics.Vec
	Direct bool
}

// Side is the world as one party had it.
type Side struct {
	Players []frame.Player
	Phases  []int64 // of the movers
}

// Truth is where the server has a player now, for cg_drawGhosts.
type Truth struct {
	Player rules.PlayerID
	Pos    physics.Vec
}

func codeTruth(c *bitpack.Coder, t *Truth) {
	codePlayer(c, &t.Player)
	codeCoarseVec(c, &t.Pos, game.PosGrid, 18)
}

// Impact is the server's first ray of a shot, and where it had the target, for cg_showImpacts.
type Impact struct {
	From, To physics.Vec
	Target   rules.PlayerID
	Pos      physics.Vec
}

func codeImpact(c *bitpack.Coder, i *Impact) {
	codeExactVec(c, &i.From)
	codeExactVec(c, &i.To)
	codeAnybody(c, &i.Target)
	codeExactVec(c, &i.Pos)
}
