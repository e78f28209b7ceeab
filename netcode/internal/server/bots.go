package server

import (
	"hindsight/game"
	"hindsight/game/bot"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
)

// botPlayer plays on the server as a client would: it looks at a frame, and acts
// only through commands.
type botPlayer struct {
	brain    *bot.Brain
	controls game.Controls
	command  rules.CommandID
	time     rules.Millis // that its commands have reached
}

// botView is the frame that all bots look at in turn.
type botView struct {
	frame frame.Frame
	count int // of bots ever added
}

func (b *botPlayer) restart(now rules.Millis) { *b = botPlayer{brain: b.brain, time: now} }

// AddBot adds a bot, if there is room.
func (s *Server) AddBot() error {
	s.bots.count++
	brain := bot.New(s.seed<<8 + uint64(s.bots.count))
	return s.enrol(&member{bot: &botPlayer{brain: brain}}, bot.Name(s.bots.count-1))
}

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

func (s *Server) runBot(m *member, f *frame.Frame, at rules.Millis) {
	b, p := m.bot, &m.seat.Player
	f.Self = p.Self(m.id, b.controls.Aim(), m.seat.Vitals)
	f.Camera = frame.Camera{Eye: p.Eye(), Orient: f.Self.Aim.Orient(p.Body)}
	b.controls.Take(b.brain.Think(f))
	b.time = max(b.time, at-maxCatchUp-s.frameTime())
	for b.time < at {
		b.command++
		c := b.controls.Command(p)
		c.ID, c.View, c.Msec = b.command, s.present.View, uint8(min(at-b.time, game.MaxStep))
		before := p.Clock
		s.execute(m, &c, &s.present, s.now)
		b.time += p.Clock - before
		b.controls.Follow(p)
	}
}
