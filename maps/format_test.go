package maps

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"hindsight/assets"
	"hindsight/physics"
)

func drop(m *Map, x, y float64) physics.Trace {
	return m.Solid.Trace(physics.Vec{x, y, 250}, physics.Vec{x, y, -250}, physics.Hull{}, physics.MaskPlayer)
}

func TestShapesStandWhereTheyAreWritten(t *testing.T) {
	const cube = "min = [0,0,0]\nmax = [128,64,64]\n"
	for name, c := range map[string]struct {
		text    string
		heights [][3]float64 // x, y and the floor there
	}{
		"box":             {"[[box]]\n" + cube, [][3]float64{{1, 1, 64}, {129, 1, 0}}},
		"swapped corners": {"[[box]]\nmin = [64,0,32.5]\nmax = [0,64,0]", [][3]float64{{1, 1, 32.5}}},
		"ramp east":       {"[[ramp]]\nrises = 'east'\n" + cube, [][3]float64{{32, 1, 16}}},
		"ramp south":      {"[[ramp]]\nrises = 'south'\n" + cube, [][3]float64{{32, 16, 48}}},
		"stairs west":     {"[[stairs]]\nrises = 'west'\n" + cube, [][3]float64{{127, 1, 16}, {65, 1, 32}, {1, 1, 64}}},
		"two steps":       {"[[stairs]]\nrises = 'north'\nsteps = 2.0\n" + cube, [][3]float64{{1, 31, 32}, {1, 33, 64}}},
		"pillar":          {"[[prism]]\ncenter = [64,0]\nradius = 32\nfrom = 0\nto = 40", [][3]float64{{95, 0, 40}, {97, 0, 0}, {90, 26, 0}}},
		"prism along y": {
			"[[prism]]\naxis = 'y'\npoints = [[0,0],[64,0],[0,32],[0,0]]\nfrom = 0\nto = 40", [][3]float64{{32, 9, 16}, {32, 41, 0}},
		},
		"pit":    {"[[prism]]\nradius = 32\nfrom = -64\nto = 0\ncontents = 'air'", [][3]float64{{0, 0, -64}, {40, 0, 0}}},
		"clip":   {"[[box]]\ncontents = 'clip'\n" + cube, [][3]float64{{1, 1, 64}}},
		"paint":  {"[[paint]]\nmaterial = 'glow'\n" + cube, [][3]float64{{1, 1, 0}}},
		"mirror": {"[[ramp]]\nrises = 'east'\nmirror = 'x'\n" + cube, [][3]float64{{-32, 1, 16}, {-32, -1, 0}}},
		"turn":   {"[[box]]\nturn = 4\n" + cube, [][3]float64{{-1, 100, 64}, {1, 100, 0}, {1, -100, 64}}},
		"repeat": {"[[box]]\nrepeat = 2\nstep = [0,100,8]\nmirror = 'y'\n" + cube, [][3]float64{{1, -101, 72}, {1, 201, 0}}},
		"planes": {`[[brush]]
planes = [{normal = [0,0,-1], at = [0,0,0]}, {normal = [-1,0,0], at = [0,0,0]},
  {normal = [0,-1,0], at = [0,0,0]}, {normal = [1,1,1], at = [96,0,0], material = "trim"}]`, [][3]float64{{16, 16, 64}}},
	} {
		m := mustParse(t, smallRoom+c.text)
		for _, want := range c.heights {
			if got := drop(m, want[0], want[1]).End[2]; math.Abs(got-want[2]) > 0.25 {
				t.Errorf("%s: the floor at %v is at %v", name, want, got)
			}
		}
	}
}

