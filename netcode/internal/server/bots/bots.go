// Package bots runs a server's bots and a map's practice dummies. A bot plays as a
// client would: it looks at a frame, and acts only through user commands.
package bots

import (
	"hindsight/config"
	"hindsight/game"
	"hindsight/game/bot"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/timing"
)

// Bots is all the bots of one server.
type Bots struct {
	// Atlas is set up for virtual time, and keeps nothing on disk, unless the driver changes that before the first frame.
	Atlas bot.Atlas

	vars  *config.Server
	lobby *lobby.Lobby
	seed  uint64
	warn  func(line string)

	players    [rules.MaxPlayers]player // of the slots that bots hold
	frame      frame.Frame              // they look at it in turn
	latest     int                      // where the last frame's events start in frame.Events
	wait       int                      // frames until all bots think
	playing    []*player                // in this frame
	added      int                      // how many were ever added
	hasDummies *game.Match              // the last match that has got its dummies
}

// player is one bot.
type player struct {
	brain  brain
	number int         // in the order of adding
	post   *maps.Dummy // set for a dummy
	nimble bool        // it thinks in every frame, as strafe jumps need

	// These are for one map.
	seat     *game.Seat
	input    frame.Input // for each frame until it thinks again
	controls game.Controls
	command  game.Command // the last
	time     rules.Millis // that its commands have reached
	placed   bool         // a dummy has been put at its post in this life
	life     game.Life
}

type brain interface {
	Think(*frame.Frame) frame.Input
}

// New returns the bots of a lobby, of which there are none yet.
func New(vars *config.Server, l *lobby.Lobby, seed uint64, warn func(line string)) *Bots {
	return &Bots{vars: vars, lobby: l, seed: seed, warn: warn}
}

// playerIn returns the bot in a slot. It starts afresh when the slot has a new seat.
func (b *Bots) playerIn(s *lobby.Slot) *player {
	p := &b.players[s.ID]
	if p.seat != s.Seat {
		*p = player{brain: p.brain, number: p.number, post: p.post, nimble: p.nimble, seat: s.Seat, time: s.EnteredAt}
	}
	return p
}

// Hear gives the bots a frame's events, which they act on when they next think.
func (b *Bots) Hear(events []rules.Event) {
	b.latest = len(b.frame.Events)
	b.frame.Events = append(b.frame.Events, events...)
}

// Play has the bots look at a scene, and make their commands up to the time of a frame. Run must execute each.
// Of the time since a bot's last command, at most maxCatchUp is played.
func (b *Bots) Play(at, maxCatchUp rules.Millis, seen *game.Scene, run func(rules.PlayerID, *game.Command)) {
	b.playing = b.playing[:0]
	for _, seat := range b.lobby.Match().Seats {
		if s := b.lobby.Slots.Get(seat.ID); s.Kind != lobby.Person {
			b.playing = append(b.playing, b.playerIn(s))
		}
	}
	b.think(at, seen)
	longest := max(step, rules.Millis(b.vars.PmoveMsec))
	for _, p := range b.playing {
		p.controls.Take(p.input)
		p.input.Tapped, p.input.Selects = 0, false
		p.time = max(p.time, at-maxCatchUp)
		for p.time < at {
			p.act(seen.View, min(at-p.time, longest), run)
		}
	}
}

const (
	// step is a frame at sv_fps 60. A bot's input changes only once a frame and
	// nobody predicts it, so shorter steps would cost the server and gain nothing.
	step rules.Millis = 16
	// thought is the longest that a bot holds its keys unchanged. It is the step in which its ways were tried.
	thought = 2 * step
)

// think renews the input of the bots that are due. They are due together, since
// on a server that sleeps between frames most of the cost is in fetching their code.
func (b *Bots) think(at rules.Millis, seen *game.Scene) {
	f, heard, shown := &b.frame, b.frame.Events, false
	due := b.wait == 0
	if due {
		b.wait = max(1, int(thought/timing.FrameTime(b.vars.FPS)))
	}
	for _, p := range b.playing {
		if !due && !p.nimble {
			continue
		}
		if !shown {
			shown = true
			b.show(at, seen)
		}
		if p.nimble {
			f.Events = heard[b.latest:]
			p.think(f, 1)
		} else {
			f.Events = heard
			p.think(f, b.wait)
		}
	}
	if f.Events, b.wait = heard, b.wait-1; due {
		f.Events, b.latest = heard[:0], 0
	}
}

func (b *Bots) show(at rules.Millis, seen *game.Scene) {
	f, match := &b.frame, b.lobby.Match()
	f.Time, f.ViewTime, f.Match = timing.Duration(at), seen.View.At, match.Status()
	f.Agenda.Paused, _ = match.Paused()
	seen.Show(f, rules.Nobody, nil)
	f.Projectiles = match.AppendProjectiles(f.Projectiles[:0])
}

// think sets the input for some frames. The turn is spread over them, so that it looks smooth.
func (p *player) think(f *frame.Frame, frames int) {
	f.Self = p.seat.Player.Self(p.seat.ID, p.controls.Aim(), p.seat.Vitals)
	p.input = p.brain.Think(f)
	p.input.Yaw, p.input.Pitch = p.input.Yaw/float64(frames), p.input.Pitch/float64(frames)
}

func (p *player) act(view game.View, length rules.Millis, run func(rules.PlayerID, *game.Command)) {
	state, c := &p.seat.Player, &p.command
	id, before := c.ID+1, state.Clock
	*c = p.controls.Command(state)
	c.ID, c.View, c.Msec = id, view, uint8(length)
	run(p.seat.ID, c)
	p.time += state.Clock - before
	p.controls.Follow(state)
}
