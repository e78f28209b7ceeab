package bots

import (
	"errors"
	"fmt"

	"hindsight/game"
	"hindsight/game/bot"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/physics"
)

// Add adds a bot of bot_skill, if there is room.
func (b *Bots) Add() error { return b.AddAs(0, "") }

// AddAs adds a bot, if there is room. Skill 0 means bot_skill, and with no name it gets the next in turn.
func (b *Bots) AddAs(skill bot.Skill, name string) error { return b.add(lobby.Bot, skill, name) }

func (b *Bots) add(kind lobby.Kind, skill bot.Skill, name string) error {
	if skill == 0 {
		skill = bot.Skill(b.vars.BotSkill)
	}
	if name == "" {
		name = bot.Name(b.added)
	}
	slot := &lobby.Slot{Kind: kind, Standing: game.Standing{OwnSteps: true, Bot: true}}
	if err := b.lobby.Slots.Add(slot, name); err != nil {
		return err
	}
	b.added++
	b.players[slot.ID] = player{brain: bot.New(&b.Atlas, skill, b.seed<<8+uint64(b.added)), number: b.added, nimble: skill > bot.Average}
	return nil
}

// RemoveLast removes the newest of the bots that bot_fill did not add.
func (b *Bots) RemoveLast() error {
	var last *lobby.Slot
	for s := range b.lobby.Slots.All() {
		if s.Kind == lobby.Bot && (last == nil || b.players[s.ID].number > b.players[last.ID].number) {
			last = s
		}
	}
	if last == nil {
		return errors.New("there is no bot to remove, but for those that bot_fill keeps")
	}
	b.lobby.Slots.Remove(last, "removed")
	return nil
}

// Tend tells the bots how players move, and adds and removes the bots that the map and bot_fill ask for.
func (b *Bots) Tend() {
	params := physics.DefaultParams()
	params.RunSpeed, params.Gravity = b.vars.Speed, b.vars.Gravity
	b.Atlas.Tune(params)
	match := b.lobby.Match()
	if b.hasDummies != match {
		b.hasDummies = match
		b.addDummies(match.Map)
	}
	b.fill()
	for _, seat := range match.Seats {
		if s := b.lobby.Slots.Get(seat.ID); s.Kind == lobby.Dummy {
			b.playerIn(s).keepAtPost()
		}
	}
}

// fill comes one bot nearer to bot_fill.
func (b *Bots) fill() {
	if b.vars.BotFill == 0 {
		return
	}
	slots, players := b.lobby.Slots, 0
	for s := range slots.All() {
		if s.Kind != lobby.Dummy && (s.Seat == nil || s.Seat.Wish != rules.Spectators) {
			players++
		}
	}
	if players > b.vars.BotFill {
		slots.DismissFiller("there are enough players")
	} else if players < b.vars.BotFill && !slots.Full() {
		_ = b.add(lobby.Filler, 0, "") // it fails only without a slot
	}
}

func (b *Bots) addDummies(m *maps.Map) {
	for i := range m.Dummies {
		slot := &lobby.Slot{Kind: lobby.Dummy, Standing: game.Standing{Dummy: true}}
		if err := b.lobby.Slots.Add(slot, fmt.Sprintf("Dummy %d", i+1)); err != nil {
			b.warn("no slot is left for the map's dummies")
			return
		}
		b.players[slot.ID] = player{brain: bot.NewDummy(m.Dummies[i]), post: &m.Dummies[i], nimble: true}
	}
}

// keepAtPost puts a dummy back after each spawn, and when it has been knocked far from its drill.
func (p *player) keepAtPost() {
	const leash = 256 // u
	state := &p.seat.Player
	if !p.seat.Alive() || len(p.seat.Warps) > 0 {
		return
	}
	way := state.Pos.Sub(p.post.Pos)
	if p.post.Drill == maps.Run {
		_, side, _ := physics.Aim{Yaw: p.post.Yaw}.Axes(state.Body)
		way = physics.Scale(side, physics.Dot(way, side))
	}
	if !p.placed || p.life != state.Life || physics.Length(way) > leash && state.Flags&physics.OnGround != 0 {
		p.placed, p.life = true, state.Life
		p.seat.Teleport(p.post.Pos.Add(state.Up()), p.post.Yaw)
	}
}
