package wire

import (
	"math"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
	"hindsight/physics"
)

func codeExactVec(c *bitpack.Coder, v *physics.Vec) {
	for i := range v {
		c.Real(&v[i], 0)
	}
}

func codeExactQuat(c *bitpack.Coder, q *physics.Quat) {
	c.Real(&q.W, 1)
	codeExactVec(c, &q.V)
}

// Things that are only drawn or heard travel on coarse grids.
const (
	placeGrid = 2 // steps per u
	placeBits = 16
	speedGrid = 4 // steps per u/s
	speedBits = 16
	slantGrid = 31
	slantBits = 6
)

func onGrid(v, grid float64, bits int) int32 {
	limit := float64(int(1)<<(bits-1) - 1)
	return int32(max(-limit, min(limit, math.Round(v*grid))))
}

func codeCoarseVec(c *bitpack.Coder, v *physics.Vec, grid float64, bits int) {
	for i := range v {
		n := onGrid(v[i], grid, bits)
		bitpack.Signed(c, &n, bits)
		bitpack.Set(c, &v[i], float64(n)/grid)
	}
}

// Place returns a point as it is after a trip in an event.
func Place(v physics.Vec) physics.Vec {
	for i := range v {
		v[i] = float64(onGrid(v[i], placeGrid, placeBits)) / placeGrid
	}
	return v
}

func codePlace(c *bitpack.Coder, v *physics.Vec) { codeCoarseVec(c, v, placeGrid, placeBits) }

// codePlaceNear gives the same point as codePlace, in fewer bits if it is within a body's size of a published position.
func codePlaceNear(c *bitpack.Coder, v *physics.Vec, near [3]int32) {
	for i, order := range [...]int{4, 4, 7} {
		n := onGrid(v[i], placeGrid, placeBits)
		bitpack.Delta(c, &n, near[i]*placeGrid/game.PosGrid, order)
		c.Require(n > -1<<(placeBits-1) && n < 1<<(placeBits-1))
		bitpack.Set(c, &v[i], float64(n)/placeGrid)
	}
}

// codeNormal codes a unit vector or zero. Most are along an axis.
func codeNormal(c *bitpack.Coder, v *physics.Vec) {
	var axial uint8 // 0 for zero, then each axis in both directions
	for i, x := range v {
		if math.Abs(x) > 0.999 {
			axial = uint8(1 + 2*i + int(1-math.Round(x))/2)
		}
	}
	const slanted = 7
	if axial == 0 && *v != (physics.Vec{}) {
		axial = slanted
	}
	bitpack.Fixed(c, &axial, 3)
	if axial == slanted {
		codeCoarseVec(c, v, slantGrid, slantBits)
		bitpack.Set(c, v, physics.Normalize(*v))
	} else if axial > 0 {
		bitpack.Set(c, &v[(axial-1)/2], float64(int(axial%2)*2-1))
	}
}

func codePlayer(c *bitpack.Coder, id *rules.PlayerID) { bitpack.Enum(c, id, rules.MaxPlayers) }

// codeAnybody codes a player or Nobody.
func codeAnybody(c *bitpack.Coder, id *rules.PlayerID) {
	if c.When(*id != rules.Nobody) {
		codePlayer(c, id)
	} else {
		bitpack.Set(c, id, rules.Nobody)
	}
}
