package wire

import (
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
	"hindsight/physics"
)

// Killcam shows a player the shot that killed them, as the shooter, the server and the victim each had the world.
type Killcam struct {
	Shooter, Victim rules.PlayerID
	Weapon          rules.Weapon
	Hit             bool
	Eye, End        physics.Vec
	Orient          physics.Quat
	Ping, Rewind    rules.Millis
	// Sides are the shooter's, the server's and the victim's.
	Sides [3]Side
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
