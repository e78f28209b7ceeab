package maps

import (
	"slices"
	"testing"

	"hindsight/physics"
)

// machinery has, in this order: two leaves, a bridge, a button, a lift, a train and two rotators.
const machinery = `format = 1
room = [{ min = [-512, -512, 0], max = [512, 512, 256] }]
spawn = [{ at = [-400, -400, 0] }]
door = [
  { min = [0, -8, 0], max = [64, 8, 128], swing = -90, pivot = [64, 0, 0], mirror = "x" },
  { name = "Bridge", min = [200, 0, 0], max = [216, 64, 128], swing = 90, pivot = [200, 0, 16], axis = "y", speed = 45 },
]
button = [{ min = [504, 0, 32], max = [512, 32, 64], move = [4, 0, 0], opens = ["bridge"] }]
lift = [{ min = [-512, 0, 0], max = [-448, 64, 8], move = [0, 0, 100] }]
train = [{ min = [0, 300, 0], max = [64, 364, 16], wait = 1, path = [{ move = [100, 0, 0], wait = 0.5, speed = 200 }] }]
rotator = [{ name = "disc", speed = -90, mirror = "x" }]
prism = [{ center = [200, -300], radius = 64, from = 0, to = 8, part_of = "disc" }]
box = [{ min = [-300, 200, 0], max = [-200, 216, 256], contents = "fake", material = "hazard" }]
wind = [{ min = [300, 300, 0], max = [400, 400, 256], velocity = [100, 0, 500], mirror = "x" }]
`

func TestMoversGoWhereTheyAreWritten(t *testing.T) {
	m := mustParse(t, machinery)
	for _, c := range []struct {
		name     string
		mover    int
		phase    int64
		from, to physics.Vec
	}{
		{"a leaf", 0, 900, physics.Vec{0, 0, 0}, physics.Vec{64, 64, 0}},
		{"its mirror image", 1, 900, physics.Vec{0, 0, 0}, physics.Vec{-64, 64, 0}},
		{"the bridge", 2, 2000, physics.Vec{200, 0, 116}, physics.Vec{300, 0, 16}},
		{"the button", 3, 100, physics.Vec{}, physics.Vec{4, 0, 0}},
		{"the lift, half way", 4, 250, physics.Vec{}, physics.Vec{0, 0, 50}},
		{"the train, on its way out", 5, 1250, physics.Vec{}, physics.Vec{50, 0, 0}},
		{"the train, on its way back", 5, 3000 + 2250, physics.Vec{}, physics.Vec{75, 0, 0}},
		{"a rotator", 6, 1000, physics.Vec{264, -300, 8}, physics.Vec{200, -364, 8}},
		{"its mirror image", 7, 1000, physics.Vec{-264, -300, 8}, physics.Vec{-200, -364, 8}},
	} {
		if got := m.Movers[c.mover].PoseAt(c.phase).ToWorld(c.from); physics.Distance(got, c.to) > 1e-6 {
			t.Errorf("%s takes %v to %v, not %v", c.name, c.from, got, c.to)
		}
	}
}

func TestADoorOpensToAPlayerUnlessAButtonWorksIt(t *testing.T) {
	m := mustParse(t, machinery)
	leaf, bridge, button := m.Movers[0], m.Movers[2], m.Movers[3]
	if leaf.Trigger != (physics.Bounds{Min: physics.Vec{0, -128, 0}, Max: physics.Vec{64, 128, 128}}) ||
		bridge.Trigger != (physics.Bounds{}) ||
		button.Trigger != (physics.Bounds{Min: physics.Vec{496, -8, 24}, Max: physics.Vec{520, 40, 72}}) {
		t.Errorf("triggers: leaf %v, bridge %v, button %v", leaf.Trigger, bridge.Trigger, button.Trigger)
	}
	for i, want := range [][]int{{1}, {0}, nil, {2}, nil} {
		if got := m.Movers[i].Opens; !slices.Equal(got, want) {
			t.Errorf("mover %d opens %v, not %v", i, got, want)
		}
	}
}

