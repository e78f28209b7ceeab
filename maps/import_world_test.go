package maps

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hindsight/physics"
)

// walkEast holds forward for 6 s from the west of the hall, and returns where that ends.
func walkEast(m *Map) physics.Vec {
	s, params := physics.State{Pos: physics.Vec{-200, 64, 24.125}}, physics.DefaultParams()
	for range 6000 / 16 {
		physics.Move(&s, physics.Input{Forward: 127, Msec: 16}, &params, m.Solid)
	}
	return s.Pos
}

func flagged(numbers string) dialect {
	return func(texture string) string { return standard(texture) + " " + numbers }
}

func TestAWalkPassesWhatItsOwnGameLetsItPass(t *testing.T) {
	const stopped, through, onTop = -15, 497, 184
	group := func(brush string) string { return entity("func_group", "", brush) }
	tower := group(block("wall", 16, -512, 0, 512, 512, 160))
	rungs := func(d dialect, texture string) string { return d.box(texture, 0, 0, 0, 16, 128, 160) }
	for name, c := range map[string]struct {
		source string
		x, z   float64
	}{
		"Quake 2's water with no flags":     {hall(group(slab("e1u1/bluwter", 0))), through, 24},
		"a wall that is named after water":  {hall(group(slab("e1u1/waterpipe", 0))), stopped, 24},
		"water that is flagged solid":       {hall(group(flagged("1 0 0").box("e1u1/water4", 0, 0, 0, 16, 128, 108))), stopped, 24},
		"Quake's skip":                      {quake1 + hall(group(slab("skip", 0))), stopped, 24},
		"Quake 2's skip":                    {quake2 + hall(group(slab("e1u1/skip", 0))), through, 24},
		"Quake 3's skip":                    {quake3 + hall(group(slab("common/skip", 0))), through, 24},
		"Quake 2's ladder":                  {quake2 + hall(tower, group(rungs(flagged("536870912 0 0"), "a"))), through, onTop},
		"Quake 2's ladder of clip":          {quake2 + hall(tower, group(rungs(flagged("536936448 0 0"), "a"))), through, onTop},
		"the same bit in Quake 3":           {quake3 + hall(tower, group(rungs(flagged("536870912 0 0"), "a"))), stopped, 24},
		"Quake 3's ladder":                  {quake3 + hall(tower, group(rungs(standard, "common/ladderclip"))), through, onTop},
		"a func_ladder":                     {ours + hall(tower, entity("func_ladder", "", rungs(standard, "trigger"))), through, onTop},
		"Quake's boss gate":                 {quake1 + hall(entity("func_bossgate", "", slab("a", 0))), stopped, 24},
		"a func_explosive":                  {quake2 + hall(entity("func_explosive", "", slab("a", 0))), through, 24},
		"a wall that waits to appear":       {quake2 + hall(entity("func_wall", "spawnflags=1,targetname=w", slab("a", 0))), through, 24},
		"a wall that toggles and starts on": {quake2 + hall(entity("func_wall", "spawnflags=7", slab("a", 0))), stopped, 24},
		"a wall that appears at the start": {
			quake2 + hall(entity("func_wall", "spawnflags=1,targetname=w", slab("a", 0)), entity("trigger_always", "target=w")), stopped, 24,
		},
		"a wall that is removed at the start": {
			quake2 + hall(entity("func_wall", "targetname=w", slab("a", 0)), entity("trigger_always", "killtarget=w")), through, 24,
		},
	} {
		m := mustParse(t, c.source)
		if end := walkEast(m); math.Abs(end[0]-c.x) > 1 || math.Abs(end[2]-c.z) > 1 || len(m.Warnings)+len(m.Ignored) > 0 {
			t.Errorf("%s: the walk ends at %.0f, with warnings %q and %q ignored", name, end, m.Warnings, m.Ignored)
		}
	}
}

func TestAMapsOwnScriptsMakeMistAndLadders(t *testing.T) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "scripts"), 0o755); err != nil {
		t.Fatal(err)
	}
	script := "textures/yard/shaft { surfaceparm nonsolid\n}\ntextures/yard/rungs { surfaceparm ladder\n}\n"
	mustWrite(t, filepath.Join(dir, "scripts", "yard.shader"), []byte(script))
	for texture, passes := range map[string]bool{"yard/shaft": true, "yard/rungs": true, "yard/wall": false} {
		path := filepath.Join(dir, "yard.map")
		mustWrite(t, path, []byte(quake3+hall(entity("func_group", "", slab(texture, 0)))))
		if end := walkEast(mustLoad(t, path)); end[0] > 16 != passes {
			t.Errorf("with %s the walk ends at %.0f", texture, end)
		}
	}
}

