package server

import (
	"hindsight/game"
	"hindsight/game/bot"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// botPlayer plays on the server as a client would: it looks at a frame, and acts
// only through commands.
type botPlayer struct {
	botRole
	controls game.Controls
	command  game.Command // the last
	time     rules.Millis // that its commands have reached

	// placed is set once a dummy has been put at his post in this life.
	placed bool
	life   game.Life
}

// botRole is what a bot keeps from one map to the next.
type botRole struct {
	brain interface {
		Think(*frame.Frame) frame.Input
	}
	filler bool        // bot_fill added it
	post   *maps.Dummy // set for a dummy
}

// botView is what all bots share. They look at its frame in turn.
type botView struct {
	frame      frame.Frame
	atlas      bot.Atlas
	count      int        // of bots ever added
	dummyLevel wire.Level // the last that has got its dummies
}

func (b *botPlayer) restart(now rules.Millis) { *b = botPlayer{botRole: b.botRole, time: now} }

func (s *Server) runBots(at rules.Millis) {
	f := &s.bots.frame
	f.Time, f.ViewTime, f.Match = timing.Duration(at), s.present.View.At, s.match.Status()
	s.present.Show(f, rules.Nobody, nil)
	f.Projectiles = s.match.AppendProjectiles(f.Projectiles[:0])
	for _, seat := range s.match.Seats {
		if m := s.members[seat.ID]; m.bot != nil {
			s.runBot(m, f, at)
		}
	}
}

// botStep is a frame at sv_fps 60. A bot's input changes only once a frame and
// nobody predicts him, so shorter steps would cost the server and gain nothing.
const botStep rules.Millis = 16

func (s *Server) runBot(m *member, f *frame.Frame, at rules.Millis) {
	b, p := m.bot, &m.seat.Player
	f.Self = p.Self(m.id, b.controls.Aim(), m.seat.Vitals)
	f.Camera = frame.Camera{Eye: p.Eye(), Orient: p.View(f.Self.Aim).Orient(p.Body)}
	b.controls.Take(b.brain.Think(f))
	b.time = max(b.time, at-maxCatchUp-s.frameTime())
	longest := max(botStep, rules.Millis(s.vars.PmoveMsec))
	for b.time < at {
		c, id := &b.command, b.command.ID+1
		*c = b.controls.Command(p)
		c.ID, c.View, c.Msec = id, s.present.View, uint8(min(at-b.time, longest))
		before := p.Clock
		s.execute(m, c, &s.present, s.now)
		b.time += p.Clock - before
		b.controls.Follow(p)
	}
}
