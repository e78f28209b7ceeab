package maps

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"hindsight/physics"
)

// dialect writes the part of a side that follows its three points.
type dialect func(texture string) string

func standard(texture string) string { return texture + " 0 0 0 1 1" }

// sidesText writes a box whose corners are passed through move.
func sidesText(lo, hi physics.Vec, tail string, move func(physics.Vec) physics.Vec) string {
	var text strings.Builder
	for side := range 6 {
		axis, from, to := side/2, lo, hi
		u, v := (axis+1)%3, (axis+2)%3
		if side%2 == 1 {
			from[axis], u, v = hi[axis], v, u
		}
		second, third := from, from
		second[u], third[v] = to[u], to[v]
		for _, p := range []physics.Vec{move(from), move(second), move(third)} {
			fmt.Fprintf(&text, "( %g %g %g ) ", p[0], p[1], p[2])
		}
		text.WriteString(tail + "\n")
	}
	return "{\n" + text.String() + "}\n"
}

func (d dialect) box(texture string, c ...float64) string {
	return sidesText(physics.Vec(c[:3]), physics.Vec(c[3:]), d(texture), func(p physics.Vec) physics.Vec { return p })
}

func block(texture string, corners ...float64) string {
	return dialect(standard).box(texture, corners...)
}

// shell returns the floor, four walls and roof of a room 1024 u wide and 256 u tall.
func (d dialect) shell() []string {
	return []string{
		d.box("floor", -528, -528, -16, 528, 528, 0),
		d.box("wall", -528, -528, 0, -512, 528, 256), d.box("wall", 512, -528, 0, 528, 528, 256),
		d.box("wall", -512, -528, 0, 512, -512, 256), d.box("wall", -512, 512, 0, 512, 528, 256),
		d.box("roof", -528, -528, 256, 528, 528, 272),
	}
}

// entity takes keys as "name=value,name=value".
func entity(class, keys string, brushes ...string) string {
	text := "{\n"
	for key := range strings.SplitSeq(strings.TrimSuffix("classname="+class+","+keys, ","), ",") {
		name, value, _ := strings.Cut(key, "=")
		text += fmt.Sprintf("\"%s\" \"%s\"\n", name, value)
	}
	return text + strings.Join(brushes, "") + "}\n"
}

func cornerSpawn() string { return entity("info_player_deathmatch", "origin=-480 -480 24,angle=90") }

// hall returns a whole .map file: the shell, a spawn and these entities.
func hall(entities ...string) string {
	return entity("worldspawn", "message=Hall", dialect(standard).shell()...) + cornerSpawn() + strings.Join(entities, "")
}

// hump is a patch that rises from the floor to 32 u at x = 0.
const hump = `{
patchDef2
{
base/floor
( 3 3 0 0 0 )
(
( ( -64 -64 0 0 0 ) ( -64 0 0 0 0.5 ) ( -64 64 0 0 1 ) )
( ( 0 -64 64 0.5 0 ) ( 0 0 64 0.5 0.5 ) ( 0 64 64 0.5 1 ) )
( ( 64 -64 0 1 0 ) ( 64 0 0 1 0.5 ) ( 64 64 0 1 1 ) )
)
}
}
`

// rubble returns boxes that are tipped at random, overlap, and are often slivers.
func rubble(seed uint64, n int, spread float64) string {
	rng := rand.New(rand.NewPCG(seed, 9))
	var brushes []string
	for range n {
		size := randomPoint(rng, physics.Bounds{Min: physics.Vec{8, 8, 8}, Max: physics.Vec{120, 120, 120}})
		if rng.IntN(3) == 0 {
			size[0] = math.Pow(10, -3*rng.Float64())
		}
		at := randomPoint(rng, physics.Bounds{Min: physics.Vec{-spread, -spread, -20}, Max: physics.Vec{spread, spread, 200}})
		turn := physics.AxisAngle(randomPoint(rng, physics.Bounds{}.Grow(1)).Normalize(), math.Pow(10, -6*rng.Float64()))
		move := func(p physics.Vec) physics.Vec { return physics.Rotate(turn, p).Add(at) }
		brushes = append(brushes, sidesText(physics.Vec{}, size, standard("rock"), move))
	}
	return entity("func_detail", "", brushes...)
}

// checkSight holds that along rays from the spawns, a face is drawn wherever a shot would stop.
func checkSight(t *testing.T, m *Map, rays int) {
	t.Helper()
	faces, rng := allFaces(m.Scenery()), rand.New(rand.NewPCG(5, 6))
	for i := range rays {
		eye, direction := m.Spawns[i%len(m.Spawns)].Pos, randomPoint(rng, physics.Bounds{}.Grow(1)).Normalize()
		shot := m.Solid.Trace(eye, physics.MulAdd(eye, 1e4, direction), physics.Hull{}, physics.MaskShot)
		nearest := math.Inf(1)
		for _, f := range faces {
			nearest = min(nearest, f.hit(eye, direction))
		}
		// A shot also stops at an edge that it only brushes, so a face is due only where it would then be in a solid.
		within := physics.MulAdd(shot.End, (physics.Gap+0.02)/math.Abs(shot.Normal.Dot(direction)), direction)
		due := shot.Fraction < 1 && m.Solid.Contents(within, physics.Solid) != 0
		if math.IsInf(nearest, 1) || due && nearest > physics.Distance(eye, within) {
			t.Errorf("from %v along %v, a shot stops at %v but the first face is %v away", eye, direction, shot.End, nearest)
		}
	}
}

// The headings that name a file's game.
const (
	quake1 = "// Game: Quake\n"
	quake2 = "// Game: Quake 2\n"
	quake3 = "// Game: Quake 3\n"
	ours   = "// Game: Hindsight\n"
)

// slab is a block 16 u thick, 128 u wide and 108 u tall, whose west side is at x.
func slab(texture string, x float64) string { return block(texture, x, 0, 0, x+16, 128, 108) }

// wedge is the half of a cube of 256 u, east and north of zero, in which X is greater than Y.
func wedge() string {
	return strings.TrimSuffix(block("trigger", 0, 0, 0, 256, 256, 256), "}\n") + "( 0 0 0 ) ( 1 1 0 ) ( 0 0 1 ) trigger 0 0 0 1 1\n}\n"
}

// holds reports each claim that is false.
func holds(t *testing.T, m *Map, claims map[string]bool) {
	t.Helper()
	for what, ok := range claims {
		if !ok {
			t.Errorf("not so: %s (warnings %q, ignored %q)", what, m.Warnings, m.Ignored)
		}
	}
}
