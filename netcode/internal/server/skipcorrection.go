package server

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/timing"
	"hindsight/physics"
)

// track turns a player's true path into the one that others see and shoot at.
//
// Commands arrive in clumps, so the true state moves in jerks. The track plays
// it back evenly, from a buffer just deep enough for his link. When the buffer
// runs dry it carries him on with his last input, and afterwards eases out what
// that got wrong. His true state is never touched.
type track struct {
	samples  deque.Deque[sample] // the first is at or before the playhead
	playhead timing.Playhead
	shown    time.Duration // the moment of his command clock that was last published

	guess   sample      // carried on past the newest sample
	guessed bool        // the last frame showed the guess
	slip    physics.Vec // published less true position, being eased out
	last    sample      // as last published
}

// sample is a player after one command.
type sample struct {
	state     physics.State
	input     physics.Input
	clock     rules.Millis
	view      rules.Millis
	riding    riding
	weapon    rules.Weapon
	life      game.Life
	teleports uint8
	arrived   time.Duration
	counted   bool // in the tally of waits
}

const (
	// maxGuess is how long a player is carried on before he holds still.
	maxGuess rules.Millis = 250
	// freeGuess is a guess too short to go visibly wrong, so the buffer need not cover it.
	freeGuess = 4 * time.Millisecond
	// A slip closes at this share of his speed, but no slower than minSlipSpeed
	// u/s, so that he never seems to stop or dash. Past maxSlip u it is not worth hiding.
	slipShare    = 0.45
	minSlipSpeed = 40
	maxSlip      = 160
)

func (t *track) record(c *game.Command, aim physics.Aim, p *game.Player, scene *game.Scene, arrived time.Duration) {
	var last *sample
	if t.samples.Len() > 0 {
		last = t.samples.Back()
	}
	t.samples.Push(sample{
		riding: ridingAfter(last, p, scene),
		state:  p.State, clock: p.Clock, view: c.View.At, weapon: p.Gun.Weapon, life: p.Life, teleports: p.Teleports, arrived: arrived,
		input: physics.Input{Forward: c.Forward, Right: c.Right, Up: min(c.Up, 0), Roll: c.Roll, Aim: aim},
	})
}

// restart forgets the pace of his commands, after a break in them.
func (t *track) restart() {
	t.playhead, t.shown = timing.Playhead{}, 0
	t.guess, t.guessed, t.slip = sample{}, false, physics.Vec{}
}

// lag returns how far the published track is behind the true one.
func (t *track) lag() rules.Millis {
	if t.samples.Len() == 0 {
		return 0
	}
	return max(0, t.samples.Back().clock-timing.Millis(t.shown))
}

// play returns the track at the frame with this time, and the moment of his command clock that that is.
func (s *Server) play(m *member, at rules.Millis) (sample, time.Duration) {
	t, params := &m.track, &m.seat.Player.Tuning.Move
	newest := timing.Duration(t.samples.Back().clock)
	clock := newest
	if g := m.guest; s.vars.SmoothClients && g != nil && g.intake.lateness.Started() && !g.intake.idle {
		if t.samples.Len() > 1 && t.shown-newest > timing.Duration(maxGuess) {
			t.restart() // he is back, but later than before: waiting for him would take seconds
		}
		clock = max(t.shown, t.playhead.Advance(timing.Duration(at), g.intake.lateness.TargetDelay(s.now)-freeGuess))
	} else {
		t.restart()
	}
	t.settle(params, &s.present)
	t.pass(clock, s.now, m)
	t.last = t.at(clock, params, &s.present)
	t.shown = clock
	return t.last, clock
}

// stalled tells whether the guess has run out.
func (t *track) stalled() bool { return timing.Millis(t.shown)-t.samples.Back().clock > maxGuess }

// pass drops the samples that clock has left behind, and counts how long each waited.
func (t *track) pass(clock, now time.Duration, m *member) {
	for i := 0; i < t.samples.Len() && timing.Duration(t.samples.At(i).clock) <= clock; i++ {
		if s := t.samples.At(i); !s.counted {
			s.counted = true
			m.tally.Published++
			m.tally.PublishWait += float64(now-s.arrived) / float64(time.Millisecond)
		}
	}
	t.dropBefore(clock)
}

func (t *track) dropBefore(clock time.Duration) {
	for t.samples.Len() > 1 && timing.Duration(t.samples.At(1).clock) <= clock {
		t.samples.Pop()
	}
}

// settle ends a guess once more commands have come, and notes how wrong it was.
func (t *track) settle(params *physics.Params, world *game.Scene) {
	if !t.guessed || t.samples.Len() == 1 {
		return
	}
	t.guess = sample{}
	t.dropBefore(t.shown)
	t.slip = t.last.state.Pos.Sub(t.follow(t.shown, params, world).state.Pos)
}

// at returns the player at a moment of his command clock, with the slip added.
func (t *track) at(clock time.Duration, params *physics.Params, world *game.Scene) sample {
	dt := (clock - t.shown).Seconds()
	now := t.follow(clock, params, world)
	if now.teleports != t.last.teleports {
		t.slip = physics.Vec{}
	}
	size := physics.Length(t.slip)
	if size == 0 {
		return now
	}
	closed := max(minSlipSpeed, slipShare*physics.Length(now.state.Vel)) * dt
	if size > maxSlip || size <= closed {
		t.slip = physics.Vec{}
		return now
	}
	t.slip = physics.Scale(t.slip, 1-closed/size)
	now.state.Pos = world.Map.Solid.Trace(now.state.Pos, now.state.Pos.Add(t.slip), now.state.Hull(), physics.MaskPlayer).End
	return now
}

// follow returns the true path at clock, or the best guess at it.
func (t *track) follow(clock time.Duration, params *physics.Params, world *game.Scene) sample {
	a := t.samples.Front()
	t.guessed = t.samples.Len() == 1 && clock > timing.Duration(a.clock)
	if t.guessed {
		if t.guess.clock == 0 {
			t.guess = *a
		}
		if a.riding.mover != 0 {
			return *a // a guess would not be carried by his mover
		}
		carry(&t.guess, min(timing.Millis(clock), a.clock+maxGuess), params, world)
		return t.guess
	}
	now := *a
	if t.samples.Len() > 1 && clock > timing.Duration(a.clock) {
		if b := t.samples.At(1); b.teleports == a.teleports {
			frac := float64(clock-timing.Duration(a.clock)) / float64(timing.Duration(b.clock-a.clock))
			now.state.Pos, now.state.Vel = physics.Lerp(a.state.Pos, b.state.Pos, frac), physics.Lerp(a.state.Vel, b.state.Vel, frac)
			if a.state.Body != b.state.Body {
				now.state.Body = physics.Nlerp(a.state.Body, b.state.Body, frac)
			}
			if b.riding.mover == a.riding.mover {
				now.riding.local = physics.Lerp(a.riding.local, b.riding.local, frac)
			}
		}
	}
	return now
}

// carry moves a sample on to a time with its own input.
func carry(s *sample, to rules.Millis, params *physics.Params, world *game.Scene) {
	const stride = 16
	for s.clock < to {
		s.input.Msec, s.input.Pull = int(min(to-s.clock, stride)), world.Map.PullAt(s.state.Pos)
		physics.Move(&s.state, s.input, params, world)
		s.clock += rules.Millis(s.input.Msec)
	}
}
