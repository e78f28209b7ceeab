package wire

import (
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// Killcam is one shot from three sides, already posed, for a player who was killed by it.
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

func (c *coder) truth(t *Truth) {
	c.player(&t.Player)
	c.coarseVec(&t.Pos, game.PosGrid, 18)
}

// Impact is the server's first ray of a shot, and where it had the target, for cg_showImpacts.
type Impact struct {
	From, To physics.Vec
	Target   rules.PlayerID
	Pos      physics.Vec
}

func (c *coder) impact(i *Impact) {
	c.exactVec(&i.From)
	c.exactVec(&i.To)
	c.anybody(&i.Target)
	c.exactVec(&i.Pos)
}
