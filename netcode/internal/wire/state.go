package wire

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/bitpack"
	"hindsight/physics"
)

// State is a player's authoritative state after one user command. The client reconciles its prediction with it.
type State struct {
	Command rules.CommandID
	Veto    VetoID
	Player  game.Player
}

func codeState(c *bitpack.Coder, s *State, executed rules.CommandID) {
	bitpack.Set(c, &s.Command, executed)
	bitpack.Fixed(c, &s.Veto, 8)
	codePlayerState(c, &s.Player)
	codeTuning(c, &s.Player.Tuning, &s.Player.Drift)
}

// codePlayerState leaves out the tuning and the drift.
func codePlayerState(c *bitpack.Coder, p *game.Player) {
	codeMovement(c, &p.State)
	codeGun(c, &p.Gun)
	for i := range p.Missiles {
		if m := &p.Missiles[i]; c.Flag(&m.Live) {
			codeMissile(c, m)
			codeExactVec(c, &m.Pos)
			codeExactVec(c, &m.Vel)
		}
	}
	for i := range p.Taken {
		if t := &p.Taken[i]; c.When(*t != game.Taken{}) {
			bitpack.Natural(c, &t.Index, 6)
			bitpack.Fixed(c, &t.Count, 8)
			bitpack.Natural(c, &t.Until, 20)
		}
	}
	bitpack.Natural(c, &p.Exposure.Pad, 0)
	for _, t := range [...]*rules.Millis{&p.Exposure.Submerged, &p.Exposure.Burns, &p.Exposure.Stings, &p.Quad} {
		bitpack.Natural(c, t, 0)
	}
	bitpack.Natural(c, &p.Anchor.At, 20)
	codeExactVec(c, &p.Anchor.Eye)
	codeExactQuat(c, &p.Anchor.Body)
	c.Real(&p.Anchor.Slack, 0)
	bitpack.Natural(c, &p.Ride.Mover, 0)
	bitpack.Natural(c, &p.Ride.Phase, 0)
	bitpack.Natural(c, &p.Clock, 20)
	bitpack.Fixed(c, &p.Warp, 16)
	bitpack.Fixed(c, &p.Life, 8)
	bitpack.Fixed(c, &p.Teleports, 8)
	bitpack.Fixed(c, &p.Faced, 8)
	bitpack.Signed(c, &p.Facing, 16)
}

func codeMovement(c *bitpack.Coder, s *physics.State) {
	codeExactVec(c, &s.Pos)
	codeExactVec(c, &s.Vel)
	codeExactQuat(c, &s.Body)
	codeExactVec(c, &s.Accel)
	codeExactVec(c, &s.Spin)
	codeExactVec(c, &s.SpinAccel)
	bitpack.Delta(c, &s.Turned.Yaw, 0, 0)
	bitpack.Delta(c, &s.Turned.Pitch, 0, 0)
	bitpack.Natural(c, &s.Mode, 0)
	bitpack.Natural(c, &s.Flags, 3)
	bitpack.Delta(c, &s.Timer, 0, 0)
	bitpack.Natural(c, &s.TimerKind, 0)
	bitpack.Delta(c, &s.Ground, 0, 0)
	bitpack.Fixed(c, &s.WaterLevel, 2)
	bitpack.Natural(c, &s.WaterType, 0)
}

func codeGun(c *bitpack.Coder, g *game.Gun) {
	bitpack.Enum(c, &g.Weapon, rules.WeaponCount)
	bitpack.Enum(c, &g.Next, rules.WeaponCount)
	bitpack.Enum(c, &g.Phase, game.GunPhases)
	bitpack.Delta(c, &g.Wait, 0, 6)
	bitpack.Fixed(c, &g.Owned, int(rules.WeaponCount))
	for i := range g.Ammo {
		bitpack.Delta(c, &g.Ammo[i], 0, 2)
	}
	bitpack.Fixed(c, &g.Shots, 16)
	bitpack.Fixed(c, &g.Seed, 32)
}

