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
	added      int                      // how many were ever added
	hasDummies *game.Match              // the last match that has got its dummies
}

// player is one bot.
type player struct {
	brain  brain
	number int         // in the order of adding
	post   *maps.Dummy // set for a dummy

	// These are for one map.
	seat     *game.Seat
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
		*p = player{brain: p.brain, number: p.number, post: p.post, seat: s.Seat, time: s.EnteredAt}
	}
	return p
}

// Hear gives the bots a frame's events, which they act on in the next.
func (b *Bots) Hear(events []rules.Event) { b.frame.Events = append(b.frame.Events[:0], events...) }

// Play has every bot look at a scene, and make its commands up to the time of a frame. Run must execute each.
// Of the time since a bot's last command, at most maxCatchUp is played.
func (b *Bots) Play(at, maxCatchUp rules.Millis, seen *game.Scene, run func(rules.PlayerID, *game.Command)) {
	f, match := &b.frame, b.lobby.Match()
	f.Time, f.ViewTime, f.Match = timing.Duration(at), seen.View.At, match.Status()
	f.Agenda.Paused, _ = match.Paused()
	seen.Show(f, rules.Nobody, nil)
	f.Projectiles = match.AppendProjectiles(f.Projectiles[:0])
	longest := max(step, rules.Millis(b.vars.PmoveMsec))
	for _, seat := range match.Seats {
		if s := b.lobby.Slots.Get(seat.ID); s.Kind != lobby.Person {
			p := b.playerIn(s)
			p.think(f)
			p.time = max(p.time, at-maxCatchUp)
			for p.time < at {
				p.act(seen.View, min(at-p.time, longest), run)
			}
		}
	}
}

// step is a frame at sv_fps 60. A bot's input changes only once a frame and
// nobody predicts it, so shorter steps would cost the server and gain nothing.
const step rules.Millis = 16

func (p *player) think(f *frame.Frame) {
	state := &p.seat.Player
	f.Self = state.Self(p.seat.ID, p.controls.Aim(), p.seat.Vitals)
	f.Camera = frame.Camera{Eye: state.Eye(), Orient: state.View(f.Self.Aim).Orient(state.Body)}
	p.controls.Take(p.brain.Think(f))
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
