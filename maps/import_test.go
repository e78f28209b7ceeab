package maps

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"hindsight/maps/internal/level"
	"hindsight/physics"
)

func utf16Text(text string) string {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

// spellings returns one map in each format, and as people save it.
func spellings() map[string]string {
	in := func(before, after string) string {
		d := dialect(func(texture string) string { return before + texture + after })
		return entity("worldspawn", "message=Hall", d.shell()...) + cornerSpawn()
	}
	primitives := in("( ( 0.0078125 0 0 ) ( 0 0.0078125 0 ) ) base/", " 0 0 0")
	return map[string]string{
		"Valve 220":      in("", " [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1"),
		"Quake 2":        in("e1u1/", " 0 0 0 1 1 0 0 0"),
		"Quake 3":        in("base/", " 0 0 0 0.5 0.5 134217728 0 0"),
		"Quake 3, Valve": in("base/", " [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1 0 0 0"),
		"brushDef":       strings.NewReplacer("{\n(", "{\nbrushDef\n{\n(", "0 0 0\n}", "0 0 0\n}\n}").Replace(primitives),
		"odd textures":   in("{(+0", "[1] 0 0 0 1 1"),
		"quoted":         in(`"my `, `" 0 0 0 1 1`),
		"comments":       "// Game: Quake\n/* {\n */" + strings.ReplaceAll(hall(), "\n", " // } \"\n"),
		"exponents":      strings.NewReplacer("512", "5.12e+02", "-16 ", "-1.6E1 ").Replace(hall()),
		"cramped":        strings.NewReplacer("( ", "(", " ) ", ")", "\n", "\t").Replace(hall()),
		"capitals":       strings.Replace(strings.ToUpper(hall()), "HALL", "Hall", 1),
		"backslash":      strings.Replace(hall(), "{\n", "{\n\"wad\" \"c:\\wads\\\"\n\"note\" \"a \\\"b\\\" c\"\n", 1),
		"CR":             strings.ReplaceAll(hall(), "\n", "\r"),
		"BOM and CRLF":   "\ufeff" + strings.ReplaceAll(hall(), "\n", "\r\n"),
		"UTF-16":         utf16Text(hall()),
		"a code page":    "// caf\xe9\r\n" + hall(),
	}
}

func TestEveryFormatAndSpellingGivesTheSameMap(t *testing.T) {
	want := mustParse(t, hall())
	if want.Brushes != 6 || len(want.Spawns) != 1 || want.Spawns[0] != (Spawn{physics.Vec{-480, -480, 24.125}, physics.AngleOf(90)}) {
		t.Fatalf("%d brushes, spawns %v", want.Brushes, want.Spawns)
	}
	for name, source := range spellings() {
		if m, err := Parse("x", []byte(source)); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !reflect.DeepEqual(m.Solid, want.Solid) || !slices.Equal(m.Spawns, want.Spawns) || m.Title != "Hall" || m.Warnings != nil {
			t.Errorf("%s: another map: %q, %v, %v", name, m.Title, m.Spawns, m.Warnings)
		}
	}
}

func TestABrokenImportNamesItsLineAndCause(t *testing.T) {
	world := entity("worldspawn", "", dialect(standard).shell()...)
	for want, source := range map[string]string{
		`x:5: expected a number, not "1,5"`:         strings.Replace(hall(), "-528", "1,5", 1),
		`x:5: expected a number, not "nan"`:         strings.Replace(hall(), "-528", "nan", 1),
		"x:2: a quotation mark is never closed":     "{\n\"classname",
		"x:2: the file ends where":                  "{\n",
		"x:1: the map has no solid brush":           cornerSpawn(),
		"x:1: the map has no usable info_player":    world,
		"x:52: the info_player_start is left out":   world + entity("info_player_start", "origin=4000 0 0"),
		"x:1: a map may have at most 20000 brushes": "{" + strings.Repeat("{}", level.MaxBrushes+1),
		"patches may have at most 8192 squares":     hall(entity("func_wall", "", strings.Repeat(hump, 8192+1))),
		"too many brushes overlap":                  hall(entity("func_wall", "", strings.Repeat(block("a", 0, 0, 0, 8, 8, 8), 2100))),
	} {
		if _, err := Parse("x", []byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOmittedLayersAreLeftOutWithTheirGroups(t *testing.T) {
	m := mustParse(t, hall(
		entity("func_group", "_tb_type=_tb_layer,_tb_id=1,_tb_layer_omit_from_export=1", block("a", 0, 0, 0, 8, 8, 8)),
		entity("func_group", "_tb_type=_tb_group,_tb_id=3,_tb_group=2", block("a", 0, 0, 0, 8, 8, 16)),
		entity("func_group", "_tb_type=_tb_group,_tb_id=2,_tb_layer=1"),
		entity("item_quad", "origin=64 0 24,_tb_group=3"),
		entity("func_group", "_tb_type=_tb_layer,_tb_id=4", block("a", 0, 0, 0, 8, 8, 4)),
	))
	if z := floorAt(m, 4, 4, physics.MaskPlayer); z != 4 || len(m.Items) != 0 {
		t.Errorf("the floor is at %v, with items %v", z, m.Items)
	}
}

func floorAt(m *Map, x, y float64, mask physics.Contents) float64 {
	return math.Round(m.Solid.Trace(physics.Vec{x, y, 200}, physics.Vec{x, y, -8}, physics.Hull{}, mask).End[2])
}

func drawnAt(m *Map, x, y float64) float64 {
	nearest := math.Inf(1)
	for _, f := range allFaces(m.Scenery()) {
		nearest = min(nearest, f.hit(physics.Vec{x, y, 200}, physics.Vec{0, 0, -1}))
	}
	return math.Round(200 - nearest)
}

func TestSpecialTexturesDecideWhatStopsAndShows(t *testing.T) {
	cases := []struct {
		class, side           string
		player, shot, picture float64 // where each meets a block 64 u tall
		contents              physics.Contents
	}{
		{"func_wall", "brick 0 0 0 1 1", 64, 64, 64, physics.Solid},
		{"func_detail_illusionary", "brick 0 0 0 1 1", 0, 0, 64, 0},
		{"func_group", "CLIP 0 0 0 1 1", 64, 0, 0, physics.PlayerClip},
		{"func_group", "e1u1/a 0 0 0 1 1 65536 0 0", 64, 0, 0, physics.PlayerClip},
		{"func_group", "nodrawsolid 0 0 0 1 1", 64, 64, 0, physics.Solid},
		{"func_group", "common/caulk 0 0 0 1 1", 64, 64, math.Inf(-1), physics.Solid},
		{"func_group", "hint 0 0 0 1 1", 0, 0, 0, 0},
		{"func_group", "trigger 0 0 0 1 1", 0, 0, 0, 0},
		{"func_group", "common/nodraw 0 0 0 1 1", 0, 0, 0, 0},
		{"func_group", "*04mwat1 0 0 0 1 1", 0, 0, 64, physics.Water},
		{"func_group", "liquids/lavahell 0 0 0 1 1", 0, 0, 64, physics.Lava},
		{"func_group", "e1u1/sewer 0 0 0 1 1 16 8 0", 0, 0, 64, physics.Slime},
	}
	source, at := hall(), func(i int) float64 { return float64(i*64 - 400) }
	for i, c := range cases {
		source += entity(c.class, "", dialect(func(string) string { return c.side }).box("", at(i), 0, 0, at(i)+32, 32, 64))
	}
	m := mustParse(t, source)
	for i, c := range cases {
		got, x := c, at(i)+13
		got.player, got.shot, got.picture = floorAt(m, x, 9, physics.MaskPlayer), floorAt(m, x, 9, physics.MaskShot), drawnAt(m, x, 9)
		got.contents = m.Solid.Contents(physics.Vec{x, 9, 32}, physics.MaskAll)
		if got != c {
			t.Errorf("got %v, want %v", got, c)
		}
	}
}

func TestAPatchIsSolidWhereItIsDrawn(t *testing.T) {
	m := mustParse(t, hall(entity("func_group", "", hump)))
	for x := -60.0; x <= 60; x += 4 {
		curve := 32 * (1 - x*x/4096)
		if solid, drawn := floorAt(m, x, 7, physics.MaskShot), drawnAt(m, x+0.01, 7); math.Abs(solid-curve) > 3 || math.Abs(solid-drawn) > 1 {
			t.Errorf("at %v the curve is at %v, the solid at %v and the face at %v", x, curve, solid, drawn)
		}
	}
}

func TestTheOutsideIsDrawnOnlyIfTheMapLeaks(t *testing.T) {
	if faces := allFaces(mustParse(t, hall()).Scenery()); len(faces) != 6 {
		t.Errorf("a sealed room has %d faces", len(faces))
	}
	cracked := dialect(standard).shell()
	cracked[2] = block("wall", 512, -528, 0.01, 528, 528, 256)
	if faces := allFaces(mustParse(t, entity("worldspawn", "", cracked...)+cornerSpawn()).Scenery()); len(faces) > 8 {
		t.Errorf("a room with a hairline crack has %d faces", len(faces))
	}
	leaky := mustParse(t, entity("worldspawn", "", dialect(standard).shell()[:5]...)+cornerSpawn())
	checkSight(t, leaky, 300)
}

func TestSliversAndDegenerateBrushesHideNoWall(t *testing.T) {
	lines := strings.SplitAfter(block("a", 0, 0, 0, 8, 8, 8), "\n")
	broken := entity("func_detail", "", "{\n}\n", block("a", 0, 0, 0, 0, 8, 8), strings.Join(slices.Delete(lines, 1, 2), ""))
	for seed := range uint64(3) {
		m := mustParse(t, hall(broken, rubble(seed, 60, 300)))
		if len(m.Warnings) < 3 || !strings.HasPrefix(m.Warnings[0], "test.toml:60: this brush is left out") {
			t.Errorf("warnings %q", m.Warnings)
		}
		checkSight(t, m, 1000)
	}
}

func FuzzImport(f *testing.F) {
	for _, source := range spellings() {
		f.Add([]byte(source))
	}
	f.Add([]byte(hall(entity("func_door", "", hump), rubble(1, 3, 64))))
	f.Add([]byte(hall(gateAndLift()...)))
	f.Add([]byte(hall(hazards()...)))
	f.Add([]byte(jumble(2)))
	f.Fuzz(func(t *testing.T, source []byte) {
		m, err := Parse("x", source)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "x:") {
				t.Errorf("the error does not name the file: %v", err)
			}
			return
		}
		for _, s := range m.Spawns {
			if m.Solid.Trace(s.Pos, s.Pos, level.PlayerHull(m.PullAt(s.Pos).Up), physics.MaskPlayer).StartSolid {
				t.Errorf("the spawn at %v is in a wall", s.Pos)
			}
		}
		if len(m.Spawns) == 0 || len(m.Scenery().Movers) != len(m.Movers) {
			t.Error("a map that cannot be played was accepted")
		}
	})
}

// town returns a sealed map of n brushes: a grid of pillars, with a lamp among every hundred.
func town(n int) string {
	side := int(math.Ceil(math.Sqrt(float64(n))))
	far := float64(side * 96)
	brushes := []string{
		block("floor", -64, -64, -16, far, far, 0), block("sky", -64, -64, 256, far, far, 272),
		block("wall", -80, -64, 0, -64, far, 256), block("wall", far, -64, 0, far+16, far, 256),
		block("wall", -64, -80, 0, far, -64, 256), block("wall", -64, far, 0, far, far+16, 256),
	}
	things := []string{entity("info_player_start", "origin=-32 -32 24")}
	for i := range n - len(brushes) {
		x, y := float64(i%side*96+i%7), float64(i/side*96+i%5)
		brushes = append(brushes, block("brick", x, y, 0, x+32, y+32, float64(32+i%11*16)))
		if i%100 == 0 {
			things = append(things, entity("light", fmt.Sprintf("origin=%v %v 224", x, y)))
		}
	}
	return entity("worldspawn", "", brushes...) + strings.Join(things, "")
}

func BenchmarkImport(b *testing.B) {
	for _, n := range []int{1250, 5000, level.MaxBrushes} {
		source := town(n)
		b.Run(fmt.Sprint("parse/", n), func(b *testing.B) {
			for b.Loop() {
				mustParse(b, source)
			}
		})
		b.Run(fmt.Sprint("scenery/", n), func(b *testing.B) {
			for b.Loop() {
				mustParse(b, source).Scenery()
			}
		})
	}
}

func TestAMapThatReachesPastWhatSnapshotsHoldGetsAWarning(t *testing.T) {
	for x, want := range map[float64]int{16300: 0, 20000: 1, -20000: 1} {
		m := mustParse(t, hall(entity("func_group", "", block("wall", x, 0, 0, x+64, 64, 64))))
		if len(m.Warnings) != want || want > 0 && !strings.Contains(m.Warnings[0], "past 16383 u") {
			t.Errorf("a brush at %v: %q", x, m.Warnings)
		}
	}
}
