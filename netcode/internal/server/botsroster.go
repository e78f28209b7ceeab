package server

import (
	"fmt"

	"hindsight/game"
	"hindsight/game/bot"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// AddBot adds a bot of bot_skill, if there is room.
func (s *Server) AddBot() error { return s.AddBotAs(0, "") }

// AddBotAs adds a bot, if there is room. Skill 0 means bot_skill, and with no name it gets the next in turn.
func (s *Server) AddBotAs(skill bot.Skill, name string) error {
	return s.addBot(botRole{}, skill, name)
}

func (s *Server) addBot(role botRole, skill bot.Skill, name string) error {
	if skill == 0 {
		skill = bot.Skill(s.vars.BotSkill)
	}
	if name == "" {
		name = bot.Name(s.bots.count)
	}
	role.brain = bot.New(&s.bots.atlas, skill, s.seed<<8+uint64(s.bots.count)+1)
	if err := s.enrol(&member{bot: &botPlayer{botRole: role}, standing: game.Standing{OwnSteps: true}}, name); err != nil {
		return err
	}
	s.bots.count++
	return nil
}

func (m *member) isDummy() bool  { return m != nil && m.bot != nil && m.bot.post != nil }
func (m *member) isFiller() bool { return m != nil && m.bot != nil && m.bot.filler }

// tendBots tells the bots how players move, and adds and removes the bots that the map and bot_fill ask for.
func (s *Server) tendBots() {
	params := physics.DefaultParams()
	params.RunSpeed, params.Gravity = s.vars.Speed, s.vars.Gravity
	s.bots.atlas.Tune(params)
	if s.bots.dummyLevel != s.level {
		s.bots.dummyLevel = s.level
		s.addDummies()
	}
	s.fill()
	for _, seat := range s.match.Seats {
		if m := s.members[seat.ID]; m.isDummy() {
			m.keepAtPost()
		}
	}
}

// fill comes one bot nearer to bot_fill.
func (s *Server) fill() {
	if s.vars.BotFill == 0 {
		return
	}
	players := 0
	for _, m := range s.members {
		if m != nil && !m.isDummy() && (m.seat == nil || m.seat.Wish != rules.Spectators) {
			players++
		}
	}
	if players > s.vars.BotFill {
		s.dismissFiller("there are enough players")
	} else if _, err := s.freeSlot(nil); err == nil && players < s.vars.BotFill {
		_ = s.addBot(botRole{filler: true}, 0, "") // it fails only without a slot
	}
}

// lastFiller returns the bot who is the next to make way, or nil.
func (s *Server) lastFiller() *member {
	for id := len(s.members) - 1; id >= 0; id-- {
		if s.members[id].isFiller() {
			return s.members[id]
		}
	}
	return nil
}

func (s *Server) dismissFiller(reason string) {
	if m := s.lastFiller(); m != nil {
		s.remove(m, reason)
	}
}

// hasRoomForPerson tells whether a slot is free, or a bot of bot_fill holds one.
func (s *Server) hasRoomForPerson() bool {
	_, err := s.freeSlot(nil)
	return err == nil || s.lastFiller() != nil
}

func (s *Server) makeRoomForPerson() {
	if _, err := s.freeSlot(nil); err != nil {
		s.dismissFiller("made room")
	}
}

// addDummies gives the map its dummies.
func (s *Server) addDummies() {
	for i := range s.match.Map.Dummies {
		post := &s.match.Map.Dummies[i]
		m := &member{bot: &botPlayer{botRole: botRole{brain: bot.NewDummy(*post), post: post}}, standing: game.Standing{Dummy: true}}
		if err := s.enrol(m, fmt.Sprintf("Dummy %d", i+1)); err != nil {
			s.warn("no slot is left for the map's dummies")
			return
		}
	}
}

func (s *Server) removeDummies() {
	for _, m := range s.members {
		if m.isDummy() {
			s.remove(m, "the map changed")
		}
	}
}

// keepAtPost puts a dummy back after each spawn, and when he has been knocked far from his drill.
func (m *member) keepAtPost() {
	const leash = 256 // u
	b, p := m.bot, &m.seat.Player
	if !m.seat.Alive() || len(m.seat.Warps) > 0 {
		return
	}
	way := p.Pos.Sub(b.post.Pos)
	if b.post.Drill == maps.Run {
		_, side, _ := physics.Aim{Yaw: b.post.Yaw}.Axes(p.Body)
		way = physics.Scale(side, physics.Dot(way, side))
	}
	if !b.placed || b.life != p.Life || physics.Length(way) > leash && p.Flags&physics.OnGround != 0 {
		b.placed, b.life = true, p.Life
		m.seat.Teleport(b.post.Pos.Add(p.Up()), b.post.Yaw)
	}
}
