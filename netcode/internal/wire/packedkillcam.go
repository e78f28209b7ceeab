package wire

import (
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/bitpack"
	"hindsight/physics"
)

// killcamTag begins a packed Killcam. No JSON begins with it.
const killcamTag = 1

// Packed returns the killcam as a reliable message in bits, which is as exact as JSON and far shorter. It needs FeaturePackedKillcams.
func (k *Killcam) Packed() []byte {
	const usualSize = 1500
	c := new(bitpack.Writer(append(make([]byte, 0, usualSize), killcamTag)))
	k.code(c)
	return c.Bytes()
}

func parseKillcam(b []byte) (Message, error) {
	k, c := new(Killcam), new(bitpack.Reader(b))
	if k.code(c); c.Failed() {
		return Message{}, c.Err()
	}
	return Message{Killcam: k}, nil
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
