package game

import (
	"cmp"
	"math"
	"slices"

	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

const (
	spawnHealth = 125
	spawnHeight = 9 // u above the spawn point

	respawnDelay  rules.Millis = 1700
	forcedRespawn rules.Millis = 20000
)

func (m *Match) respawnAfter(s *Seat, wait rules.Millis) {
	if s.Health <= 0 && m.now-s.diedAt >= wait {
		m.spawn(s)
	}
}

func (m *Match) spawn(s *Seat) {
	point := m.pickSpawn(s)
	if s.life++; s.life == s.Player.Life {
		s.life++
	}
	s.Vitals, s.nextDecay = Vitals{Health: spawnHealth}, m.now+decayPeriod
	s.warp(Warp{Kind: WarpSpawn, Pos: point.Pos.Add(physics.Vec{0, 0, spawnHeight}), Facing: point.Yaw, Life: s.life, Gun: m.loadout()})
}

func (m *Match) loadout() Gun {
	g := Gun{Weapon: rules.Rail, Next: rules.Rail, Seed: m.random.Uint32()}
	g.Owned, g.Ammo[rules.Rail] = g.Owned.With(rules.Rail), rules.Endless
	if !m.vars.Instagib {
		g.Owned, g.Ammo[rules.Rocket] = g.Owned.With(rules.Rocket), rules.Endless
	}
	return g
}

// pickSpawn draws from the half of the spawn points that is furthest from the
// other players. Always taking the furthest would let them wait there.
func (m *Match) pickSpawn(s *Seat) maps.Spawn {
	room := func(point maps.Spawn) float64 {
		nearest := math.Inf(1)
		for _, other := range m.Seats {
			if other != s && other.Health > 0 {
				nearest = min(nearest, physics.Distance(point.Pos, other.heading()))
			}
		}
		return nearest
	}
	points := slices.Clone(m.Map.Spawns)
	m.random.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	slices.SortStableFunc(points, func(a, b maps.Spawn) int { return cmp.Compare(room(b), room(a)) })
	count := (len(points) + 1) / 2
	for count > 1 && room(points[count-1]) < crowdedSpawn {
		count--
	}
	return points[m.random.IntN(count)]
}

// crowdedSpawn is the distance in u within which a player makes a spawn point a last resort.
const crowdedSpawn = 96

// heading returns where he is, or is about to spawn.
func (s *Seat) heading() physics.Vec {
	for _, w := range s.Warps {
		if w.Kind == WarpSpawn {
			return w.Pos
		}
	}
	return s.Player.Pos
}

// Teleport moves a player.
func (s *Seat) Teleport(to physics.Vec, facing physics.Angle) {
	s.warp(Warp{Kind: WarpTeleport, Pos: to, Facing: facing})
}
