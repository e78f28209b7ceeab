package importer

import (
	"math"

	"hindsight/assets"
	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

// Quake 2's shining sides give light by their area. They are cut along a grid, and what is in one cell and faces one way becomes
// one lamp. So the light does not depend on how many brushes a strip is built from.

// glow is a side that shines.
type glow struct {
	geom.Facet
	value float64
}

// glowCell collects the shining pieces in a cell of the grid.
type glowCell struct {
	power  float64     // value times area
	moment physics.Vec // the sum of each piece's place times its power
}

type glowGrid struct {
	step   float64 // u
	cells  []glowCell
	index  map[[4]int]int // by place and facing
	pieces int
}

// glowLamps makes the grid coarser until the lamps are few enough.
func (im *importer) glowLamps() (lamps []level.Light) {
	const finest = 128 // u
	var grid glowGrid
	for step := float64(finest); step <= 4*level.MaxImportCoordinate; step *= 2 {
		grid = glowGrid{step: step, index: map[[4]int]int{}}
		for _, g := range im.glows {
			grid.add(g, g.Polygon, im.Solid)
		}
		if len(grid.cells) <= maxImportLights/2 && grid.pieces <= maxGlowPieces {
			break
		}
	}
	for _, cell := range grid.cells {
		lamps = append(lamps, cell.lamp())
	}
	return lamps
}

// add cuts a piece of a side until each part is in one cell. Parts that face into a wall are dropped.
func (grid *glowGrid) add(g glow, piece geom.Polygon, world *physics.Tree) {
	if len(piece) < 3 || grid.pieces > maxGlowPieces {
		return
	}
	box := piece.Bounds()
	for axis := range 3 {
		cut := physics.Plane{Dist: math.Round((box.Min[axis]+box.Max[axis])/2/grid.step) * grid.step}
		cut.Normal[axis] = 1
		if piece.Where(cut) == geom.Across {
			front, back := piece.Split(cut)
			grid.add(g, front, world)
			grid.add(g, back, world)
			return
		}
	}
	grid.pieces++
	power := g.value * areaOf(piece)
	if power == 0 || world.Contents(physics.MulAdd(piece.Centre(), 1, g.Plane.Normal), physics.Solid) != 0 {
		return
	}
	at := physics.MulAdd(piece.Centre(), level.LampSize, g.Plane.Normal)
	key := [4]int{3: int(level.FacingOf(g.Plane.Normal))}
	for axis := range at {
		key[axis] = int(math.Floor(at[axis] / grid.step))
	}
	i, known := grid.index[key]
	if !known {
		i, grid.index[key], grid.cells = len(grid.cells), len(grid.cells), append(grid.cells, glowCell{})
	}
	grid.cells[i] = glowCell{grid.cells[i].power + power, physics.MulAdd(grid.cells[i].moment, power, at)}
}

func areaOf(p geom.Polygon) float64 {
	var sum physics.Vec
	for i := 2; i < len(p); i++ {
		sum = sum.Add(physics.Cross(p[i-1].Sub(p[0]), p[i].Sub(p[0])))
	}
	return sum.Len() / 2
}

// lamp sheds light in proportion to the power: that is its strength times the square of its radius.
func (c glowCell) lamp() level.Light {
	const spread, yield = 24, 0.015
	at, radius := c.moment.Mul(1/c.power), within(math.Sqrt(c.power/spread), 96, 512)
	strength := min(1, yield*c.power/(radius*radius))
	return level.Light{From: at, To: at, Color: assets.Color{1, 0.96, 0.88}.Mul(float32(strength)), Radius: radius}
}
