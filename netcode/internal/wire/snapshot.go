package wire

import (
	"math/bits"

	"hindsight/game"
	"hindsight/game/rules"
)

// Baselines finds the snapshots that a delta may be based on.
type Baselines interface {
	Get(game.SnapshotID) *game.Snapshot
}

// snapshot codes s against base, which the client has acknowledged, or against
// nothing if base is nil. A reader gives held instead.
func (c *coder) snapshot(s, base *game.Snapshot, held Baselines, guess Guess) {
	if c.when(base != nil) {
		near(c, &s.ID, guess.Snapshot, 16)
		var back game.SnapshotID
		if base != nil {
			back = s.ID - base.ID
		}
		natural(c, &back, 2)
		if c.reading {
			if base = held.Get(s.ID - back); !c.require(base != nil && back > 0) {
				return
			}
		}
		delta(c, &s.Time, base.Time+16*rules.Millis(back), 0)
		c.require(s.Time > base.Time)
	} else {
		fixed(c, &s.ID, 32)
		natural(c, &s.Time, 20)
		c.require(s.ID != 0)
		base = &game.Snapshot{Time: s.Time}
	}
	delta(c, &s.Gravity, base.Gravity, 0)
	c.flag(&s.Capsules)
	c.status(&s.Status, base.Status)
	c.items(s, base)
	c.movers(s, base)
	c.bodies(s, base)
}

func (c *coder) bodies(s, base *game.Snapshot) {
	count := len(s.Bodies)
	delta(c, &count, len(base.Bodies), 0)
	if !c.require(count >= 0 && count <= rules.MaxPlayers) {
		return
	}
	elapsed := min(s.Time-base.Time, maxCarry)
	for i := range count {
		old := base.Body(rules.PlayerID(i))
		if c.reading {
			s.Bodies = append(s.Bodies, old)
		}
		if b := &s.Bodies[i]; c.when(*b != old) {
			c.body(b, &old, elapsed)
		}
	}
}

const (
	// maxCarry is the longest that an old velocity is worth following.
	maxCarry rules.Millis = 400
	// wholeBodyBits is the size of an upright body that is sent whole. A
	// difference that would take more is not worth sending.
	wholeBodyBits = game.BodyFlagBits + 3 + 8 + 8 + 1 + 1 + 3*18 + 3*11 + 2*9
)

func (c *coder) body(b, old *game.Body, elapsed rules.Millis) {
	start := c.pos
	if c.when(old.Has(game.Present)) {
		c.bodyChange(b, old, elapsed)
		if c.reading || c.pos-start <= wholeBodyBits {
			return
		}
		c.rewind(start)
		c.when(false)
	}
	c.bodyFacts(b)
	if c.when(b.Tilt != [4]int16{} || b.Spin != [3]int8{}) {
		for i := range b.Tilt {
			signed(c, &b.Tilt[i], 12)
		}
		for i := range b.Spin {
			signed(c, &b.Spin[i], 8)
		}
	} else {
		set(c, &b.Tilt, [4]int16{})
		set(c, &b.Spin, [3]int8{})
	}
	for i := range b.Pos {
		signed(c, &b.Pos[i], 18)
		signed(c, &b.Vel[i], 11)
	}
	signed(c, &b.Aim[0], 9)
	signed(c, &b.Aim[1], 9)
}

func (c *coder) bodyFacts(b *game.Body) {
	fixed(c, &b.Flags, game.BodyFlagBits)
	enum(c, &b.Weapon, rules.WeaponCount)
	fixed(c, &b.Life, 8)
	fixed(c, &b.Teleports, 8)
	natural(c, &b.Mover, 0)
}

// bodyChange codes the velocity first, and then only how far the position is
// from where the mean of the old and new velocities would have carried it.
func (c *coder) bodyChange(b, old *game.Body, elapsed rules.Millis) {
	// Leaving and meeting the ground is by far the commonest change.
	hopped := old.Flags ^ game.OnGround
	if c.when(b.Flags == hopped) {
		set(c, &b.Flags, hopped)
	}
	if c.when(b.Flags != old.Flags && b.Flags != hopped || b.Weapon != old.Weapon || b.Life != old.Life || b.Teleports != old.Teleports || b.Mover != old.Mover) {
		c.bodyFacts(b)
	}
	if c.when(b.Tilt != old.Tilt || b.Spin != old.Spin) {
		for i := range b.Spin {
			delta(c, &b.Spin[i], old.Spin[i], 1)
		}
		for i := range b.Tilt {
			delta(c, &b.Tilt[i], old.Tilt[i], 4)
		}
	}
	span := bits.Len(uint(elapsed / 16)) // older baselines leave larger differences
	axes := len(b.Pos)
	if c.when(b.Pos[2] == old.Pos[2] && b.Vel[2] == old.Vel[2]) {
		axes--
	}
	for i := range axes {
		delta(c, &b.Vel[i], old.Vel[i], 1+span)
		carried := (int64(old.Vel[i]) + int64(b.Vel[i])) * int64(elapsed) * game.VelGrid * game.PosGrid / 2000
		delta(c, &b.Pos[i], old.Pos[i]+int32(carried), 2*max(span-1, 0))
	}
	delta(c, &b.Aim[0], old.Aim[0], span)
	delta(c, &b.Aim[1], old.Aim[1], max(span-2, 0))
}
