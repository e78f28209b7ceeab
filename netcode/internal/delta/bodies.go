package delta

import (
	"math/bits"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
)

// codeBodies spends one bit on a player who has not changed since the baseline, and one more if there are trends.
func codeBodies(c *bitpack.Coder, s *game.Snapshot, from Basis, kept *bodyCache) {
	base := from.Base
	count := len(s.Bodies)
	bitpack.Delta(c, &count, len(base.Bodies), 0)
	if !c.Require(count >= 0 && count <= rules.MaxPlayers) {
		return
	}
	elapsed := min(s.Time-base.Time, maxCarry)
	var t trend
	if from.Earlier != nil {
		t = newTrend(s, base, from.Earlier)
	}
	for i := range count {
		old := base.Body(rules.PlayerID(i))
		if c.Reading() {
			s.Bodies = append(s.Bodies, old)
		}
		switch b := &s.Bodies[i]; {
		case t.earlier != nil && t.code(c, rules.PlayerID(i), b, &old):
		case !c.When(*b != old):
		case kept != nil:
			kept.code(c, i, b, &old, elapsed)
		default:
			codeBody(c, b, &old, elapsed)
		}
	}
}

const (
	// maxCarry is the longest time over which the baseline's velocity still helps to predict a position.
	maxCarry rules.Millis = 400
	// wholeBodyBits is the size of an upright body that is sent whole. A
	// difference that would take more is not worth sending. After the flags come the weapon,
	// life, teleports, mover, the bit for a tilt, position, velocity and aim.
	wholeBodyBits = game.BodyFlagBits + 3 + 8 + 8 + 1 + 1 + 3*18 + 3*11 + 2*9
)

// codeBody codes a player as a change from the baseline, or whole if that is shorter or the baseline lacks the player.
func codeBody(c *bitpack.Coder, b, old *game.Body, elapsed rules.Millis) {
	start := c.Pos()
	if c.When(old.Has(game.Present)) {
		codeBodyChange(c, b, old, elapsed)
		if c.Reading() || c.Pos()-start <= wholeBodyBits {
			return
		}
		c.Rewind(start)
		c.When(false)
	}
	codeBodyFacts(c, b)
	if c.When(b.Tilt != [4]int16{} || b.Spin != [3]int8{}) {
		for i := range b.Tilt {
			bitpack.Signed(c, &b.Tilt[i], 12)
		}
		for i := range b.Spin {
			bitpack.Signed(c, &b.Spin[i], 8)
		}
	} else {
		bitpack.Set(c, &b.Tilt, [4]int16{})
		bitpack.Set(c, &b.Spin, [3]int8{})
	}
	for i := range b.Pos {
		bitpack.Signed(c, &b.Pos[i], 18)
		bitpack.Signed(c, &b.Vel[i], 11)
	}
	bitpack.Signed(c, &b.Aim[0], 9)
	bitpack.Signed(c, &b.Aim[1], 9)
}

// codeBodyFacts codes the fields that seldom change.
func codeBodyFacts(c *bitpack.Coder, b *game.Body) {
	bitpack.Fixed(c, &b.Flags, game.BodyFlagBits)
	bitpack.Enum(c, &b.Weapon, rules.WeaponCount)
	bitpack.Fixed(c, &b.Life, 8)
	bitpack.Fixed(c, &b.Teleports, 8)
	bitpack.Natural(c, &b.Mover, 0)
}

// codeBodyChange codes the velocity first, and then only how far the position is
// from where the mean of the old and new velocities would have carried it.
func codeBodyChange(c *bitpack.Coder, b, old *game.Body, elapsed rules.Millis) {
	// Leaving and meeting the ground is by far the commonest change.
	hopped := old.Flags ^ game.OnGround
	if c.When(b.Flags == hopped) {
		bitpack.Set(c, &b.Flags, hopped)
	}
	otherFlags := b.Flags != old.Flags && b.Flags != hopped
	if c.When(otherFlags || b.Weapon != old.Weapon || b.Life != old.Life || b.Teleports != old.Teleports || b.Mover != old.Mover) {
		codeBodyFacts(c, b)
	}
	if c.When(b.Tilt != old.Tilt || b.Spin != old.Spin) {
		for i := range b.Spin {
			bitpack.Delta(c, &b.Spin[i], old.Spin[i], 1)
		}
		for i := range b.Tilt {
			bitpack.Delta(c, &b.Tilt[i], old.Tilt[i], 4)
		}
	}
	// Delta's last argument is how many bits a usual difference takes. Older baselines leave larger ones.
	ageBits := bits.Len(uint(elapsed / usualFrame))
	axes := len(b.Pos)
	if c.When(b.Pos[2] == old.Pos[2] && b.Vel[2] == old.Vel[2]) {
		axes--
	}
	for i := range axes {
		bitpack.Delta(c, &b.Vel[i], old.Vel[i], 1+ageBits)
		// 2000 is 2 for the mean, times 1000 ms in a second.
		carried := (int64(old.Vel[i]) + int64(b.Vel[i])) * int64(elapsed) * game.VelGrid * game.PosGrid / 2000
		bitpack.Delta(c, &b.Pos[i], old.Pos[i]+int32(carried), 2*max(ageBits-1, 0))
	}
	bitpack.Delta(c, &b.Aim[0], old.Aim[0], ageBits)
	bitpack.Delta(c, &b.Aim[1], old.Aim[1], max(ageBits-2, 0))
}