func TestContentsAndSurfacesReachCollision(t *testing.T) {
	m := mustParse(t, smallRoom+`[[room]]
min = [256,-256,0]
max = [512,256,256]
floor = "ice"
[[box]]
min = [0,0,0]
max = [64,64,64]
contents = "lava"
[material.ice]
base = "tile"
slick = true`)
	if plain, ice := drop(m, 250, 0).Surface, drop(m, 260, 0).Surface; plain != 0 || ice != physics.Slick {
		t.Errorf("surfaces %v and %v", plain, ice)
	}
	if got := m.Solid.Contents(physics.Vec{9, 9, 9}, physics.MaskAll); got != physics.Lava {
		t.Errorf("contents %v", got)
	}
}

func TestSpawnsStandOnTheFloorAndTurnWithTheirCopies(t *testing.T) {
	m := mustParse(t, smallRoom+"[[spawn]]\nat = [100,0,90]\nyaw = 30\nmirror = 'xy'\n[[spawn]]\nat = [0,50,0]\nturn = 2")
	want := [][3]float64{{-200, -200, 0}, {100, 0, 30}, {-100, 0, 150}, {0, 50, 0}, {0, -50, 180}}
	if !slices.EqualFunc(m.Spawns, want, func(s Spawn, w [3]float64) bool {
		return physics.Distance(s.Pos, physics.Vec{w[0], w[1], 24 + physics.Gap}) < 1e-9 && s.Yaw == physics.AngleOf(w[2])
	}) {
		t.Errorf("spawns %v", m.Spawns)
	}
}

func TestAFileReadsAlikeHoweverItWasSaved(t *testing.T) {
	wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+smallRoom)))
	want := mustParse(t, smallRoom)
	for name, text := range map[string]string{
		"byte-order mark": "\ufeff" + smallRoom,
		"CRLF":            strings.ReplaceAll(smallRoom, "\n", "\r\n"),
		"UTF-16":          string(wide),
		"capitals":        strings.ToUpper(smallRoom),
		"decimals":        strings.NewReplacer("256", "256.0", "= 1", "= 1.0").Replace(smallRoom),
	} {
		if got := mustParse(t, text); !reflect.DeepEqual(got.Solid, want.Solid) || !slices.Equal(got.Spawns, want.Spawns) {
			t.Errorf("%s makes another map", name)
		}
	}
}

func TestLoadReadsAFileAndKeepsItsSource(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my café.toml")
	if err := os.WriteFile(path, []byte(smallRoom), 0o600); err != nil {
		t.Fatal(err)
	}
	m := mustLoad(t, path)
	if m.Name != "my café" || m.Title != m.Name || string(m.Source) != smallRoom || m.Hash != sha256.Sum256([]byte(smallRoom)) {
		t.Errorf("name %q, title %q, hash %x", m.Name, m.Title, m.Hash)
	}
}

func TestTheManualsExamplesMakeAMap(t *testing.T) {
	manual, err := os.ReadFile("../docs/maps.md")
	if err != nil {
		t.Fatal(err)
	}
	var source string
	for _, block := range strings.Split(string(manual), "```toml")[1:] {
		example, _, _ := strings.Cut(block, "```")
		source += example
	}
	if m := mustParse(t, source); len(m.Spawns) != 2 {
		t.Errorf("spawns %v", m.Spawns)
	}
}

func TestAnUnknownNameListsTheBuiltInMaps(t *testing.T) {
	if _, err := Load("nowhere"); err == nil || !strings.Contains(err.Error(), Default) {
		t.Errorf("got %v", err)
	}
}

func TestExtrasRestyleAMaterialAndKeepItsFriction(t *testing.T) {
	m := mustParse(t, smallRoom+`[material]
panel = { tint = "#ff0000", slick = true }
# /// extras
# material.panel = { base = "ashlar", scale = 2 }
# ///`)
	want, _ := assets.Lookup("ashlar")
	got := m.Scenery().Materials[0]
	if got.Span != 2*want.Span || !slices.Equal(got.Texture(), want.Texture()) || drop(m, 0, 0).Surface != physics.Slick {
		t.Errorf("drawn as %+v, with the surface %v", got, drop(m, 0, 0).Surface)
	}
}