func TestMoversAndFakeWallsAreNoPartOfTheFixedWorld(t *testing.T) {
	m := mustParse(t, machinery)
	disc := physics.Vec{-200, -300, 4}
	if m.Solid.Contents(disc, physics.MaskAll) != 0 || m.Movers[7].Solid.Contents(disc, physics.MaskAll) != physics.Solid ||
		m.Solid.Contents(physics.Vec{-250, 208, 9}, physics.MaskAll) != 0 {
		t.Error("the fixed world holds what it should not, or the rotator lacks its part")
	}
}

func TestAWindIsMirroredWithItsBox(t *testing.T) {
	box := physics.Bounds{Min: physics.Vec{-400, 300, 0}, Max: physics.Vec{-300, 400, 256}}
	want := Trigger{Kind: Wind, Box: box, Target: physics.Vec{-100, 0, 500}, Force: 2000}
	if got := mustParse(t, machinery).Triggers[1]; got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAMoverLeavesTheWorldsFacesAndLightAlone(t *testing.T) {
	const lamp = "[[light]]\nat = [0,0,200]\n"
	bare := mustParse(t, smallRoom+lamp).Scenery()
	s := mustParse(t, smallRoom+lamp+"[[lift]]\nmin = [-64,-64,-64]\nmax = [64,64,64]\nmove = [0,0,8]").Scenery()
	under := physics.Vec{0, 0, 32}
	if len(allFaces(s)) != 6 || len(s.Movers[0]) != 6 || s.LightAt(under) != bare.LightAt(under) {
		t.Errorf("%d fixed faces, %d moving; light %v, not %v", len(allFaces(s)), len(s.Movers[0]), s.LightAt(under), bare.LightAt(under))
	}
}

func TestASideThatStartsInTheFloorIsLitAsWhereItComesOut(t *testing.T) {
	s := mustParse(t, smallRoom+"[sky]\nambient = '#000000'\n[[light]]\nat = [200,0,100]\n"+
		"[[lift]]\nmin = [-32,-32,-128]\nmax = [32,32,0]\nmove = [0,0,160]").Scenery()
	for _, f := range s.Movers[0] {
		at := f.Vertices[0].Light.Add(f.Vertices[2].Light).Mul(0.5)
		red := s.Lightmap.RGBAAt(int(at[0]), int(at[1])).R
		if x := f.Plane.Normal[0]; x != 0 && (red > 20) != (x > 0) {
			t.Errorf("the side that faces %v has light %d", f.Plane.Normal, red)
		}
	}
}

func TestAFakeWallIsDrawnOverAWholeFloor(t *testing.T) {
	s := mustParse(t, machinery).Scenery()
	for _, c := range []struct {
		eye, direction physics.Vec
		want           string
	}{
		{physics.Vec{-250, 100, 50}, physics.Vec{0, 1, 0}, "hazard"},
		{physics.Vec{-250, 208, 50}, physics.Vec{0, 0, -1}, "panel"},
	} {
		if got := s.Materials[look(t, s, c.eye, c.direction).Material].Name; got != c.want {
			t.Errorf("from %v: %s, want %s", c.eye, got, c.want)
		}
	}
}

func TestWorksHasEveryKindOfMoverAndNobodyAppearsInOne(t *testing.T) {
	m := mustLoad(t, "works")
	kinds := map[MoverKind]bool{}
	for i, mover := range m.Movers {
		kinds[mover.Kind] = true
		for phase := int64(0); phase < 12000; phase += 50 {
			for _, s := range m.Spawns {
				if mover.Trace(mover.PoseAt(phase), s.Pos, s.Pos, standing(), physics.MaskPlayer).StartSolid {
					t.Fatalf("mover %d sweeps the spawn at %v", i, s.Pos)
				}
			}
		}
	}
	if len(kinds) != int(Rotator)+1 {
		t.Errorf("kinds: %v", kinds)
	}
}

func TestASwimmerClimbsOutOfTheCanalOfWorks(t *testing.T) {
	m, params := mustLoad(t, "works"), physics.DefaultParams()
	s := physics.State{Pos: physics.Vec{1260, -140, -60}}
	for range 500 {
		physics.Move(&s, physics.Input{Forward: 127, Up: 127, Msec: 8}, &params, m.Solid)
		if s.Pos[0] > 1312 && s.WaterLevel == 0 {
			return
		}
	}
	t.Errorf("the player is still at %v", s.Pos)
}
