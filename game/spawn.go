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
	spawnHeight = 9 // u above the spawn point

	respawnDelay  rules.Millis = 1700
	forcedRespawn rules.Millis = 20000
)

func (m *Match) respawnAfter(s *Seat, wait rules.Millis) {
	waits := s.Spectating() || s.out && !m.mode().admits(m) || m.paused || m.status.Phase == rules.Intermission
	if s.Health <= 0 && !waits && m.now-s.diedAt >= wait {
		m.spawn(s)
		s.respawned = true
	}
}

// spawnAll gives everyone a fresh start.
func (m *Match) spawnAll() {
	for _, s := range m.Seats {
		m.cancelMissiles(s)
		s.joinTeam(m.teamFor(s))
		m.spawn(s)
	}
}

func (m *Match) spawn(s *Seat) {
	point, arms := m.pickSpawn(s), m.mode().arms()
	s.respawned, s.streak, s.out = false, 0, !s.Spectating() && !s.Dummy && !m.mode().admits(m)
	if s.life++; s.life == s.Player.Life {
		s.life++
	}
	s.Health, s.Armour, s.featherEnds, s.nextDecay = arms.health, arms.armour, 0, m.now+decayPeriod
	w := Warp{
		Kind:   WarpSpawn,
		Pos:    physics.MulAdd(point.Pos, spawnHeight, m.Map.PullAt(point.Pos).Up),
		Facing: point.Yaw,
		Life:   s.life,
		Gun:    m.loadout(),
	}
	if s.Watching() {
		s.Health, s.Armour, w.Mode, w.Gun = 0, 0, physics.Spectator, Gun{}
	} else if m.status.Phase == rules.Intermission || m.paused {
		w.Mode = physics.Frozen
	}
	s.warp(w)
	m.greet(s, point.Pos)
}

func (m *Match) loadout() Gun {
	g := Gun{Seed: m.random.Uint32()}
	arm := func(w rules.Weapon, ammo int16) { g.Weapon, g.Next, g.Owned, g.Ammo[w] = w, w, g.Owned.With(w), ammo }
	if m.status.Instagib {
		arm(rules.Rail, rules.Endless)
		return g
	}
	for w, ammo := range m.mode().arms().ammo {
		if ammo != 0 {
			arm(rules.Weapon(w), ammo)
		}
	}
	if g.Owned.Has(rules.Rocket) {
		g.Weapon, g.Next = rules.Rocket, rules.Rocket
	}
	return g
}

// pickSpawn draws from the half of the spawn points that is furthest from the player's enemies. Always taking the
// furthest would let them wait there.
func (m *Match) pickSpawn(s *Seat) maps.Spawn {
	room := func(point maps.Spawn) float64 {
		nearest := math.Inf(1)
		for _, other := range m.Seats {
			// A teammate counts only when standing in the way.
			dist := physics.Distance(point.Pos, other.heading())
			if other != s && other.Health > 0 && (dist < crowdedSpawn || !s.Team.Allied(other.Team)) {
				nearest = min(nearest, dist)
			}
		}
		return nearest
	}
	type choice struct {
		maps.Spawn
		room float64
	}
	var points []choice
	for _, point := range m.mode().spawnPoints(m, s) {
		points = append(points, choice{point, room(point)})
	}
	m.random.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	slices.SortStableFunc(points, func(a, b choice) int { return cmp.Compare(b.room, a.room) })
	count := (len(points) + 1) / 2
	for count > 1 && points[count-1].room < crowdedSpawn {
		count--
	}
	return points[m.random.IntN(count)].Spawn
}

// crowdedSpawn is the distance in u within which a player makes a spawn point a last resort.
const crowdedSpawn = 96

// heading returns where the player is, or is about to spawn.
func (s *Seat) heading() physics.Vec {
	for _, w := range s.Warps {
		if w.Kind == WarpSpawn {
			return w.Pos
		}
	}
	return s.Player.Pos
}
