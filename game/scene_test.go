package game

import (
	"testing"

	"hindsight/game/rules"
	"hindsight/physics"
)

// posed sets a scene between snapshots at 1000 and 1050, or past the first alone.
func posed(t *testing.T, at rules.Millis, bodies ...Body) *Pose {
	var snapshots []*Snapshot
	for i := range bodies {
		snapshots = append(snapshots, &Snapshot{ID: SnapshotID(1 + i), Time: rules.Millis(1000 + 50*i), Gravity: 800, Bodies: bodies[i : i+1]})
	}
	scene := Scene{Map: hallMap(t)}
	scene.Set(snapshots[0], snapshots[len(bodies)-1], at)
	return scene.Find(0)
}

func TestAPoseIsBlendedByTimeAndTurnsTheShortWay(t *testing.T) {
	a, b := bodyAt(976, 1875, 264), bodyAt(966, 1868, 264)
	a.Aim[0], b.Aim[0] = int16(physics.AngleOf(170)/aimGrid), int16(physics.AngleOf(-170)/aimGrid)
	for at, want := range map[rules.Millis]physics.Vec{900: a.origin(), 1010: {974, 1873.6, 264}, 1050: b.origin(), 1100: b.origin()} {
		near(t, "the error", physics.Distance(posed(t, at, a, b).Pos, want), 0, 1e-9)
	}
	near(t, "the yaw", posed(t, 1010, a, b).Aim.Yaw.Degrees(), 174, 0.7)
}

func TestNobodySlidesAcrossATeleportASpawnOrALeaving(t *testing.T) {
	here, teleported, respawned := bodyAt(0, 0, standing), bodyAt(800, 0, standing), bodyAt(800, 0, standing)
	teleported.Teleports, respawned.Life = 1, 1
	for _, next := range []Body{teleported, respawned, {}} {
		equal(t, "the place", posed(t, 1049, here, next).Pos, here.origin())
	}
	equal(t, "one who has yet to come", posed(t, 1049, Body{}, here), nil)
}

func TestExtrapolationIsShortAndKeepsToTheWorld(t *testing.T) {
	for _, c := range []struct {
		name       string
		from, want physics.Vec
		at         rules.Millis
	}{
		{"running", physics.Vec{0, 0, standing}, physics.Vec{40, 20, standing}, 1100},
		{"held after 250 ms", physics.Vec{0, 0, standing}, physics.Vec{100, 50, standing}, 5000},
		{"sliding along a wall", physics.Vec{950, 0, standing}, physics.Vec{984.875, 50, standing}, 1250},
		{"falling", physics.Vec{0, 0, 100}, physics.Vec{100, 50, 75}, 1250},
		{"landing", physics.Vec{0, 0, 30}, physics.Vec{100, 50, standing}, 1250},
	} {
		b := Publish(&physics.State{Pos: c.from, Vel: physics.Vec{400, 200, 0}, Body: physics.Quat{W: 1}}, physics.Aim{})
		if c.from[2] == standing {
			b.Flags |= OnGround
		}
		near(t, c.name+": the error", physics.Distance(posed(t, c.at, b).Pos, c.want), 0, 1e-6)
	}
}

func TestALivingBodyBlocksUnlessPlayersWalkThrough(t *testing.T) {
	for _, c := range []struct {
		flags           BodyFlags
		through, blocks bool
	}{{Present, false, true}, {Present, true, false}, {Present | Dead, false, false}} {
		other := bodyAt(100, 0, standing)
		other.Flags = c.flags
		s := newSolo(t, rules.Rail, other)
		s.Tuning.WalkThrough = c.through
		s.until(Command{Forward: runAxis}, func() bool { return s.Clock > 1000 })
		equal(t, "blocked", s.Pos[0] < 70, c.blocks)
	}
}

func TestPlayersInOnePlaceArePushedApart(t *testing.T) {
	s := newSolo(t, rules.Rail, bodyAt(0, 0, standing))
	took := s.until(Command{}, func() bool { return s.Pos[0] < -30 })
	near(t, "the ms that it takes", float64(took), 500, 300)
}

// origin returns the body's position in u.
func (b *Body) origin() physics.Vec {
	return physics.Vec{float64(b.Pos[0]) / PosGrid, float64(b.Pos[1]) / PosGrid, float64(b.Pos[2]) / PosGrid}
}