// codeMissile codes all but the position and velocity, which need not always be exact.
func codeMissile(c *bitpack.Coder, m *game.Missile) {
	c.Flag(&m.Resting)
	c.Flag(&m.Quad)
	bitpack.Enum(c, &m.Weapon, rules.WeaponCount)
	c.Require(!m.Weapon.Hitscan())
	bitpack.Fixed(c, &m.Shot, 16)
	bitpack.Natural(c, &m.Age, 0)
}

// codeTuning also codes a player's drift, which exists only where an external torque does or did.
func codeTuning(c *bitpack.Coder, t *game.Tuning, drift *physics.Vec) {
	usual := physics.DefaultParams()
	usuals := usual.List()
	for i, param := range t.Move.List() {
		c.Real(param.Value, *usuals[i].Value)
	}
	c.Require(t.Move.Mass > 0 && t.Move.Inertia > 0)
	c.Flag(&t.Unpredicted)
	codeStepAndExtras(c, t, drift)
	c.Flag(&t.WalkThrough)
	c.Flag(&t.AwaitItems)
}

// codeStepAndExtras codes the length of a step. If a vector, LateLaunch or Truce is set, which needs FeatureVectors, an
// impossible length comes first, and then the rest. So a player with none is coded as in the first release and its recordings.
func codeStepAndExtras(c *bitpack.Coder, t *game.Tuning, drift *physics.Vec) {
	const stepBits, extrasInTruce, extrasFollow = 7, 126, 127
	step, vectors := &t.FixedStep, [...]*physics.Vec{&t.Move.ExternalForce, &t.Move.ExternalTorque, drift}
	first := *step
	for _, v := range vectors {
		if *v != (physics.Vec{}) || t.LateLaunch {
			first = extrasFollow
		}
	}
	if t.Truce {
		first = extrasInTruce
	}
	bitpack.Fixed(c, &first, stepBits)
	if bitpack.Set(c, &t.Truce, first == extrasInTruce); first >= extrasInTruce {
		for _, v := range vectors {
			codeExactVec(c, v)
		}
		c.Flag(&t.LateLaunch)
		bitpack.Fixed(c, step, stepBits)
	} else {
		bitpack.Set(c, step, first)
	}
	c.Require(*step <= game.MaxStep)
}

func codeWarp(c *bitpack.Coder, w *game.Warp) {
	bitpack.Fixed(c, &w.ID, 16)
	bitpack.Enum(c, &w.Kind, game.WarpKinds)
	bitpack.Natural(c, &w.Deadline, 20)
	switch w.Kind {
	case game.WarpKnock:
		bitpack.Fixed(c, &w.Points, 8)
		for i := range w.Impulse {
			bitpack.Delta(c, &w.Impulse[i], 0, 6)
			bitpack.Delta(c, &w.Lever[i], 0, 0)
		}
	case game.WarpSpawn:
		codeExactVec(c, &w.Pos)
		bitpack.Signed(c, &w.Facing, 16)
		bitpack.Fixed(c, &w.Life, 8)
		bitpack.Natural(c, &w.Mode, 0)
		codeGun(c, &w.Gun)
	case game.WarpMode:
		bitpack.Natural(c, &w.Mode, 0)
	case game.WarpGrant, game.WarpRefuse:
		bitpack.Enum(c, &w.Pickup.Kind, maps.ItemKinds)
		bitpack.Natural(c, &w.Pickup.Index, 6)
		bitpack.Fixed(c, &w.Pickup.Count, 8)
		c.Flag(&w.Pickup.Full)
		bitpack.Delta(c, &w.Pickup.Ammo, 0, 4)
		c.Flag(&w.Pickup.NewWeapon)
	case game.WarpTeleport:
		codeExactVec(c, &w.Pos)
		bitpack.Signed(c, &w.Facing, 16)
	case game.WarpTune:
		codeTuning(c, &w.Tuning, new(physics.Vec))
	}
}
