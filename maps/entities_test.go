package maps

import (
	"slices"
	"testing"

	"hindsight/physics"
)

func TestItemsRestOnTheFloorUnlessFloating(t *testing.T) {
	m := mustParse(t, `item = [
		{kind = "Red Armor", at = [0, 64, 100], mirror = "xy"},
		{kind = "quad", at = [0, 0, 100], floating = true},
	]
`+smallRoom)
	const resting = 15 + physics.Gap
	want := []Item{
		{Kind: RedArmour, Pos: physics.Vec{0, 64, resting}}, {Kind: RedArmour, Pos: physics.Vec{0, -64, resting}},
		{Kind: Quad, Pos: physics.Vec{0, 0, 100}},
	}
	same := func(a, b Item) bool { return a.Kind == b.Kind && physics.Distance(a.Pos, b.Pos) < 1e-6 }
	if !slices.EqualFunc(m.Items, want, same) {
		t.Errorf("got %v\nwant %v", m.Items, want)
	}
}

func TestEveryKindOfItemIsReadByItsName(t *testing.T) {
	for kind := range ItemKinds {
		if m := mustParse(t, smallRoom+"[[item]]\nat = [0,0,0]\nkind = '"+kind.String()+"'"); m.Items[0].Kind != kind {
			t.Errorf("%v is read as %v", kind, m.Items[0].Kind)
		}
	}
}

func TestATriggersBoxTargetAndYawFollowItsCopy(t *testing.T) {
	m := mustParse(t, `void = [{min = [0,0,200], max = [8,8,208]}]
hazard = [{min = [0,0,0], max = [8,8,8]}, {min = [8,8,8], max = [0,0,0], damage = 20}]
pad = [{min = [64,0,0], max = [96,32,8], to = [10,20,100], turn = 2}]
teleporter = [{min = [200,0,0], max = [232,32,64], to = [100,100,50], yaw = 30, mirror = "x"}]
`+smallRoom)
	box := func(x, y, z, x2, y2, z2 float64) physics.Bounds {
		return physics.Bounds{Min: physics.Vec{x, y, z}, Max: physics.Vec{x2, y2, z2}}
	}
	const origin = 24 + physics.Gap
	want := []Trigger{
		{Kind: Void, Box: box(0, 0, 200, 8, 8, 208)},
		{Kind: Hazard, Box: box(0, 0, 0, 8, 8, 8), Damage: 5},
		{Kind: Hazard, Box: box(0, 0, 0, 8, 8, 8), Damage: 20},
		{Kind: Pad, Box: box(64, 0, 0, 96, 32, 8), Target: physics.Vec{10, 20, 100}},
		{Kind: Pad, Box: box(-96, -32, 0, -64, 0, 8), Target: physics.Vec{-10, -20, 100}},
		{Kind: Teleporter, Box: box(200, 0, 0, 232, 32, 64), Target: physics.Vec{100, 100, origin}, Yaw: physics.AngleOf(30)},
		{Kind: Teleporter, Box: box(-232, 0, 0, -200, 32, 64), Target: physics.Vec{-100, 100, origin}, Yaw: physics.AngleOf(150)},
	}
	same := func(a, b Trigger) bool {
		near := physics.Distance(a.Target, b.Target) < 1e-6
		a.Target = b.Target
		return near && a == b
	}
	if !slices.EqualFunc(m.Triggers, want, same) {
		t.Errorf("got %v\nwant %v", m.Triggers, want)
	}
}

func TestTheRangeHasEveryWeaponAndEveryDrill(t *testing.T) {
	m := mustLoad(t, "range")
	for kind := Machinegun; kind <= Cells; kind++ {
		if !slices.ContainsFunc(m.Items, func(i Item) bool { return i.Kind == kind && physics.Distance(i.Pos, m.Spawns[0].Pos) < 400 }) {
			t.Errorf("no %v near the spawn", kind)
		}
	}
	for drill := Stand; drill <= Run; drill++ {
		if !slices.ContainsFunc(m.Dummies, func(d Dummy) bool { return d.Drill == drill }) {
			t.Errorf("no dummy has drill %d", drill)
		}
	}
}
