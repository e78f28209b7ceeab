package guard

import (
	"math"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// Facing is a direction in which the others are to see a player aim, for some time. The zero Facing asks for nothing.
type Facing struct {
	Forward physics.Vec
	For     rules.Millis
}

const (
	// These are in degrees. Nobody turns by maxStray and back within a step of shortStep ms.
	maxStray    = 40
	shortStep   = 8
	unseenStray = 2
	unseenFlick = 15
	// flickTime is long enough for a few snapshots to show a flick.
	flickTime rules.Millis = 64
)

// checkAim compares a shot with the way that the commands around it look. The frame of an honest click lies within their turn.
func (f *Frames) checkAim(shot *game.Shot, p *game.Player) Facing {
	forward, _, _ := shot.Aim.Axes(shot.Body)
	stray := math.Inf(1)
	for i := range f.steps.Len() - 1 {
		s, next := f.steps.At(i), f.steps.At(i+1)
		turn := angle(s.from.forward, s.to.forward) + angle(s.to.forward, next.to.forward)
		stray = min(stray, angle(forward, s.to.forward)-turn)
	}
	last := f.steps.Back()
	switch {
	case stray > maxStray*max(1, float64(p.Tuning.FixedStep)/shortStep) && f.steps.Len() > 1:
		f.refuse(wire.RefusedAim, p)
		return Facing{Forward: forward, For: shot.Weapon.Spec().Refire + flickTime}
	case stray > unseenStray || max(angle(forward, last.from.forward), angle(forward, last.to.forward)) > unseenFlick:
		return Facing{Forward: forward, For: flickTime}
	}
	return Facing{}
}

// angle returns the angle between two unit vectors, in degrees.
func angle(a, b physics.Vec) float64 {
	return physics.Atan2(physics.Length(physics.Cross(a, b)), physics.Dot(a, b)) * 180 / math.Pi
}
