package wire

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// State is a player's exact state after one of his commands.
type State struct {
	Command rules.CommandID
	Veto    VetoID
	Player  game.Player
}

func (c *coder) state(s *State, executed rules.CommandID) {
	set(c, &s.Command, executed)
	fixed(c, &s.Veto, 8)
	c.playerState(&s.Player)
	c.tuning(&s.Player.Tuning)
}

// playerState leaves out the tuning.
func (c *coder) playerState(p *game.Player) {
	c.movement(&p.State)
	c.gun(&p.Gun)
	for i := range p.Missiles {
		if m := &p.Missiles[i]; c.flag(&m.Live) {
			c.missile(m)
			c.exactVec(&m.Pos)
			c.exactVec(&m.Vel)
		}
	}
	for i := range p.Taken {
		if t := &p.Taken[i]; c.when(*t != game.Taken{}) {
			natural(c, &t.Index, 6)
			fixed(c, &t.Count, 8)
			natural(c, &t.Until, 20)
		}
	}
	natural(c, &p.Exposure.Pad, 0)
	for _, t := range [...]*rules.Millis{&p.Exposure.Submerged, &p.Exposure.Burns, &p.Exposure.Stings, &p.Quad} {
		natural(c, t, 0)
	}
	natural(c, &p.Anchor.At, 20)
	c.exactVec(&p.Anchor.Eye)
	c.exactQuat(&p.Anchor.Body)
	c.real(&p.Anchor.Slack, 0)
	natural(c, &p.Ride.Mover, 0)
	natural(c, &p.Ride.Phase, 0)
	natural(c, &p.Clock, 20)
	fixed(c, &p.Warp, 16)
	fixed(c, &p.Life, 8)
	fixed(c, &p.Teleports, 8)
	fixed(c, &p.Faced, 8)
	signed(c, &p.Facing, 16)
}

func (c *coder) movement(s *physics.State) {
	c.exactVec(&s.Pos)
	c.exactVec(&s.Vel)
	c.exactQuat(&s.Body)
	c.exactVec(&s.Accel)
	c.exactVec(&s.Spin)
	c.exactVec(&s.SpinAccel)
	delta(c, &s.Turned.Yaw, 0, 0)
	delta(c, &s.Turned.Pitch, 0, 0)
	natural(c, &s.Mode, 0)
	natural(c, &s.Flags, 3)
	delta(c, &s.Timer, 0, 0)
	natural(c, &s.TimerKind, 0)
	delta(c, &s.Ground, 0, 0)
	fixed(c, &s.WaterLevel, 2)
	natural(c, &s.WaterType, 0)
}

func (c *coder) gun(g *game.Gun) {
	enum(c, &g.Weapon, rules.WeaponCount)
	enum(c, &g.Next, rules.WeaponCount)
	enum(c, &g.Phase, game.GunPhases)
	delta(c, &g.Wait, 0, 6)
	fixed(c, &g.Owned, int(rules.WeaponCount))
	for i := range g.Ammo {
		delta(c, &g.Ammo[i], 0, 2)
	}
	fixed(c, &g.Shots, 16)
	fixed(c, &g.Seed, 32)
}

// missile codes all but the position and velocity, which need not always be exact.
func (c *coder) missile(m *game.Missile) {
	c.flag(&m.Resting)
	c.flag(&m.Quad)
	enum(c, &m.Weapon, rules.WeaponCount)
	c.require(!m.Weapon.Hitscan())
	fixed(c, &m.Shot, 16)
	natural(c, &m.Age, 0)
}

func (c *coder) tuning(t *game.Tuning) {
	usual := physics.DefaultParams()
	usuals := usual.List()
	for i, param := range t.Move.List() {
		c.real(param.Value, *usuals[i].Value)
	}
	c.require(t.Move.Mass > 0 && t.Move.Inertia > 0)
	c.flag(&t.Unpredicted)
	enum(c, &t.FixedStep, game.MaxStep+1)
	c.flag(&t.WalkThrough)
	c.flag(&t.AwaitItems)
}

func (c *coder) warp(w *game.Warp) {
	fixed(c, &w.ID, 16)
	enum(c, &w.Kind, game.WarpKinds)
	natural(c, &w.Deadline, 20)
	switch w.Kind {
	case game.WarpKnock:
		fixed(c, &w.Points, 8)
		for i := range w.Impulse {
			delta(c, &w.Impulse[i], 0, 6)
			delta(c, &w.Lever[i], 0, 0)
		}
	case game.WarpSpawn:
		c.exactVec(&w.Pos)
		signed(c, &w.Facing, 16)
		fixed(c, &w.Life, 8)
		natural(c, &w.Mode, 0)
		c.gun(&w.Gun)
	case game.WarpMode:
		natural(c, &w.Mode, 0)
	case game.WarpGrant, game.WarpRefuse:
		enum(c, &w.Pickup.Kind, maps.ItemKinds)
		natural(c, &w.Pickup.Index, 6)
		fixed(c, &w.Pickup.Count, 8)
		c.flag(&w.Pickup.Full)
		delta(c, &w.Pickup.Ammo, 0, 4)
		c.flag(&w.Pickup.NewWeapon)
	case game.WarpTeleport:
		c.exactVec(&w.Pos)
		signed(c, &w.Facing, 16)
	case game.WarpTune:
		c.tuning(&w.Tuning)
	}
}
