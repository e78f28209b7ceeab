package fog

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/physics"
)

// Fog is what all the clients' viewers share: the present frame, and scratch memory.
type Fog struct {
	history *history.History

	walls    *Walls
	snapshot *game.Snapshot
	present  *game.Scene
	runSpeed float64
	// linger is how long a player is sent after being found in sight. Only then is that player tested again.
	linger  rules.Millis
	bodies  []body
	placeOf [rules.MaxPlayers]*physics.Vec // of each published player, or nil

	masked    maskedPair
	footsteps [rules.MaxPlayers]float64 // u since each player's last step
}

// body is what a viewer needs of a published player. Every viewer goes through them all, so it is small.
type body struct {
	id   rules.PlayerID
	team rules.Team
	dead bool
	// drawn is where the player may be drawn by a client with this gap. Most clients have the same.
	gap   rules.Millis
	drawn box
	pose  *game.Pose
}

// The pairs to test grow as the square of the players, so a fuller match tests each less often, and hides a little less.
const (
	lingerEach, leastLinger, mostLinger rules.Millis = 12, 48, 192
	// padShare of the linger is how long the boxes of a client's eyes are meant to last.
	padShare = 0.6
)

// New returns the fog of a server. It reads the server's history as that changes.
func New(h *history.History) *Fog { return &Fog{history: h} }

// Frame starts a frame that has fog. Present is the scene of the newest snapshot, and runSpeed is g_speed.
func (f *Fog) Frame(walls *Walls, present *game.Scene, runSpeed float64) {
	f.walls, f.snapshot, f.present, f.runSpeed = walls, f.history.Newest(), present, runSpeed
	f.linger = max(leastLinger, min(mostLinger, lingerEach*rules.Millis(len(present.Players))))
	f.bodies, f.placeOf = f.bodies[:0], [rules.MaxPlayers]*physics.Vec{}
	for i := range present.Players {
		p := &present.Players[i]
		f.bodies, f.placeOf[p.ID] = append(f.bodies, body{id: p.ID, team: p.Team, dead: p.Dead, pose: p}), &p.Pos
	}
}

func (f *Fog) drawnBox(b *body, gap rules.Millis) *box {
	const shortGap = 32 // ms, in which a player's box hardly leaves the hull
	if b.gap == gap {
		return &b.drawn
	}
	drawn := drawnBox(b.pose, gap, f.runSpeed)
	b.gap, b.drawn = gap, boxOf(&drawn)
	if gap > shortGap {
		b.drawn = f.walls.confine(&drawn, b.pose.Pos)
	}
	return &b.drawn
}
