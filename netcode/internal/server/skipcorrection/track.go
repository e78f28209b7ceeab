package skipcorrection

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// Track turns one player's true path into the one that the others see and shoot at. It lasts for one map.
type Track struct {
	samples  deque.Deque[sample] // the first is at or before the playhead
	playhead timing.Playhead
	shown    time.Duration // the moment of the player's command clock that was last published

	guess   sample      // extrapolated past the newest sample
	guessed bool        // the last frame showed the guess
	slip    physics.Vec // the error of the last guess that is still to be eased out
	last    sample      // as last published

	facing facing
	rider  rider
	corpse corpse
	stats  *wire.Stats
}

// New returns an empty track. It counts in stats how long each command waits to be published.
func New(stats *wire.Stats) *Track { return &Track{stats: stats} }

// facing is a direction to show in place of the commands' aim, up to a command time.
type facing struct {
	forward physics.Vec
	until   rules.Millis
}

// Face shows the player aiming along forward, from the next frame until the track has passed a command time.
func (t *Track) Face(forward physics.Vec, until rules.Millis) {
	t.facing = facing{forward: forward, until: until}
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
	counted   bool // in the stats
}

const (
	// maxGuess is how long a player is extrapolated before being shown standing still.
	maxGuess rules.Millis = 250
	// freeGuess is a guess too short to go visibly wrong, so the buffer need not cover it.
	freeGuess = 4 * time.Millisecond
	// A slip closes at this share of the player's speed, but no slower than minSlipSpeed
	// u/s, so that the player never seems to stop or dash. Past maxSlip u it is not worth hiding.
	slipShare    = 0.45
	minSlipSpeed = 40
	maxSlip      = 160
)

// Record adds the player as a command has left it. Aim is what the step moved with, and scene is where it ran.
func (t *Track) Record(c *game.Command, aim physics.Aim, p *game.Player, scene *game.Scene, arrived time.Duration) {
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

// Restart forgets the pace of the commands, after a break in them.
func (t *Track) Restart() {
	t.playhead, t.shown = timing.Playhead{}, 0
	t.guess, t.guessed, t.slip = sample{}, false, physics.Vec{}
}

// Lag returns how far the published track is behind the true one.
func (t *Track) Lag() rules.Millis {
	if t.samples.Len() == 0 {
		return 0
	}
	return max(0, t.samples.Back().clock-timing.Millis(t.shown))
}

// play moves the playhead on to a frame, and returns the player there.
func (t *Track) play(f *Frame, params *physics.Params, pace Pace) sample {
	clock := timing.Duration(t.samples.Back().clock)
	if f.Smooth && pace.Arrivals != nil && pace.Arrivals.Started() && !pace.Idle {
		if t.samples.Len() > 1 && t.shown-clock > timing.Duration(maxGuess) {
			t.Restart() // the commands are back, but later than before: waiting for them would take seconds
		}
		delay := pace.Arrivals.TargetDelay(f.Now) - freeGuess
		clock = max(t.shown, t.playhead.Advance(timing.Duration(f.Snapshot.Time), delay))
	} else {
		t.Restart()
	}
	t.settle(params, f.World)
	t.pass(clock, f.Now)
	t.last = t.at(clock, params, f.World)
	t.shown = clock
	return t.last
}

// stalled tells whether the guess has run out.
func (t *Track) stalled() bool { return timing.Millis(t.shown)-t.samples.Back().clock > maxGuess }

// pass drops the samples that clock has left behind, and counts how long each waited.
func (t *Track) pass(clock, now time.Duration) {
	for i := 0; i < t.samples.Len() && timing.Duration(t.samples.At(i).clock) <= clock; i++ {
		if s := t.samples.At(i); !s.counted {
			s.counted = true
			t.stats.Published++
			t.stats.PublishWait += float64(now-s.arrived) / float64(time.Millisecond)
		}
	}
	t.dropBefore(clock)
}

func (t *Track) dropBefore(clock time.Duration) {
	for t.samples.Len() > 1 && timing.Duration(t.samples.At(1).clock) <= clock {
		t.samples.Pop()
	}
}

// settle ends a guess once more commands have come, and notes how wrong it was.
func (t *Track) settle(params *physics.Params, world *game.Scene) {
	if !t.guessed || t.samples.Len() == 1 {
		return
	}
	t.guess = sample{}
	t.dropBefore(t.shown)
	t.slip = t.last.state.Pos.Sub(t.follow(t.shown, params, world).state.Pos)
}

// at returns the player at a moment of the command clock, with the slip added.
func (t *Track) at(clock time.Duration, params *physics.Params, world *game.Scene) sample {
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
func (t *Track) follow(clock time.Duration, params *physics.Params, world *game.Scene) sample {
	a := t.samples.Front()
	t.guessed = t.samples.Len() == 1 && clock > timing.Duration(a.clock)
	if t.guessed {
		if t.guess.clock == 0 {
			t.guess = *a
		}
		if a.riding.mover != 0 {
			return *a // a guess would not be carried by the mover
		}
		extrapolate(&t.guess, min(timing.Millis(clock), a.clock+maxGuess), params, world)
		return t.guess
	}
	if t.samples.Len() == 1 || clock <= timing.Duration(a.clock) {
		return *a
	}
	return interpolate(a, t.samples.At(1), clock)
}

// interpolate returns the player at a moment between two samples.
func interpolate(a, b *sample, clock time.Duration) sample {
	now := *a
	if b.teleports != a.teleports {
		return now
	}
	frac := float64(clock-timing.Duration(a.clock)) / float64(timing.Duration(b.clock-a.clock))
	now.state.Pos, now.state.Vel = physics.Lerp(a.state.Pos, b.state.Pos, frac), physics.Lerp(a.state.Vel, b.state.Vel, frac)
	if a.state.Body != b.state.Body {
		now.state.Body = physics.Nlerp(a.state.Body, b.state.Body, frac)
	}
	if b.riding.mover == a.riding.mover {
		now.riding.local = physics.Lerp(a.riding.local, b.riding.local, frac)
	}
	return now
}

// extrapolate moves a sample on to a time with its own input, by the real physics, so that it stops at walls.
func extrapolate(s *sample, to rules.Millis, params *physics.Params, world *game.Scene) {
	const stride = 16
	for s.clock < to {
		s.input.Msec, s.input.Pull = int(min(to-s.clock, stride)), world.Map.PullAt(s.state.Pos)
		physics.Move(&s.state, s.input, params, world)
		s.clock += rules.Millis(s.input.Msec)
	}
}
