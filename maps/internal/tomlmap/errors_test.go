package tomlmap_test

import (
	"strings"
	"testing"

	"hindsight/maps"
)

// smallRoom is a whole map of 7 lines, to which tests add.
const smallRoom = `format = 1
[[room]]
min = [-256, -256, 0]
max = [256, 256, 256]
[[spawn]]
at = [-200, -200, 0]

`

// brokenMaps pairs sources with the start of their errors, after the file's name.
func brokenMaps() [][2]string {
	const box = smallRoom + "[[box]]\nmin = [0,0,0]\nmax = [8,8,8]\n" // lines 8 to 10
	const door = smallRoom + "[[door]]\nmin = [0,0,0]\nmax = [8,8,8]\n"
	const prism = smallRoom + "[[prism]]\nfrom = 0\nto = 8\n"
	const quad = smallRoom + "[[item]]\nkind = 'quad'\n"
	const corners = "\nmin = [0,0,0]\nmax = [8,8,8]\n"
	extras := func(lines ...string) string { // they start at line 9
		return smallRoom + "# /// extras\n# " + strings.Join(lines, "\n# ") + "\n# ///\n"
	}
	const redFlag = "[[flag]]\n# side = 'red'\n# at = [0,0,0]"
	return [][2]string{
		{smallRoom + "[[flag]]", `:8: older clients could not read "flag" here: put it between the lines "# /// extras" and "# ///"`},
		{smallRoom + "# /// extras\n# flag = []", `:8: these extras have no line "# ///" to end them`},
		{smallRoom + "# /// extras\n[[flag]]\n# ///", `:9: start this line with "#", or end the extras of line 8`},
		{extras("", "the flags"), ":10: not valid TOML"},
		{extras("[[flags]]"), `:9: unknown key "flags"; did you mean "flag"?`},
		{extras("[[box]]"), `:9: unknown key "box"`},
		{box + "top = 'ashlar'", `:11: older clients do not know the material "ashlar"`},
		{smallRoom + "[material]\nwall = { base = 'ashlar' }", `:9: older clients do not know the material "ashlar"`},
		{extras("[material]", "wall = { base = 'ashlar' }"), `:10: the map has no material "wall" to restyle`},
		{extras("[material]", "glass = { base = 'ashlar' }"), `:10: "glass" is glass, a liquid or the sky`},
		{extras("[material]", "tile = { base = 'glass' }"), `:10: unknown opaque built-in material "glass"`},
		{extras("[material]", "tile = { base = 'ashlar', slick = true }"), `:10: unknown key "slick"`},
		{extras(redFlag), ":9: the map has only a red flag"},
		{extras(redFlag, redFlag), ":13: the map has a red flag already"},
		{extras("[[flag]]", "at = [0,0,0]"), `:9: "side" is missing`},
		{extras("[[flag]]", "side = 'blue'", "at = [900,0,0]"), ":11: the blue flag at [900, 0, 0] "},
		{extras("[[team_spawn]]", "side = 'green'", "at = [0,0,0]"), `:10: unknown side "green"`},
		{extras("[[team_spawn]]", "side = 'red'", "at = [250,0,0]"), ":11: the team spawn at [250, 0, 0] "},
		{extras("[[team_spawn]]", "side = 'red'", "at = [0,0,0]", "when = 'never'"), `:12: unknown when "never"`},
		{"", ":1: a map must start with: format = 1"},
		{"# new\nformat = 2\nportal = 1", ":2: this map has format 2"},
		{"format = 1", ":1: the map has no [[room]]"},
		{strings.Split(smallRoom, "[[spawn]]")[0], ":1: the map has no [[spawn]]"},
		{"title = \"a\\nb\"\n" + smallRoom, ":1: the title must be one line"},
		{smallRoom + "[[box]\n", ":8: not valid TOML"},
		{box + "top = trim\n", ":11: not valid TOML"},
		{box + "top = 'trim\n\n", ":11: not valid TOML"},
		{box + "max = [1,1,1]\n", ":11: not valid TOML"},
		{smallRoom + "[[boxx]]", `:8: unknown key "boxx"; did you mean "box"?`},
		{smallRoom + "[box]", `:8: "box" must be a list of tables`},
		{smallRoom + "[[box]]\nmin = [0,0,0]", `:8: "max" is missing`},
		{box + "materail = 'x'\n[[box]]\nmaterail = 'y'", `:11: unknown key "materail"; did you mean "material"?`},
		{box + "top = 'pannel'", `:11: unknown material "pannel"; did you mean "panel"?`},
		{box + "top = 3", `:11: "top" must be text`},
		{box + "MIN = [1,1,1]", `:9: "min" is given twice`},
		{box + "contents = 'custard'", `:11: unknown contents "custard"; use one of: solid, air`},
		{box + "repeat = 2", `:8: "step" is missing`},
		{box + "repeat = 2.5", `:11: "repeat" must be a whole number`},
		{box + "repeat = 3\nstep = [9000,0,0]", ":8: this shape or a copy of it is not closed, or reaches past"},
		{box + "repeat = 20000\nstep = [0,0,0]\nturn = 4", ":8: a map may have at most 20000 brushes"},
		{box + "contents = 'air'\nrepeat = 3000\nstep = [1,0,0]", ":8: a map may have at most 2048 rooms"},
		{strings.Replace(box, "8,8,8", "8,nan,8", 1), `:10: "max" must be from -16000 to 16000, not NaN`},
		{strings.Replace(box, "8,8,8", "8,1e300,8", 1), `:10: "max" must be from -16000 to 16000`},
		{strings.Replace(box, "8,8,8", "8,8", 1), `:10: "max" needs 3 numbers`},
		{strings.Replace(box, "8,8,8", "8,0,8", 1), `:10: this shape is empty: "min" and "max" have the same y`},
		{prism + "points = [[0,0],[9,0],[2,2],[0,9]]", ":11: the points must go round a convex outline"},
		{prism + "points = [[0,0],[1,1],[2,2]]", ":11: this shape is empty"},
		{prism + "points = [[0,0],[0,0],[0,0]]", ":8: this shape or a copy of it is not closed"},
		{smallRoom + "[[brush]]\nplanes = [\n" + strings.Repeat("{normal=[0,0,1],at=[0,0,0]},{normal=[0,0,-1],at=[0,0,9]},", 2) + "]",
			":8: this shape is empty"},
		{smallRoom + "[[brush]]\n" + strings.Repeat("[[brush.planes]]\nat=[0,0,0]\nnormal=[0,0,1]\n", 3) +
			"[[brush.planes]]\nat=[0,0,0]\nnormal=[0,0,0]", `:20: "normal" must point somewhere`},
		{box + "[[spawn]]\nat = [256,0,0]", ":12: the spawn at [256, 0, 0] is in a wall"},
		{box + "[[spawn]]\nat = [9000,0,0]", ":12: the spawn at [9000, 0, 0] is outside every room"},
		{smallRoom + "[[item]]\nkind = 'railgnu'\nat = [0,0,0]", `:9: unknown item "railgnu"; did you mean "railgun"?`},
		{smallRoom + "[[item]]\nat = [0,0,0]", `:8: "kind" is missing`},
		{quad + "at = [250,0,0]", ":10: the quad at [250, 0, 0] is in a wall"},
		{quad + "at = [0,0,8]\nfloating = true", ":10: the quad at [0, 0, 8] is in a wall"},
		{quad + "at = [0,0,999]\nfloating = true", ":10: the quad at [0, 0, 999] is outside every room"},
		{quad + "at = [0,0,99]\n[[void]]" + corners, ":10: the quad at [0, 0, 99] is in a void, or has no floor"},
		{quad + "at = [0,0,0]\nrepeat = 513\nstep = [0.25,0,0]", ":8: a map may have at most 512 items"},
		{smallRoom + "[[pad]]" + corners, `:8: "to" is missing`},
		{smallRoom + "[[pad]]" + corners + "to = [99,0,8]", `:11: "to" is the top of the throw, so it must be above the pad`},
		{smallRoom + "[[teleporter]]" + corners + "to = [256,0,0]", ":11: the teleporter's exit at [256, 0, 0] is in a wall"},
		{smallRoom + "[[teleporter]]" + corners + "to = [20,0,0]", ":11: the teleporter's exit at [20, 0, 0] is in a teleporter"},
		{smallRoom + "[[hazard]]" + corners + "damage = 0", `:11: "damage" must be from 1 to 1000`},
		{smallRoom + "[[hazard]]" + corners + "repeat = 513\nstep = [0.25,0,0]", ":8: a map may have at most 512 pads"},
		{smallRoom + "[[void]]\nmin = [0,0,0]\nmax = [8,8,0]", `:10: this shape is empty: "min" and "max" have the same z`},
		{smallRoom + "[[void]]\nmin = [0,0,900]\nmax = [8,8,908]", ":9: the trigger at [4, 4, 904] is outside every room"},
		{smallRoom + "[[void]]\nmin = [-256,-256,0]\nmax = [8,8,8]", ":6: the spawn at [-200, -200, 0] is in a void"},
		{smallRoom + "[[dummy]]\nat = [0,0,0]\ndrill = 'dance'", `:10: unknown drill "dance"`},
		{smallRoom + "[[dummy]]\nat = [0,0,0]\nrepeat = 17\nstep = [8,0,0]", ":8: a map may have at most 16 dummies"},
		{smallRoom + "[[light]]\nat = [0,0,0]\ncolor = 'red'", `:10: "color" must be a colour`},
		{smallRoom + "[[light]]\nat = [0,0,0]\nrepeat = 2000\nstep = [1,0,0]", ":8: a map may have at most 1024 lights"},
		{smallRoom + "[material]\nok = {base = 'tile'}\nbad = {base = 'tyle'}", `:10: unknown built-in material "tyle"; did you mean "tile"?`},
		{"title = '''[[a]] = {'''\nlight = [ # {\n{at = [0,0,0]},\n{at = [0,0,0],\nradius = 0},\n]\n" + smallRoom, `:5: "radius" must be from 1`},
		{door, `:8: a door needs either "move", to slide, or "swing" and "pivot"`},
		{door + "swing = 90", `:8: "pivot" is missing`},
		{door + "move = [0,0,64]\nspeed = 0", `:12: "speed" must be from 1`},
		{door + "move = [0,0,64]\nopens = [1]", `:12: "opens" must be a list of names`},
		{door + "move = [0,0,64]\nname = 'gate'\nopens = ['gat']", `:13: unknown mover "gat"; did you mean "gate"?`},
		{door + "name = 'a'\n[[lift]]\nname = 'A'", `:13: the mover on line 8 is called "a" too`},
		{door + "contents = 'water'", ":11: a mover and its parts must be solid, clip or fake"},
		{door + "move = [0,0,64]\ncontents = 'fake'", ":8: a mover needs a part that is not fake"},
		{door + "repeat = 256\nstep = [1,0,0]", ":8: a map may have at most 255 movers"},
		{door + "move = [0,0,64]\nopens = 'fan'\n[[rotator]]\nname = 'fan'", `:12: "fan" never rests`},
		{strings.Replace(door, "door", "rotator", 1) + "speed = 0", `:11: "speed" must be at least 1 degree`},
		{strings.Replace(door, "door", "train", 1) + "path = []", ":11: a path needs 1 to 256 stops"},
		{strings.Replace(door, "door", "train", 1) + "path = [\n{wait = 1}]", `:12: "move" is missing`},
		{smallRoom + "[[lift]]\nmove = [0,0,64]", ":8: this mover has no shape"},
		{box + "part_of = 'gate'", `:11: unknown mover "gate": no door`},
		{strings.Replace(door, "door", "wind", 1) + "velocity = [0,0,0]", `:11: "velocity" must point somewhere`},
		{"a = " + strings.Repeat("{a=", 100000), ":1: not valid TOML: arrays and inline tables are nested"},
		{"a = " + strings.Repeat("{a=", 9) + "1" + strings.Repeat("}", 9), ":1: tables or arrays nest more than 8 deep"},
		{strings.Repeat("a", 257) + " = 1", ":1: a name is longer than 256 bytes"},
		{strings.Repeat("a.", 100000) + "a = 1", ":1: tables or arrays nest more than 8 deep"},
	}
}

