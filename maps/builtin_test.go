package maps

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"hindsight/maps/internal/level"
	"hindsight/physics"
)

const (
	stepUp = 17 // u that a foothold may rise by a step
	jumpUp = 43 // and by a jump
)

func eachBuiltin(t *testing.T, test func(*testing.T, *Map)) {
	for _, name := range Builtin() {
		t.Run(name, func(t *testing.T) { test(t, mustLoad(t, name)) })
	}
}

// eachUpright leaves out the maps with gravity volumes, which running_test.go explores.
func eachUpright(t *testing.T, test func(*testing.T, *Map)) {
	for _, name := range Builtin() {
		if m := mustLoad(t, name); len(m.Gravities) == 0 {
			t.Run(name, func(t *testing.T) { test(t, m) })
		}
	}
}

func TestEverySpawnAndItemIsReachedWithoutAJump(t *testing.T) {
	eachUpright(t, func(t *testing.T, m *Map) {
		reached := routesFrom(m, footholdAt(m.Spawns[0].Pos), stepUp)
		for _, s := range m.Spawns {
			if !reached.near(s.Pos) {
				t.Errorf("no route leads to the spawn at %v", s.Pos)
			}
		}
		for _, s := range m.TeamSpawns {
			if !reached.near(s.Pos) {
				t.Errorf("no route leads to the team spawn at %v", s.Pos)
			}
		}
		for _, flag := range m.Flags {
			if !reached.near(flag.Origin) {
				t.Errorf("no route leads to the flag at %v", flag.Origin)
			}
		}
		for _, item := range m.Items {
			if !reached.near(item.Pos) {
				t.Errorf("no route leads to the %v at %v", item.Kind, item.Pos)
			}
		}
	})
}

func (r routes) near(pos physics.Vec) bool {
	f := footholdAt(pos)
	for dz := -24; dz <= 24; dz++ {
		if _, ok := r[foothold{f.x, f.y, f.z + dz}]; ok {
			return true
		}
	}
	return false
}

func TestNoBuiltInMapHasATrap(t *testing.T) {
	eachUpright(t, func(t *testing.T, m *Map) {
		start := footholdAt(m.Spawns[0].Pos)
		sources := routesFrom(m, start, jumpUp)
		for queue := []foothold{start}; len(queue) > 0; queue = queue[1:] {
			queue = append(queue, sources[queue[0]]...)
			delete(sources, queue[0])
		}
		for f := range sources {
			t.Fatalf("no way back from %d places, such as %v", len(sources), f.pos())
		}
	})
}

// approaches returns the middle of a pad, and the corners and edges where a player first touches it.
func approaches(m *Map, pad Trigger) (starts []physics.Vec) {
	reach := pad.Box.Grow(14)
	for _, x := range []float64{reach.Min[0], reach.Centre()[0], reach.Max[0]} {
		for _, y := range []float64{reach.Min[1], reach.Centre()[1], reach.Max[1]} {
			pos, problem := m.drawn.level.Settle(physics.Vec{x, y, pad.Box.Min[2]}, level.PlayerFigure())
			if problem == "" && pad.Box.Overlaps(standing().Box.Shift(pos)) {
				starts = append(starts, pos)
			}
		}
	}
	return starts
}

func TestEveryPadThrowsClearOntoSafeFloor(t *testing.T) {
	eachUpright(t, func(t *testing.T, m *Map) {
		for _, pad := range m.Triggers {
			if pad.Kind != Pad {
				continue
			}
			starts := approaches(m, pad)
			if len(starts) < 4 {
				t.Errorf("the pad at %v can be entered at only %v", pad.Box.Centre(), starts)
			}
			for _, from := range starts {
				if problem := mishap(m, throw(m, pad, from)); problem != "" {
					t.Errorf("thrown from %.0f, a player %s", from, problem)
				}
			}
		}
	})
}

func mishap(m *Map, f flight) string {
	rest := slide(m, f.end)
	cushioned := f.landing.GroundSurface&physics.Harmless != 0
	switch {
	case f.bumped:
		return "hits something"
	case !f.landing.Landed || harmful(m, f.end.Pos):
		return "finds no safe floor"
	case !cushioned && physics.FallDamage(f.landing.ImpactSpeed, false, 0) > 0:
		return "is hurt by the landing"
	case harmful(m, rest) || math.Abs(rest[2]-f.end.Pos[2]) > stepUp:
		return "slides off the floor"
	case m.touches(standing().Box.Shift(f.end.Pos), Pad) || m.touches(standing().Box.Shift(rest), Pad):
		return "lands on another pad"
	}
	return ""
}

