package maps

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"hindsight/maps/internal/level"
	"hindsight/physics"
)

const wholeRoom = "[[gravity]]\nmin = [-256,-256,0]\nmax = [256,256,256]\n"

func TestEachKindOfGravityPullsItsWay(t *testing.T) {
	for keys, want := range map[string]physics.Pull{
		"direction = [0,5,0]":                           {Up: physics.Vec{0, -1, 0}, Strength: 1},
		"point = [0,0,60]\nstrength = 2":                {Up: physics.Vec{0.6, 0, 0.8}, Strength: 2},
		"point = [0,0,60]\naxis = 'X'":                  {Up: physics.Vec{0, 0, 1}, Strength: 1},
		"point = [0,0,60]\naxis = [0,0,3]\nstrength=-1": {Up: physics.Vec{-1, 0, 0}, Strength: 1},
		"none = true":                                   {Up: physics.Vec{0, 0, 1}},
	} {
		m := mustParse(t, smallRoom+"[[gravity]]\nmin = [-64,-64,64]\nmax = [64,64,256]\n"+keys)
		if got := m.PullAt(physics.Vec{30, 0, 100}); physics.Distance(got.Up, want.Up) > 1e-9 || got.Strength != want.Strength {
			t.Errorf("%q pulls %v, want %v", keys, got, want)
		}
	}
}

func TestThingsSettleAlongTheLocalDownOrFloat(t *testing.T) {
	const things = "format = 1\nroom = [{min = [-256,-256,0], max = [256,256,256]}]\n" +
		"spawn = [{at = [0,0,100]}]\nitem = [{kind = 'quad', at = [0,64,100]}]\n" + wholeRoom
	for keys, want := range map[string][2]physics.Vec{
		"direction = [1,0,0]": {{232, 0, 100}, {241, 64, 100}},
		"direction = [0,0,1]": {{0, 0, 232}, {0, 64, 241}},
		"none = true":         {{0, 0, 124}, {0, 64, 100}},
	} {
		m := mustParse(t, things+keys)
		if physics.Distance(m.Spawns[0].Pos, want[0]) > 0.3 || physics.Distance(m.Items[0].Pos, want[1]) > 0.3 {
			t.Errorf("under %q the spawn is at %v and the item at %v, want %v", keys, m.Spawns[0].Pos, m.Items[0].Pos, want)
		}
	}
}

func TestACopyOfASpawnLooksTheCopiedWayUnderAnyGravity(t *testing.T) {
	for _, pull := range []string{"direction = [0,0,1]", "direction = [1,0,0]", "point = [100,50,128]\nstrength = -1"} {
		for copies, flip := range map[string]physics.Vec{"mirror = 'x'": {-1, 1, 1}, "mirror = 'y'": {1, -1, 1}, "turn = 2": {-1, -1, 1}} {
			m := mustParse(t, "format = 1\n[[room]]\nmin = [-256,-256,0]\nmax = [256,256,256]\n"+
				"[[spawn]]\nat = [160,80,100]\nyaw = 25\n"+copies+"\n[[gravity]]\nmin = [1,1,0]\nmax = [256,256,256]\n"+pull+"\n"+copies)
			var ahead [2]physics.Vec
			for i, s := range m.Spawns {
				ahead[i], _, _ = physics.Aim{Yaw: s.Yaw}.Axes(physics.Arc(level.Zenith(), m.PullAt(s.Pos).Up))
			}
			if want := (physics.Vec{ahead[0][0] * flip[0], ahead[0][1] * flip[1], ahead[0][2]}); physics.Distance(ahead[1], want) > 1e-3 {
				t.Errorf("%q, %s: the copy looks along %v, want %v", pull, copies, ahead[1], want)
			}
		}
	}
}

func TestASphereIsRoundAndHasNoGap(t *testing.T) {
	rng, centre := rand.New(rand.NewPCG(5, 6)), physics.Vec{10, 20, 128}
	for keys, degrees := range map[string]float64{"facets = 8": 45, "": 22.5, "facets = 64": 5.625} {
		m := mustParse(t, smallRoom+"[[sphere]]\ncenter = [10,20,128]\nradius = 100\n"+keys)
		corner := 100 / math.Pow(math.Cos(degrees*math.Pi/360), 2)
		for range 500 {
			out := randomPoint(rng, physics.Bounds{}.Grow(1)).Normalize()
			if m.Solid.Contents(physics.MulAdd(centre, 99.9, out), physics.MaskAll) == 0 ||
				m.Solid.Contents(physics.MulAdd(centre, corner, out), physics.MaskAll) != 0 {
				t.Fatalf("%q is not round towards %v", keys, out)
			}
		}
	}
}

func TestFaultyGravityAndSpheresAreExplained(t *testing.T) {
	const (
		sphere = "[[sphere]]\ncenter = [0,0,128]\nradius = 32\n"
		pad    = "\n[[pad]]\nmin = [0,0,100]\nmax = [8,8,108]\nto = [0,0,200]"
	)
	for source, want := range map[string]string{
		wholeRoom: "exactly one of",
		wholeRoom + "none = true\npoint = [0,0,0]":                                   "exactly one of",
		wholeRoom + "axis = 'x'":                                                     "exactly one of",
		wholeRoom + "direction = [0,0,0]":                                            `:11: "direction" must point somewhere`,
		wholeRoom + "direction = [0,0,1]\nstrength = 0":                              `:12: "strength" cannot be 0`,
		wholeRoom + "none = true\nstrength = 2":                                      `there is no "strength"`,
		wholeRoom + "none = true" + pad:                                              "no gravity to throw against",
		wholeRoom + "direction = [0,0,1]" + pad:                                      "must be above the pad",
		wholeRoom + "none = true\nrepeat = 300\nstep = [0.5,0,0]":                    "at most 256 gravity volumes",
		"[[gravity]]\nmin = [-256,-256,0]\nmax = [256,256,128]\ndirection = [1,0,9]": "falls into other gravity",
		sphere + "facets = 10":                                                       "multiple of 4",
		sphere + "stretch = [8,8,8]":                                                 `needs 8 or 12 "facets"`,
	} {
		if _, err := Parse("test.toml", []byte(smallRoom+source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", source, err, want)
		}
	}
}
