package wire

import (
	"math"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/bitpack"
	"hindsight/physics"
)

// These begin the messages that are packed in bits. No JSON begins with them.
const (
	killcamTag = iota + mapPartTag + 1
	statsTag
)

// Packed is Bytes for a client with FeaturePacked. The messages that recur in play are then in bits, as exact as JSON and far shorter.
func (m Message) Packed() []byte {
	const usualKillcam = 1500 // bytes
	var c bitpack.Coder
	switch {
	case m.Killcam != nil:
		c = bitpack.Writer(append(make([]byte, 0, usualKillcam), killcamTag))
		m.Killcam.code(&c)
	case m.Stats != nil:
		c = bitpack.Writer([]byte{statsTag})
		m.Stats.code(&c)
	default:
		return m.Bytes()
	}
	return c.Bytes()
}

// parsePacked reads a message that begins with one of the tags.
func parsePacked(b []byte) (m Message, err error) {
	c := new(bitpack.Reader(b[1:]))
	if b[0] == killcamTag {
		m.Killcam = new(Killcam)
		m.Killcam.code(c)
	} else {
		m.Stats = new(Stats)
		m.Stats.code(c)
	}
	if c.Failed() {
		return Message{}, c.Err()
	}
	return m, nil
}

func (t *Stats) code(c *bitpack.Coder) {
	for _, n := range [...]*int{&t.CommandsLost, &t.Refused, &t.Vetoes, &t.Published, &t.Enemies, &t.EnemiesWithheld} {
		bitpack.Natural(c, n, 0)
	}
	wait := math.Float64bits(t.PublishWait) // a sum, which may outgrow a Real
	bitpack.Fixed(c, &wait, 64)
	bitpack.Set(c, &t.PublishWait, math.Float64frombits(wait))
	c.Require(!math.IsNaN(t.PublishWait) && !math.IsInf(t.PublishWait, 0))
	bitpack.Fixed(c, &t.StateHash, 64)
	codeCounts(c, t.RefusedByKind[:])
	codeCounts(c, t.Happened[:])
}

// codeCounts codes counts by kind. Those of kinds that a later release has added are skipped.
func codeCounts(c *bitpack.Coder, counts []int) {
	kinds, unknown := len(counts), 0
	bitpack.Fixed(c, &kinds, 8)
	for i := range kinds {
		if i < len(counts) {
			bitpack.Natural(c, &counts[i], 0)
		} else {
			bitpack.Natural(c, &unknown, 0)
		}
	}
}

func (k *Killcam) code(c *bitpack.Coder) {
	codePlayer(c, &k.Shooter)
	codeAnybody(c, &k.Victim)
	bitpack.Enum(c, &k.Weapon, rules.WeaponCount)
	c.Flag(&k.Hit)
	c.Flag(&k.Own)
	codeExactVec(c, &k.Eye)
	codeExactVec(c, &k.End)
	codeExactQuat(c, &k.Orient)
	for _, t := range [...]*rules.Millis{&k.Ping, &k.Rewind, &k.Unrewound} {
		bitpack.Delta(c, t, 0, 8)
	}
	if optional(c, &k.Tested) {
		codeExactVec(c, k.Tested)
	}
	if optional(c, &k.Flight) {
		bitpack.Delta(c, &k.Flight.Time, 0, 8)
		codeExactVec(c, &k.Flight.Burst)
		c.Flag(&k.Flight.Direct)
	}
	last := new(frame.Player)
	for i := range k.Sides {
		side := &k.Sides[i]
		for j := range codeLength(c, &side.Players, rules.MaxPlayers) {
			codeDrawn(c, &side.Players[j], last)
			last = &side.Players[j]
		}
		for j := range codeLength(c, &side.Phases, maps.MaxMovers) {
			bitpack.Delta(c, &side.Phases[j], 0, 0)
		}
	}
}

// optional codes whether a pointer is set, and returns that. A reader gets a value to fill.
func optional[T any](c *bitpack.Coder, p **T) bool {
	if c.When(*p != nil) && c.Reading() {
		*p = new(T)
	}
	return *p != nil
}

// codeLength codes the length of a list, and returns it. A reader gets values to fill.
func codeLength[T any](c *bitpack.Coder, list *[]T, most int) int {
	n := len(*list)
	if bitpack.Enum(c, &n, most+1); c.Reading() && n > 0 {
		*list = make([]T, n)
	}
	return n
}

// codeDrawn codes a player exactly. A number that is the same as the last player's, as a hull's usually are, takes one bit.
func codeDrawn(c *bitpack.Coder, p, last *frame.Player) {
	codePlayer(c, &p.ID)
	vectors := func(p *frame.Player) [7]*physics.Vec {
		return [...]*physics.Vec{&p.Pos, &p.Vel, &p.Body.V, &p.Hull.Box.Min, &p.Hull.Box.Max, &p.Hull.A, &p.Hull.B}
	}
	usual := vectors(last)
	for i, v := range vectors(p) {
		for axis := range v {
			c.Real(&v[axis], usual[i][axis])
		}
	}
	c.Real(&p.Body.W, last.Body.W)
	c.Real(&p.Hull.Radius, last.Hull.Radius)
	bitpack.Signed(c, &p.Aim.Yaw, 16)
	bitpack.Signed(c, &p.Aim.Pitch, 16)
	bitpack.Enum(c, &p.Weapon, rules.WeaponCount)
	bitpack.Enum(c, &p.Team, rules.Teams)
	bitpack.Natural(c, &p.Colour, 0)
	for _, flag := range [...]*bool{&p.Quad, &p.Swimming, &p.Free, &p.Ducked, &p.OnGround, &p.Dead, &p.Stalled} {
		c.Flag(flag)
	}
}
