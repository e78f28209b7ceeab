package wire

import (
	"encoding/binary"
	"hash/crc32"
	"math"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/physics"
)

// Checksum is a state checksum: a CRC-32 of a player's exact state. The client sends the checksum of
// its predicted state, so that the server can detect a misprediction without being sent the state.
type Checksum uint32

// Fold adds one step's checksum to a hash of all steps, in the manner of FNV.
func Fold(hash uint64, id rules.PlayerID, d Checksum) uint64 {
	const prime = 1099511628211
	return (hash ^ uint64(d) ^ uint64(id)<<32) * prime
}

// Checksummer makes checksums without allocating. They cover the fields that a State carries, so a
// correction repairs any mismatch. The tuning is left out, since it follows from the last warp's ID.
//
// Every step of every player is summed, so the fields are laid out as whole
// little-endian words: packing them into bits would take several times as long.
type Checksummer struct{ words []byte }

// Sum returns p's checksum.
func (d *Checksummer) Sum(p *game.Player) Checksum {
	g, e := &p.Gun, &p.Exposure
	d.words = d.words[:0]
	d.reals(p.Body.W, p.Anchor.Body.W, p.Anchor.Slack)
	d.vecs(&p.Pos, &p.Vel, &p.Body.V, &p.Accel, &p.Spin, &p.SpinAccel, &p.Anchor.Eye, &p.Anchor.Body.V)
	d.wholes(
		int64(p.Turned.Yaw), int64(p.Turned.Pitch), int64(p.Mode), int64(p.Flags), int64(p.Timer), int64(p.TimerKind),
		int64(p.Ground), int64(p.WaterLevel), int64(p.WaterType),
		int64(g.Weapon), int64(g.Next), int64(g.Phase), int64(g.Wait), int64(g.Owned), int64(g.Shots), int64(g.Seed),
		int64(e.Pad), int64(e.Submerged), int64(e.Burns), int64(e.Stings), int64(p.Quad),
		int64(p.Anchor.At), int64(p.Ride.Mover), p.Ride.Phase, int64(p.Clock),
		int64(p.Warp), int64(p.Life), int64(p.Teleports), int64(p.Faced), int64(p.Facing),
	)
	for _, ammo := range g.Ammo {
		d.wholes(int64(ammo))
	}
	for i := range p.Missiles {
		if m := &p.Missiles[i]; m.Live {
			d.wholes(int64(i), bit(m.Resting), bit(m.Quad), int64(m.Weapon), int64(m.Shot), int64(m.Age))
			d.vecs(&m.Pos, &m.Vel)
		}
	}
	for i := range p.Taken {
		if t := &p.Taken[i]; *t != (game.Taken{}) {
			d.wholes(int64(i), int64(t.Index), int64(t.Count), int64(t.Until))
		}
	}
	// A first-release client has no drift, and must get the same sum.
	if p.Drift != (physics.Vec{}) {
		d.vecs(&p.Drift)
	}
	return Checksum(crc32.ChecksumIEEE(d.words))
}

func (d *Checksummer) wholes(values ...int64) {
	words := d.words
	for _, v := range values {
		words = binary.LittleEndian.AppendUint64(words, uint64(v))
	}
	d.words = words
}

func (d *Checksummer) reals(x, y, z float64) {
	d.wholes(int64(math.Float64bits(x)), int64(math.Float64bits(y)), int64(math.Float64bits(z)))
}

func (d *Checksummer) vecs(values ...*physics.Vec) {
	for _, v := range values {
		d.reals(v[0], v[1], v[2])
	}
}

func bit(set bool) int64 {
	if set {
		return 1
	}
	return 0
}