func TestQuake2sLiquidsAreKnownByName(t *testing.T) {
	for texture, want := range map[string]physics.Contents{
		"e1u1/water1_8": physics.Water, "e1u1/brwater": physics.Water, "e2u3/tlava1_3": physics.Lava, "e1u1/brlava": physics.Lava,
		"e1u1/sewer1": physics.Slime, "e3u1/lavawall": physics.Solid,
	} {
		m := mustParse(t, hall(entity("func_group", "", slab(texture, 0))))
		if got := m.Solid.Contents(physics.Vec{8, 8, 8}, physics.MaskAll); got != want {
			t.Errorf("%s has the contents %v, not %v", texture, got, want)
		}
	}
}

func TestATriggerIsItsBrushWhereItsGameMakesItSo(t *testing.T) {
	at := func(x, y float64) physics.Bounds { return physics.Bounds{}.Grow(15).Shift(physics.Vec{x, y, 24}) }
	for game, exact := range map[string]bool{quake1: false, quake2: false, quake3: true, ours: true} {
		trigger := mustParse(t, game+hall(entity("trigger_hurt", "dmg=999", wedge()))).Triggers[0]
		if !trigger.Touches(at(200, 50)) || !trigger.Touches(at(100, 125)) || trigger.Touches(at(100, 135)) == exact {
			t.Errorf("in %q the wedge has the wrong shape", game)
		}
	}
}

func TestASpawnMayBeAsDeepInTheFloorAsItsGameLiftsIt(t *testing.T) {
	for source, warnings := range map[string]int{quake2 + "14": 0, quake3 + "15": 0, quake2 + "12": 1, quake1 + "15": 1} {
		game, height, _ := strings.Cut(source, "\n")
		m := mustParse(t, game+"\n"+hall(entity("info_player_deathmatch", "origin=0 0 "+height)))
		if len(m.Warnings) != warnings || m.Spawns[1].Pos != (physics.Vec{0, 0, 24.125}) {
			t.Errorf("%q: spawns %v, warnings %q", source, m.Spawns, m.Warnings)
		}
	}
}

// lightIn returns the light at a point of a closed room 256 u wide.
func lightIn(t *testing.T, game string, at physics.Vec, entities ...string) float64 {
	t.Helper()
	shell := strings.NewReplacer("512", "128", "528", "144").Replace(strings.Join(dialect(standard).shell(), ""))
	source := game + entity("worldspawn", "", shell) + entity("info_player_start", "origin=0 0 24") + strings.Join(entities, "")
	return float64(mustParse(t, source).Scenery().LightAt(at)[0])
}

func TestAShiningStripIsAsBrightInPiecesAsWhole(t *testing.T) {
	strip := func(pieces, value int) float64 {
		var brushes []string
		for i, length := 0, 128/float64(pieces); i < pieces; i++ {
			y := float64(i)*length - 64
			brushes = append(brushes, flagged(fmt.Sprint("0 1 ", value)).box("e1u1/metal", 120, y, 32, 128, y+length, 40))
		}
		return lightIn(t, quake2, physics.Vec{96, 32, 32}, entity("func_group", "", brushes...))
	}
	whole, pieces, strong := strip(1, 300), strip(16, 300), strip(1, 10000)
	if math.Abs(whole-pieces) > 0.01 || whole > 0.8 || strong < whole+0.2 {
		t.Errorf("the light is %.2f from one piece, %.2f from 16, and %.2f from a strong one", whole, pieces, strong)
	}
}

func TestManyLampsDoNotWashAMapOut(t *testing.T) {
	lamps := strings.Repeat(entity("light", "origin=0 0 128,light=200"), 12)
	if got := lightIn(t, quake3, physics.Vec{96, 96, 32}, lamps); got > 1.25 || got < 0.7 {
		t.Errorf("the light is %.2f, where 1 shows a texture as it is", got)
	}
}

func TestTheWorldsGravityHoldsEverywhere(t *testing.T) {
	source := strings.Replace(hall(entity("trigger_push", "angle=-1,speed=40", slab("a", 0))), `"message"`, `"gravity" "200" "message"`, 1)
	m := mustParse(t, quake2+source)
	holds(t, m, map[string]bool{
		"it is a quarter":                m.PullAt(physics.Vec{400, 0, 9}) == physics.Pull{Up: physics.Vec{0, 0, 1}, Strength: 0.25},
		"a push goes four times as high": m.Triggers[0].Target[2] == 54+400,
		"Quake has no such key":          mustParse(t, quake1+source).Gravities == nil,
	})
}
