package meter

import (
	"math"
	"sort"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
	"hindsight/physics"
)

// motion compares how fast the others are drawn with how fast they really moved.
type motion struct {
	last    [rules.MaxPlayers]drawn
	pending deque.Deque[stride]
}

type drawn struct {
	frame int
	view  rules.Millis
	pos   physics.Vec
}

// stride is how far a player was drawn to move from one frame to the next.
type stride struct {
	at       time.Duration
	from, to rules.Millis // the two views
	speed    float64
	player   rules.PlayerID
}

const (
	// A frame is rough if a player faster than movingSpeed u/s is drawn outside these shares of the true speed.
	movingSpeed = 100
	roughSlow   = 0.25
	roughFast   = 2
	// Without the server's record, a longer stride, in u, is taken for a
	// teleport, and a higher one on the ground for a stair.
	teleportStride = 200
	stairStride    = 2
)

func (m *Meter) measureMotion(f *frame.Frame, dt time.Duration) {
	for _, p := range f.Players {
		last := &m.motion.last[p.ID]
		if p.Dead || p.ID == f.Self.ID {
			continue
		}
		moved := p.Pos.Sub(last.pos)
		switch {
		case last.frame != m.totals.Frames-1 || last.frame == 0 || dt <= 0:
		case m.truth != nil:
			m.motion.pending.Push(stride{at: m.now, from: last.view, to: f.ViewTime, speed: moved.Len() / dt.Seconds(), player: p.ID})
		case moved.Len() < teleportStride && (!p.OnGround || math.Abs(moved[2]) < stairStride):
			m.countStride(moved.Len()/dt.Seconds(), p.Vel.Len())
		}
		*last = drawn{frame: m.totals.Frames, view: f.ViewTime, pos: p.Pos}
	}
}

// settleMotion compares the strides from before a time with the server's record. That cannot be done
// at once, since a player may be extrapolated to a time whose command has yet to reach the server.
func (m *Meter) settleMotion(before time.Duration) {
	for q := &m.motion.pending; q.Len() > 0 && q.Front().at < before; q.Pop() {
		if speed, known := m.truth.speed(q.Front()); known {
			m.countStride(q.Front().speed, speed)
		}
	}
}

func (m *Meter) countStride(drawn, real float64) {
	if real > movingSpeed {
		m.totals.Moving++
		if drawn < roughSlow*real || drawn > roughFast*real {
			m.totals.Rough++
		}
	}
}

// Truth is the server's record of how its players really moved. Through it the meters of one match also share their screens.
type Truth struct {
	players   [rules.MaxPlayers]record
	screens   [rules.MaxPlayers]*screen // the clients'
	snapshots *history.History          // nil before the first
}

type record struct {
	steps     deque.Deque[trueStep]
	frames    deque.Deque[trueFrame]
	teleports uint8
}

type trueStep struct {
	clock time.Duration // at its end
	pos   physics.Vec
	speed float64
	jump  bool // a teleport or a stair step
}

// trueFrame tells which moment of the command clock a server frame published.
type trueFrame struct {
	at    rules.Millis
	clock time.Duration
}

const truthSpan = 3 * history.Span

// Ran takes the server's result of a command.
func (t *Truth) Ran(id rules.PlayerID, p *game.Player, out *game.Outcome) {
	r, step := &t.players[id], trueStep{clock: timing.Duration(p.Clock), pos: p.Pos}
	if r.steps.Len() > 0 && step.clock <= r.steps.Back().clock {
		*r = record{} // another map, or another player
	}
	if r.steps.Len() > 0 {
		step.speed = p.Pos.Sub(r.steps.Back().pos).Len() / (step.clock - r.steps.Back().clock).Seconds()
	}
	step.jump = out.Stepped != 0 || p.Teleports != r.teleports
	r.teleports = p.Teleports
	r.steps.Push(step)
	for step.clock-r.steps.Front().clock > timing.Duration(truthSpan) {
		r.steps.Pop()
	}
}

// Published takes the moment of a player's command clock that a server frame shows.
func (t *Truth) Published(id rules.PlayerID, at rules.Millis, clock time.Duration) {
	frames := &t.players[id].frames
	frames.Push(trueFrame{at: at, clock: clock})
	for at-frames.Front().at > truthSpan {
		frames.Pop()
	}
}

// speed returns a player's true mean speed over the moments that a stride shows, unless
// the player teleported or took a stair in the server frames that it covers.
func (t *Truth) speed(s *stride) (float64, bool) {
	r := &t.players[s.player]
	stepAt := func(clock time.Duration) int {
		return sort.Search(r.steps.Len(), func(i int) bool { return r.steps.At(i).clock >= clock })
	}
	first, last := r.frameAfter(s.from)-1, r.frameAfter(s.to)
	if first < 0 || last == r.frames.Len() {
		return 0, false
	}
	end := stepAt(r.frames.At(last).clock)
	if end == r.steps.Len() {
		return 0, false
	}
	for i := stepAt(r.frames.At(first).clock); i <= end; i++ {
		if r.steps.At(i).jump {
			return 0, false
		}
	}
	from, to := r.shownAt(first, s.from), r.shownAt(last-1, s.to)
	if to <= from {
		// The view stood still, which is rough if the player was moving then.
		return r.steps.At(min(end, stepAt(to))).speed, true
	}
	return r.posAt(stepAt(to), to).Sub(r.posAt(stepAt(from), from)).Len() / (to - from).Seconds(), true
}

// frameAfter returns the index of the first server frame after a time.
func (r *record) frameAfter(at rules.Millis) int {
	return sort.Search(r.frames.Len(), func(i int) bool { return r.frames.At(i).at > at })
}

// shownAt returns the moment of the command clock that is shown at a time between a server frame and the next.
func (r *record) shownAt(frame int, at rules.Millis) time.Duration {
	a, b := r.frames.At(frame), r.frames.At(frame+1)
	return a.clock + (b.clock-a.clock)*time.Duration(at-a.at)/time.Duration(b.at-a.at)
}

// posAt returns the true position at a moment within a step.
func (r *record) posAt(step int, clock time.Duration) physics.Vec {
	b := r.steps.At(min(step, r.steps.Len()-1))
	if step == 0 || step >= r.steps.Len() {
		return b.pos
	}
	a := r.steps.At(step - 1)
	return physics.Lerp(a.pos, b.pos, float64(clock-a.clock)/float64(b.clock-a.clock))
}
