package present

import (
	"sort"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client/prediction"
	"hindsight/netcode/internal/timing"
	"hindsight/physics"
)

// OwnPath is the local player's predicted path, laid on the server's clock. The server will publish the
// player there, and so that is where other players' projectiles will meet this one.
type OwnPath struct {
	ID        rules.PlayerID
	Predictor *prediction.Predictor
	// Offset is wire.Timing.Offset.
	Offset rules.Millis
	// Drawn is the player's body in this frame.
	Drawn frame.Player
}

// now returns the server time at which the step that is on screen will be published.
func (p *OwnPath) now(frameTime time.Duration) time.Duration {
	blend := p.Predictor.Blend(frameTime)
	step := timing.Duration(blend.To.Clock - blend.From.Clock)
	return timing.Duration(blend.From.Clock+p.Offset) + time.Duration(blend.Frac*float64(step))
}

// stepAt returns the step in which a server time falls. Beyond the kept steps it is the nearest one.
func (p *OwnPath) stepAt(at rules.Millis) rules.CommandID {
	oldest := p.Predictor.Oldest()
	return oldest + rules.CommandID(sort.Search(int(p.Predictor.Newest()-oldest), func(i int) bool {
		return p.Predictor.After(oldest+rules.CommandID(i)).Clock >= at-p.Offset
	}))
}

// at returns the player's pose at a server time.
func (p *OwnPath) at(at rules.Millis) game.Pose {
	id, clock := p.stepAt(at), at-p.Offset
	before, after := p.Predictor.After(id-1), p.Predictor.After(id)
	body := frame.Player{ID: p.ID, Pos: after.Pos, Hull: after.Hull(), Dead: after.Mode != physics.Normal}
	if before != nil && before.Teleports == after.Teleports && clock < after.Clock {
		body.Pos = physics.Lerp(before.Pos, after.Pos, float64(clock-before.Clock)/float64(after.Clock-before.Clock))
	}
	if p.Drawn.Hull.Radius > 0 {
		body.Hull = physics.CapsuleOf(after.Body, after.Flags&physics.Ducked != 0, body.Dead)
	}
	return game.Pose{Player: body}
}

// moved takes a point on the player's body at a server time, and returns how far that part of the body has moved
// by this frame. A teleport or a spawn since then counts as no move.
func (p *OwnPath) moved(point physics.Vec, at rules.Millis) physics.Vec {
	// The published player is a server frame late in teleporting, so a step somewhat earlier is asked.
	const margin = 50
	if p.Predictor.After(p.stepAt(at-margin)).Teleports != p.Predictor.Player().Teleports {
		return physics.Vec{}
	}
	return p.Drawn.Pos.Add(p.Drawn.Hull.Bounds().Nearest(point.Sub(p.at(at).Pos))).Sub(point)
}
