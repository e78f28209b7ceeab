package maps

import (
	"slices"
	"strings"
	"testing"

	"hindsight/physics"
)

func standingAt(x, y, yaw float64) Spawn {
	return Spawn{Pos: physics.Vec{x, y, 24 + physics.Gap}, Yaw: physics.AngleOf(yaw)}
}

func checkTeamSpawns(t *testing.T, got []TeamSpawn, want ...TeamSpawn) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(g, w TeamSpawn) bool {
		near := physics.Distance(g.Pos, w.Pos) < 1e-6
		g.Pos = w.Pos
		return near && g == w
	}) {
		t.Errorf("team spawns %v, want %v", got, want)
	}
}

// checkFlags holds that the red flag stands where the map's first item does, and the blue one where its second does.
func checkFlags(t *testing.T, m *Map) {
	t.Helper()
	if want := []Flag{{RedSide, m.Items[0].Pos}, {BlueSide, m.Items[1].Pos}}; !slices.Equal(m.Flags, want) || len(m.Items) != 2 {
		t.Errorf("flags %v, want %v; items %v", m.Flags, want, m.Items)
	}
}

func TestExtrasGiveFlagsAndTeamSpawns(t *testing.T) {
	m := mustParse(t, smallRoom+`[[item]]
kind = "quad"
at = [-100, 0, 50]
mirror = "x"
# /// extras
# flag = [{ side = "blue", at = [100, 0, 50] }, { side = "Red", at = [-100, 0, 50] }]
# ///
# A plain comment.
  #/// EXTRAS
# team_spawn = [ # a comment in the extras

#   { side = "red", at = [-50, 0, 9], yaw = 10, mirror = "y" },
#   { side = "blue", at = [50, 60, 0], yaw = 170, when = "first", mirror = "y" },
#   { side = "blue", at = [50, 60, 0], when = "later" },
# ]
# ///`)
	checkFlags(t, m)
	checkTeamSpawns(t, m.TeamSpawns,
		TeamSpawn{standingAt(-50, 0, 10), RedSide, true, true}, TeamSpawn{standingAt(50, 60, 170), BlueSide, true, false},
		TeamSpawn{standingAt(50, -60, -170), BlueSide, true, false}, TeamSpawn{standingAt(50, 60, 0), BlueSide, false, true})
	if len(m.Spawns) != 1 {
		t.Errorf("spawns %v", m.Spawns)
	}
}

func TestQuake3TeamClassesAreRead(t *testing.T) {
	m := mustParse(t, hall(
		entity("ammo_slugs", "origin=-100 0 50"), entity("ammo_slugs", "origin=100 0 90,spawnflags=1"),
		entity("team_CTF_blueflag", "origin=0 0 50,gametype=oneflag"), entity("team_CTF_blueflag", "origin=100 0 90,spawnflags=1"),
		entity("team_CTF_redflag", "origin=-100 0 50,notfree=1"),
		entity("team_CTF_redplayer", "origin=-50 0 30,angle=10"), entity("team_CTF_redspawn", "origin=-50 64 30,gametype=ctf"),
		entity("team_CTF_blueplayer", "origin=50 0 30"), entity("team_CTF_bluespawn", "origin=50 64 30,angle=180"),
		entity("team_CTF_bluespawn", "origin=50 128 30,notteam=1,notfree=1")))
	checkFlags(t, m)
	checkTeamSpawns(t, m.TeamSpawns,
		TeamSpawn{standingAt(-50, 0, 10), RedSide, true, false}, TeamSpawn{standingAt(-50, 64, 0), RedSide, false, true},
		TeamSpawn{standingAt(50, 0, 0), BlueSide, true, false}, TeamSpawn{standingAt(50, 64, 180), BlueSide, false, true})
	if len(m.Spawns) != 1 || len(m.Ignored)+len(m.Warnings) > 0 {
		t.Errorf("spawns %v, ignored %v, warnings %v", m.Spawns, m.Ignored, m.Warnings)
	}
}

func TestBadTeamEntitiesGetOneWarningEach(t *testing.T) {
	red := entity("team_CTF_redflag", "origin=0 0 50")
	m := mustParse(t, entity("worldspawn", "", dialect(standard).shell()...)+red+red+
		entity("team_CTF_redspawn", "origin=0 64 30")+entity("team_CTF_redspawn", "origin=here"))
	want := []string{"its origin must be three numbers", "the map has a red flag already", "the other side has none"}
	if !slices.EqualFunc(m.Warnings, want, strings.Contains) || len(m.Flags) > 0 || len(m.Spawns) != 1 || len(m.TeamSpawns) != 1 {
		t.Errorf("warnings %q, flags %v, spawns %v and %v", m.Warnings, m.Flags, m.Spawns, m.TeamSpawns)
	}
}
