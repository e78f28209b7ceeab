package maps

import (
	"slices"
	"strings"
	"testing"

	"hindsight/maps/internal/level"
	"hindsight/physics"
)

func gateAndLift() []string {
	return []string{
		entity("func_door", "angle=-1,targetname=gate,wait=-1", block("door", 0, 0, 0, 16, 128, 108)),
		entity("func_button", "angle=180,target=relay", block("button", -512, 0, 32, -500, 32, 64)),
		entity("trigger_relay", "targetname=relay,target=gate"),
		entity("trigger_relay", "targetname=gate,target=relay"),
		entity("func_plat", "height=120", block("plat", 200, 0, 112, 264, 64, 128)),
		entity("func_train", "target=a,speed=50", block("plat", 0, 0, 200, 32, 32, 216)),
		entity("path_corner", "targetname=a,target=b,origin=0 300 0"),
		entity("path_corner", "targetname=b,target=a,origin=100 300 0,wait=1"),
		entity("func_door", "targetname=far", block("door", 400, 0, 0, 416, 128, 108)),
		entity("trigger_once", "target=far", block("trigger", 100, -200, 0, 132, -168, 32)),
	}
}

func TestMoversRestAndAreWiredAsInQuake(t *testing.T) {
	m := mustParse(t, hall(gateAndLift()...))
	if len(m.Movers) != 5 || m.Ignored != nil || m.Warnings != nil {
		t.Fatalf("%d movers, ignored %v, warnings %v", len(m.Movers), m.Ignored, m.Warnings)
	}
	gate, button, lift, train, far := m.Movers[0], m.Movers[1], m.Movers[2], m.Movers[3], m.Movers[4]
	for what, ok := range map[string]bool{
		"the gate rises by its height less the lip": gate.Shift == physics.Vec{0, 0, 100} && gate.Stroke == 1000,
		"the gate stays open":                       gate.Wait == level.MaxWait*1000,
		"only the button opens the gate":            gate.Trigger == physics.Bounds{} && slices.Equal(button.Opens, []int{0}),
		"the button sinks":                          button.Kind == Button && button.Shift == physics.Vec{-8, 0, 0},
		"the lift rests at the bottom":              lift.Kind == Lift && lift.Solid.Bounds().Max[2] == 8 && lift.Shift[2] == 120,
		"the lift is drawn there":                   m.Scenery().Movers[2][0].polygon().Bounds().Max[2] <= 8,
		"the train starts at its first corner":      train.Solid.Bounds().Min == physics.Vec{0, 300, 0},
		"the train follows its path":                slices.Equal(train.Path, []Stop{{Travel: 2000}, {physics.Vec{100, 0, 0}, 1000, 2000}}),
		"a trigger opens the far door":              slices.Equal(m.Triggers[0].Calls.Movers, []int{4}),
		"and nothing else does":                     far.Trigger == physics.Bounds{},
	} {
		if !ok {
			t.Errorf("not so: %s", what)
		}
	}
}

func hazards() []string {
	box := func(x float64) string { return block("trigger", x, 0, 0, x+32, 32, 32) }
	return []string{
		entity("trigger_hurt", "dmg=50", box(0)),
		entity("trigger_hurt", "dmg=9999", box(64)),
		entity("trigger_push", "angle=-1,speed=40", box(128)),
		entity("trigger_push", "target=apex", box(192)),
		entity("info_notnull", "targetname=apex,origin=0 0 200"),
		entity("trigger_push", "angle=90,speed=40", box(256)),
		entity("trigger_teleport", "target=exit", box(320)),
		entity("info_teleport_destination", "targetname=exit,origin=0 300 0,angle=180"),
		entity("trigger_teleport", "target=nowhere", box(384)),
	}
}

func TestTriggersBecomeOurs(t *testing.T) {
	m := mustParse(t, hall(hazards()...))
	for i := range m.Triggers {
		m.Triggers[i].Box = physics.Bounds{}
	}
	want := []Trigger{
		{Kind: Hazard, Damage: 50, Slow: true}, {Kind: Void},
		{Kind: Pad, Target: physics.Vec{144, 16, 116}}, {Kind: Pad, Target: physics.Vec{0, 0, 200}},
		{Kind: Wind, Target: physics.Vec{0, 400, 0}, Force: level.MaxForce},
		{Kind: Teleporter, Target: physics.Vec{0, 300, 24.125}, Yaw: physics.AngleOf(180)},
	}
	if !slices.Equal(m.Triggers, want) || len(m.Warnings) != 1 || !strings.Contains(m.Warnings[0], `"nowhere"`) {
		t.Errorf("triggers %v, warnings %q", m.Triggers, m.Warnings)
	}
}

func TestItemsRestOnTheFloorAndTheRestIsListedOnce(t *testing.T) {
	m := mustParse(t, hall(
		entity("item_health", "origin=0 0 40,spawnflags=2"), entity("item_armorInv", "origin=64 0 0"),
		entity("weapon_railgun", "origin=128 0 16,spawnflags=2048"), entity("monster_dog", ""), entity("monster_dog", ""),
	))
	want := []Item{{Kind: MegaHealth, Pos: physics.Vec{16, 16, 15.125}}, {Kind: RedArmour, Pos: physics.Vec{64, 0, 15.125}}}
	if !slices.Equal(m.Items, want) || !slices.Equal(m.Ignored, []string{"monster_dog"}) {
		t.Errorf("items %v, ignored %v", m.Items, m.Ignored)
	}
	m = mustParse(t, "// Game: Quake 3\n"+hall(
		entity("item_health", "origin=0 0 100,spawnflags=1"), entity("item_quad", "origin=0 0 16,notfree=1")))
	if len(m.Items) != 1 || m.Items[0].Kind != Health || m.Items[0].Pos[2] < 100 {
		t.Errorf("Quake 3's items are %v", m.Items)
	}
}

func TestASpawnInAWallIsMovedOrDropped(t *testing.T) {
	m := mustParse(t, hall(
		entity("info_player_deathmatch", "origin=510 0 24"),
		entity("info_player_deathmatch", "origin=0 0 100"),
		entity("func_wall", "", block("rock", -128, -128, 0, 128, 128, 256)),
	))
	want := []string{
		"test.toml:58: the info_player_deathmatch is in a wall, and was moved 16 u",
		"test.toml:62: the info_player_deathmatch is left out: it is in a wall",
	}
	if len(m.Spawns) != 2 || m.Spawns[1].Pos[0] != 494 || !slices.Equal(m.Warnings, want) {
		t.Errorf("spawns %v, warnings %q", m.Spawns, m.Warnings)
	}
}

func TestAMapsOwnLightsLightIt(t *testing.T) {
	s := mustParse(t, hall(entity("light", "origin=300 300 100,_color=255 0 0"))).Scenery()
	near, far := s.LightAt(physics.Vec{300, 250, 100}), s.LightAt(physics.Vec{-300, -300, 100})
	if near[0] < far[0]+0.4 || near[2] > far[2]+0.05 || far[0] < 0.3 {
		t.Errorf("the light is %v near a red lamp, and %v far from it", near, far)
	}
}
