package fog

import (
	"hindsight/game/rules"
	"hindsight/physics"
)

// sight is all that one player may see while a snapshot is in use. It is worked out for boxes that are a little larger
// than needed. So it, and whatever has been proved hidden from it, holds for some frames.
type sight struct {
	walls *Walls
	// padded holds the player's own eye, whatever the walls do. Eyes has all the boxes that the player may look from.
	padded physics.Bounds
	eyes   []box
	// epoch counts the changes of those, from 1.
	epoch        uint32
	renewedAt    rules.Millis
	nearWall     bool // as of then
	lastOccluder *box
}

const (
	// A box is padded along its motion, and by padding u on all sides.
	padding = 4
	// maxPadAge is how soon padding that is no longer needed is dropped.
	maxPadAge rules.Millis = 250
)

// update follows a player to a new frame. Moved tells of a spawn or a teleport, whether made or waiting.
func (s *sight) update(r *reach, now rules.Millis, moved bool) {
	r.nearWall = s.nearWall
	own, embodied := r.own()
	if !moved && now-s.renewedAt < maxPadAge && within(&own, &s.padded) {
		return
	}
	if r.feelAhead(); r.nearWall != s.nearWall {
		s.nearWall = r.nearWall
		own, _ = r.own()
	}
	s.epoch, s.renewedAt, s.eyes = s.epoch+1, now, s.eyes[:0]
	s.padded = swept(&own, &r.player.Vel, r.padTime, padding)
	add := func(from physics.Vec, eyes physics.Bounds) { s.eyes = append(s.eyes, s.walls.confine(&eyes, from)) }
	if embodied {
		r.spread(r.player.Eye(), s.padded, add)
	}
	r.arrivals(add)
}

// blind leaves a sight with no eyes.
func (s *sight) blind() { s.epoch, s.eyes, s.padded = s.epoch+1, s.eyes[:0], physics.Bounds{} }

// touches tells whether a box comes within a distance of an eye.
func (s *sight) touches(b *box, distance float32) bool {
	for n := range s.eyes {
		if s.eyes[n].near(b, distance) {
			return true
		}
	}
	return false
}

// hides tells whether a target is hidden from all the eyes. Last is the occluder that last hid it from the first eye, or nil.
// Things move little in a frame, so that one is tried first.
func (s *sight) hides(target *box, last **box) bool {
	for i := range s.eyes {
		if i > 0 {
			last = &s.lastOccluder
		}
		if *last == nil || !(*last).blocks(&s.eyes[i], target) {
			if *last = s.walls.occluder(&s.eyes[i], target); *last == nil {
				return false
			}
		}
	}
	return true
}

// sees tells whether any part of a box may be seen.
func (s *sight) sees(target box) bool {
	return !s.hides(&target, &s.lastOccluder)
}