func TestPlayersAppearOnSafeFloorClearOfTriggers(t *testing.T) {
	eachUpright(t, func(t *testing.T, m *Map) {
		var arrivals []physics.State
		for _, s := range m.Spawns {
			arrivals = append(arrivals, physics.State{Pos: s.Pos})
		}
		for _, s := range m.TeamSpawns {
			arrivals = append(arrivals, physics.State{Pos: s.Pos})
		}
		for _, d := range m.Dummies {
			arrivals = append(arrivals, physics.State{Pos: d.Pos})
		}
		for _, gate := range m.Triggers {
			if gate.Kind == Teleporter {
				ahead, _, _ := physics.Aim{Yaw: gate.Yaw}.Axes(physics.Quat{W: 1})
				arrivals = append(arrivals, physics.State{
					Pos: gate.Target, Vel: physics.Scale(ahead, 400), Timer: 160, TimerKind: physics.TimerKnockback,
				})
			}
		}
		for _, s := range arrivals {
			rest := slide(m, s)
			path := standing().Box.Shift(s.Pos).Union(standing().Box.Shift(rest))
			if m.Solid.Trace(s.Pos, rest, standing(), physics.MaskPlayer).StartSolid || harmful(m, rest) ||
				math.Abs(rest[2]-s.Pos[2]) > stepUp || m.touches(path, Pad) || m.touches(path, Teleporter) {
				t.Errorf("one who appears at %v ends up at %v", s.Pos, rest)
			}
		}
	})
}

func TestItemsLieInFreeSpaceApartFromEachOther(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, m *Map) {
		for i, item := range m.Items {
			box := level.ItemHull(m.PullAt(item.Pos).Up).Bounds().Shift(item.Pos)
			crowds := func(o Item) bool { return box.Grow(15).Contains(o.Pos) }
			if m.Solid.Trace(item.Pos, item.Pos, level.ItemHull(m.PullAt(item.Pos).Up), physics.MaskPlayer).StartSolid ||
				slices.ContainsFunc(m.Items[:i], crowds) || m.touches(box, Pad) || m.touches(box, Teleporter) {
				t.Errorf("the %v at %v has no room", item.Kind, item.Pos)
			}
		}
	})
}

func TestEveryWeaponInAMapHasAmmunitionThere(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, m *Map) {
		has := func(kind ItemKind) bool {
			return slices.ContainsFunc(m.Items, func(item Item) bool { return item.Kind == kind })
		}
		for weapon := Machinegun; weapon <= PlasmaGun; weapon++ {
			// Everyone starts with the machinegun.
			if ammo := weapon - Machinegun + Bullets; has(ammo) != (has(weapon) || weapon == Machinegun) {
				t.Errorf("%v and %v do not go together", weapon, ammo)
			}
		}
	})
}

func TestTheArenaHasSpawnsForEightOnTwoLevels(t *testing.T) {
	m := mustLoad(t, Default)
	upstairs := func(s Spawn) bool { return s.Pos[2] > 128 }
	if len(m.Spawns) < 8 || !slices.ContainsFunc(m.Spawns, upstairs) || upstairs(m.Spawns[len(m.Spawns)-1]) {
		t.Errorf("spawns %v", m.Spawns)
	}
}

func TestTheCitadelIsTheSameForBothSides(t *testing.T) {
	m := mustLoad(t, "citadel")
	mirrored := func(p physics.Vec) physics.Vec { return physics.Vec{-p[0], p[1], p[2]} }
	twins := func(a, b physics.Vec) bool { return physics.Distance(a, mirrored(b)) < 1e-6 }
	if len(m.Flags) != 2 || !twins(m.Flags[0].Origin, m.Flags[1].Origin) || len(m.TeamSpawns) < 16 {
		t.Fatalf("flags %v, and %d team spawns", m.Flags, len(m.TeamSpawns))
	}
	for _, s := range m.TeamSpawns {
		if (s.Side == RedSide) != (s.Pos[0] < 0) || !slices.ContainsFunc(m.TeamSpawns, func(o TeamSpawn) bool {
			turned := math.Abs(math.Sin(o.Yaw.Radians())-math.Sin(s.Yaw.Radians())) + math.Abs(math.Cos(o.Yaw.Radians())+math.Cos(s.Yaw.Radians()))
			return twins(s.Pos, o.Pos) && turned < 1e-3 && o.First == s.First && o.Later == s.Later
		}) {
			t.Errorf("the team spawn %v has no twin, or is in the wrong half", s)
		}
	}
	for _, item := range m.Items {
		if !slices.ContainsFunc(m.Items, func(o Item) bool { return o.Kind == item.Kind && twins(item.Pos, o.Pos) }) {
			t.Errorf("the %v at %v has no twin", item.Kind, item.Pos)
		}
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 2000 {
		from, to := m.Items[i%len(m.Items)].Pos, randomPoint(rng, m.Bounds)
		end := m.Solid.Trace(from, to, physics.Hull{}, physics.MaskPlayer).End
		if !twins(end, m.Solid.Trace(mirrored(from), mirrored(to), physics.Hull{}, physics.MaskPlayer).End) {
			t.Fatalf("the walls differ at %v", end)
		}
	}
}
