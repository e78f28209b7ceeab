package delta

import (
	"math/bits"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
)

// trend predicts the players from two snapshots that the client has: the baseline and an earlier one. A player who
// was turning or speeding up between them probably still is, and one who was steady is probably steady.
type trend struct {
	earlier *game.Snapshot
	// span is the time from the earlier snapshot to the baseline, and elapsed that from the baseline to now.
	span, elapsed int64
	ageBits       int // grows by one each time that elapsed doubles
}

// These figures, and the orders below, were fitted to a match. They are part of the protocol.
const (
	// After this many ms, half of the change that a trend promises is expected.
	runLasts, fallLasts, yawLasts, pitchLasts int64 = 72, 800, 384, 128
	// A step runs at the velocity that it ends with, so a change of velocity shows in the position this many ms early.
	stepLead int64 = 16
)

func newTrend(s, base, earlier *game.Snapshot) trend {
	elapsed := min(s.Time-base.Time, maxCarry)
	return trend{
		earlier: earlier, span: int64(max(1, base.Time-earlier.Time)), elapsed: int64(elapsed), ageBits: bits.Len(uint(elapsed / usualFrame)),
	}
}

// onlyMoved tells whether two bodies are one player's, and differ in nothing but position, velocity and aim.
func onlyMoved(b, old *game.Body) bool {
	return old.Has(game.Present) && b.Flags == old.Flags && b.Weapon == old.Weapon && b.Life == old.Life && b.Teleports == old.Teleports &&
		b.Mover == old.Mover && b.Tilt == old.Tilt && b.Spin == old.Spin
}

// code codes a player who has only moved. For any other it spends one bit, and returns false.
func (t *trend) code(c *bitpack.Coder, id rules.PlayerID, b, old *game.Body) bool {
	start := c.Pos()
	if !c.When(onlyMoved(b, old) && *b != *old) {
		return false
	}
	before := t.earlier.Body(id)
	if !before.Has(game.Present) || before.Life != old.Life || before.Teleports != old.Teleports {
		before = *old
	}
	axes := len(b.Pos)
	if level(old, &before) && c.When(level(b, old)) {
		axes--
	}
	for i := range axes {
		lasts, lead := runLasts, stepLead
		if i == 2 {
			lasts, lead = fallLasts, 0
		}
		t.follow(c, &b.Vel[i], old.Vel[i], old.Vel[i]-before.Vel[i], lasts, 3)
		t.carry(c, &b.Pos[i], old.Pos[i], int64(b.Vel[i]), int64(old.Vel[i]), lead)
	}
	turn := (old.Aim[0] - before.Aim[0]) << 7 >> 7 // the short way round, in 9 bits
	t.follow(c, &b.Aim[0], old.Aim[0], turn, yawLasts, 4)
	t.follow(c, &b.Aim[1], old.Aim[1], old.Aim[1]-before.Aim[1], pitchLasts, 3)
	if !c.Reading() && c.Pos()-start > wholeBodyBits {
		c.Rewind(start)
		return c.When(false)
	}
	return true
}

func level(b, old *game.Body) bool { return b.Pos[2] == old.Pos[2] && b.Vel[2] == old.Vel[2] }

// follow codes a value that is expected to go on changing as it did. A faster change, or an older baseline, makes
// for a wider miss, and sure says by how many bits narrower than that it usually is.
func (t *trend) follow(c *bitpack.Coder, v *int16, old, change int16, lasts int64, sure int) {
	pace := size(int64(change) * trendSpan * int64(usualFrame) / t.span)
	codeGuessed(c, v, old, int64(change)*t.elapsed*lasts, t.span*(t.elapsed+lasts), max(0, t.ageBits-2, pace+t.ageBits-sure))
}

// carry codes a position that is expected where the old and the new velocity would have carried it.
func (t *trend) carry(c *bitpack.Coder, pos *int32, old int32, vel, oldVel, lead int64) {
	// 2000 is 2 for the mean, times 1000 ms in a second.
	travel := ((oldVel+vel)*t.elapsed + (vel-oldVel)*lead) * game.VelGrid * game.PosGrid
	codeGuessed(c, pos, old, travel, 2000, max(0, size(vel-oldVel)+2*t.ageBits-8))
}

// size returns how many bits a number's magnitude takes.
func size(n int64) int { return bits.Len64(uint64(max(n, -n))) }

// codeGuessed codes a value that is expected at old + n/by. Of two misses as wide, that on the side of the fraction is shorter.
func codeGuessed[T int16 | int32](c *bitpack.Coder, v *T, old T, n, by int64, order int) {
	change, side := (n+by/2)/by, int64(1)
	if n < 0 {
		change = (n - by/2) / by
	}
	if n > change*by {
		side = -1
	}
	guess := old + T(change)
	miss := side * int64(*v-guess)
	bitpack.Miss(c, &miss, order)
	bitpack.Set(c, v, guess+T(side*miss))
}
