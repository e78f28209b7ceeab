package wire

import (
	"math"

	"hindsight/game/rules"
	"hindsight/physics"
)

func (c *coder) exactVec(v *physics.Vec) {
	for i := range v {
		c.real(&v[i], 0)
	}
}

func (c *coder) exactQuat(q *physics.Quat) {
	c.real(&q.W, 1)
	c.exactVec(&q.V)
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

func (c *coder) coarseVec(v *physics.Vec, grid float64, bits int) {
	for i := range v {
		n := onGrid(v[i], grid, bits)
		signed(c, &n, bits)
		set(c, &v[i], float64(n)/grid)
	}
}

// Place returns a point as it is after a trip in an event.
func Place(v physics.Vec) physics.Vec {
	for i := range v {
		v[i] = float64(onGrid(v[i], placeGrid, placeBits)) / placeGrid
	}
	return v
}

func (c *coder) place(v *physics.Vec) { c.coarseVec(v, placeGrid, placeBits) }

// normal codes a unit vector or zero. Most are along an axis.
func (c *coder) normal(v *physics.Vec) {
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
	fixed(c, &axial, 3)
	if axial == slanted {
		c.coarseVec(v, slantGrid, slantBits)
		set(c, v, physics.Normalize(*v))
	} else if axial > 0 {
		set(c, &v[(axial-1)/2], float64(int(axial%2)*2-1))
	}
}

func (c *coder) player(id *rules.PlayerID) { enum(c, id, rules.MaxPlayers) }

// anybody codes a player or Nobody.
func (c *coder) anybody(id *rules.PlayerID) {
	if c.when(*id != rules.Nobody) {
		c.player(id)
	} else {
		set(c, id, rules.Nobody)
	}
}
