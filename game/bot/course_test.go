package bot

import (
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// runCourse tells whether a bot gets to a map's first item, and fails the test if the map hurts him.
func runCourse(t *testing.T, source string, gravity float64, fps int) bool {
	t.Helper()
	m, err := maps.Parse("course", []byte("format = 1\nspawn = [{ at = [-300, 0, 0] }]\n"+source))
	if err != nil {
		t.Fatal(err)
	}
	p, atlas := game.NewPlayer(), new(Atlas)
	p.Mode, p.Pos, p.Tuning.Move.Gravity = physics.Normal, m.Spawns[0].Pos.Add(p.Up()), gravity
	var controls game.Controls
	var out game.Outcome
	brain, scene := New(atlas, Average, 1), &game.Scene{Map: m}
	for now := time.Duration(0); now < 15*time.Second; now += time.Second / time.Duration(fps) {
		controls.Take(brain.Think(&frame.Frame{Time: now, Map: m, Self: p.Self(0, controls.Aim(), game.Vitals{Health: 100})}))
		for p.Clock < rules.Millis(now.Milliseconds()) {
			c := controls.Command(&p)
			p.Step(0, &c, nil, scene, &out)
			if controls.Follow(&p); len(out.Harm) > 0 && out.Harm[0].Cause != rules.CauseFall {
				t.Errorf("he was hurt at %.0f: %+v", p.Pos, out.Harm[0])
				return false
			}
		}
		if physics.Distance(p.Pos, m.Items[0].Pos) < 40 {
			return true
		}
	}
	return false
}

func TestHeFindsHisWayOverEachObstacleAtAnyFrameRate(t *testing.T) {
	const (
		hall  = "room = [{ min = [-400, -128, -400], max = [600, 128, 600] }]\n"
		near  = "{ min = [-400, -128, -400], max = [0, 128, 0] }"
		void  = "void = [{ min = [-400, -128, -400], max = [600, 128, -200] }]\n"
		prize = `item = [{ kind = "quad", at = [500, 0, 0] }]` + "\n"
		high  = `item = [{ kind = "quad", at = [500, 0, 128] }]` + "\n"
		shelf = "box = [{ min = [-400, -128, -400], max = [600, 128, 0] }, { min = [300, -128, 0], max = [600, 128, 128] }"
		gap   = hall + void + prize + "box = [" + near + ", { min = [170, -128, -400], max = [600, 128, 0] }]\n"
		chasm = hall + void + prize + "box = [" + near + ", { min = [380, -128, -400], max = [600, 128, 0] }]\n"
		basin = hall + prize + "box = [" + near + ", { min = [380, -128, -400], max = [600, 128, 0] }," +
			" { min = [0, -128, -400], max = [380, 128, -150] },"
	)
	for _, c := range []struct {
		name, source string
		gravity      float64
		want         bool
	}{
		{"stairs", hall + high + shelf + "]\n" + `stairs = [{ min = [44, 40, 0], max = [300, 128, 128], rises = "east" }]`, 800, true},
		{"crates", hall + high + shelf +
			", { min = [140, 0, 0], max = [220, 128, 42] }, { min = [220, 0, 0], max = [300, 128, 84] }]", 800, true},
		{"a wall", hall + high + shelf + "]", 800, false},
		{"a wall in low gravity", hall + high + shelf + "]", 250, true},
		{"a gap", gap, 800, true},
		{"a chasm", chasm, 800, false},
		{"a pad", chasm + "pad = [{ min = [-100, -24, 0], max = [-52, 24, 8], to = [210, 0, 200] }]", 800, true},
		{"an upright pad", hall + high + shelf + "]\npad = [{ min = [220, -24, 0], max = [268, 24, 8], to = [244, 0, 260] }]", 800, true},
		{"a teleporter", chasm + "teleporter = [{ min = [-100, 80, 0], max = [-40, 128, 80], to = [420, -80, 0], yaw = 0 }]", 800, true},
		{"a wind tunnel", hall + high + shelf + "]\nwind = [{ min = [200, -64, 0], max = [300, 64, 160], velocity = [0, 0, 400] }]", 800, true},
		{"a weightless chasm", chasm + "gravity = [{ min = [0, -128, -200], max = [380, 128, 600], none = true }]", 800, true},
		{"an item in weightless space", hall + `item = [{ kind = "quad", at = [500, 60, 500], floating = true }]` + "\nbox = [" + near +
			", { min = [250, -128, -100], max = [280, 128, 600] }]\n" +
			"gravity = [{ min = [0, -128, -400], max = [600, 128, 600], none = true }]", 800, true},
		{"a ceiling for a floor", hall + `item = [{ kind = "quad", at = [500, 0, 160] }]` + "\nbox = [" + near +
			", { min = [-400, -128, 160], max = [600, 128, 600] }]\n" +
			"gravity = [{ min = [0, -128, -400], max = [600, 128, 600], direction = [0, 0, 1] }]", 800, true},
		{"a wall for a floor", chasm + "gravity = [{ min = [-40, -128, -200], max = [420, 128, 600], direction = [0, 1, 0] }]", 800, true},
		{"a pool", basin + `{ min = [0, -128, -150], max = [380, 128, -12], contents = "water" }]`, 800, true},
		{"a dive", basin +
			`{ min = [0, -128, -150], max = [380, 128, -12], contents = "water" }, { min = [170, -128, -60], max = [200, 128, 600] }]`, 800, true},
		{"lava", basin + `{ min = [0, -128, -150], max = [380, 128, -12], contents = "lava" }]`, 800, false},
		{"a plank over lava", basin +
			`{ min = [0, -128, -150], max = [380, 128, -12], contents = "lava" }, { min = [0, 60, -8], max = [380, 100, 0] }]`, 800, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			for _, fps := range []int{20, 60, 500} {
				if got := runCourse(t, c.source, c.gravity, fps); got != c.want {
					t.Errorf("at %d frames/s, getting there is %v", fps, got)
				}
			}
		})
	}
}