func TestABrokenMapNamesItsFileLineAndCause(t *testing.T) {
	tooLarge := [2]string{strings.Repeat(" ", 4<<20+1), ": a map may be at most 4 MiB"}
	for _, c := range append(brokenMaps(), tooLarge) {
		if _, err := maps.Parse("dir/x.toml", []byte(c[0])); err == nil || !strings.HasPrefix(err.Error(), "dir/x.toml"+c[1]) {
			t.Errorf("got %v\nwant dir/x.toml%s", err, c[1])
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(smallRoom))
	f.Add([]byte(smallRoom + "[[ramp]]\nrises = 'west'\nturn = 2\nmin = [0,0,0]\nmax = [64,64,32]\ncontents = 'water'\n" +
		"[[prism]]\naxis = 'x'\ncenter = [32,32]\nradius = 48\ncorners = 5\nfrom = 0\nto = 96\ncontents = 'air'\n" +
		"[[paint]]\nmaterial = 'trim'\nmin = [0,0,0]\nmax = [96,96,96]\n"))
	for _, c := range brokenMaps() {
		if len(c[0]) < 1000 {
			f.Add([]byte(c[0]))
		}
	}
	f.Fuzz(func(t *testing.T, source []byte) {
		m, err := maps.Parse("x", source)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "x:") {
				t.Errorf("the error does not name the file: %v", err)
			}
		} else if len(m.Spawns) == 0 || len(m.Scenery().Nodes) == 0 {
			t.Error("a map that cannot be played was accepted")
		}
	})
}

func TestAHeapOfRoomsIsRefused(t *testing.T) {
	const rooms = "[[room]]\nmin = [0,0,0]\nmax = [900,900,900]\nmaterial = 'sky'\nrepeat = 500\nstep = [1,1,1]"
	if _, err := maps.Parse("x", []byte(smallRoom+rooms)); err == nil || !strings.Contains(err.Error(), "too many pieces") {
		t.Errorf("got %v", err)
	}
}
