package bot

import (
	"time"

	"hindsight/game/bot/internal/nav"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/physics"
)

// Dummy is a practice target. It follows its drill, and never shoots.
type Dummy struct {
	post  maps.Dummy
	back  bool // it is on the return half of a run or a sidestep
	moved time.Duration
}

const (
	sidestep = 128 // u to each side of its post
	// A dummy turns round when it has been all but still for this long.
	patience = 250 * time.Millisecond
)

// NewDummy returns the dummy for one of a map's posts.
func NewDummy(post maps.Dummy) *Dummy { return &Dummy{post: post} }

// Think returns the input that answers a frame.
func (d *Dummy) Think(f *frame.Frame) frame.Input {
	if f.Map == nil {
		return frame.Input{}
	}
	if f.Self.Dead {
		return respawn(f)
	}
	self := &f.Self
	body := bodyOf(f)
	line, right, _ := physics.Aim{Yaw: d.post.Yaw}.Axes(self.Body)
	switch d.post.Drill {
	case maps.Stand:
		if physics.Distance(self.Pos, d.post.Pos) < 16 {
			return frame.Input{}
		}
		return keysFor(nav.Wish{Dir: nav.Halt(&body, d.post.Pos)}, &body, self.Aim)
	case maps.Strafe, maps.Jump:
		line = right
	}
	along := physics.Dot(self.Pos.Sub(d.post.Pos), line)
	d.turnRound(f, along)
	ahead := 64.0
	if d.back {
		ahead = -ahead
	}
	params := paramsOf(self)
	wish := nav.Wish{Dir: nav.Run(&body, physics.MulAdd(d.post.Pos, along+ahead, line), &params)}
	switch beat := f.Time % (2400 * time.Millisecond); {
	case d.post.Drill == maps.Run && !self.OnGround:
		wish.Dir = physics.Vec{} // a pad's arc is left alone
	case d.post.Drill != maps.Jump:
	case beat < 900*time.Millisecond && self.OnGround:
		wish.Rise = 1
	case beat > 1900*time.Millisecond:
		wish.Rise = -1
	}
	return keysFor(wish, &body, self.Aim)
}

func (d *Dummy) turnRound(f *frame.Frame, along float64) {
	if d.moved == 0 || physics.Length(f.Self.Vel) > 30 {
		d.moved = f.Time
	}
	switch run := d.post.Drill == maps.Run; {
	case f.Time-d.moved > patience:
		d.back, d.moved = !d.back, f.Time
	case run && along <= 0, !run && along < -sidestep:
		d.back = false
	case !run && along > sidestep:
		d.back = true
	}
}
