package physics

import "testing"

func TestShortSweepsThroughTheGridEqualBruteForce(t *testing.T) {
	scene, reach := rubble(300)
	for i := 0; i < len(scene); i += 3 {
		scene[i] = filled(scene[i], Water)
	}
	tree, d := NewTree(scene), newDice(5)
	listed, hits, wet := 0, 0, 0
	for i := range 20000 {
		from, hull := d.vec(1.1*reach), [...]Hull{{}, State{}.Hull(), State{Body: d.quat()}.Hull()}[i%3]
		to := from.Add(d.vec(30))
		got := tree.Trace(from, to, hull, MaskPlayer)
		equal(t, "trace", got, bruteTrace(scene, from, to, hull, MaskPlayer))
		liquid := tree.Contents(from, MaskLiquid)
		equal(t, "liquid", liquid, tree.contentsBelow(0, &Bounds{from, from}, MaskAll)&MaskLiquid)
		box := Spanning(from, to).plus(hull.Bounds())
		_, inGrid := tree.grid.near(&box, MaskPlayer, new([mostInCell]int32))
		listed, hits, wet = listed+int(bit(inGrid)), hits+int(bit(got.Hit())), wet+int(bit(liquid != 0))
	}
	if listed < 10000 || hits < 500 || wet < 50 {
		t.Errorf("%d sweeps in the grid, %d hits and %d points in water prove little", listed, hits, wet)
	}
}
