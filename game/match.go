package game

import (
	"math/rand/v2"
	"slices"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
)

// Match is the server's side of a game on one map.
type Match struct {
	Map *maps.Map
	// Seats holds the players in order of ID.
	Seats []*Seat
	// Events and Flights collect what happened, until the caller empties them.
	Events   []rules.Event
	Flights  []Flight
	Happened rules.Counts

	vars     *config.Server
	random   *rand.Rand
	now      rules.Millis
	present  *Scene
	missiles []Flight
	outcome  Outcome
}

// Seat is a player in a match.
type Seat struct {
	ID     rules.PlayerID
	Player Player
	Vitals
	Frags, Deaths int

	// Warps are those that have not reached his commands yet.
	Warps []Warp
	// Grace is how much command time he gets to acknowledge a new warp.
	Grace rules.Millis

	life      Life
	diedAt    rules.Millis
	nextDecay rules.Millis
	lastWarp  Warp
	tuning    Tuning
}

// Vitals are what a player knows of himself only from the server.
type Vitals struct{ Health, Armour int }

// Alive tells whether he can shoot and be shot. Death counts at once, and a
// spawn only when it has reached his commands.
func (s *Seat) Alive() bool { return s.Lives(s.Player.Life) }

// Lives tells whether life is his present one, and has not ended.
func (s *Seat) Lives(life Life) bool { return s.Health > 0 && life == s.life }

// NewMatch starts a match. It reads vars as it goes.
func NewMatch(m *maps.Map, vars *config.Server, seed uint64, now rules.Millis) *Match {
	return &Match{Map: m, vars: vars, random: rand.New(rand.NewPCG(seed, 0)), now: now, present: &Scene{Map: m}}
}

// Seat returns player id's seat, or nil.
func (m *Match) Seat(id rules.PlayerID) *Seat {
	if i, found := m.seatIndex(id); found {
		return m.Seats[i]
	}
	return nil
}

func (m *Match) seatIndex(id rules.PlayerID) (int, bool) {
	return slices.BinarySearchFunc(m.Seats, id, func(s *Seat, id rules.PlayerID) int { return int(s.ID - id) })
}

// Join seats a player in a free slot, and spawns him. Grace is the seat's first Grace.
func (m *Match) Join(id rules.PlayerID, grace rules.Millis) *Seat {
	// Lives start anywhere, so that a shot at the slot's last holder does not hurt the new one.
	s := &Seat{ID: id, Player: NewPlayer(), Grace: grace, tuning: DefaultTuning(), life: Life(m.random.IntN(lifeStarts))}
	i, _ := m.seatIndex(id)
	m.Seats = slices.Insert(m.Seats, i, s)
	m.tune(s, tuningOf(m.vars))
	m.spawn(s)
	return s
}

const lifeStarts = 255

// Leave frees a seat. Its projectiles vanish.
func (m *Match) Leave(s *Seat) {
	m.Seats = slices.DeleteFunc(m.Seats, func(other *Seat) bool { return other == s })
	m.missiles = slices.DeleteFunc(m.missiles, func(f Flight) bool {
		if f.Owner == s.ID {
			m.cancel(f.Owner, f.Shot)
		}
		return f.Owner == s.ID
	})
}

// Run runs a seat's command in the scene that its view names. The outcome is
// valid until the next call. A hitscan shot in it is still to be judged.
func (m *Match) Run(s *Seat, c *Command, scene *Scene) *Outcome {
	out := &m.outcome
	s.Player.Step(s.ID, c, s.Warps, scene, out)
	s.Warps = slices.DeleteFunc(s.Warps, func(w Warp) bool { return !w.ID.After(s.Player.Warp) })
	m.Happened.Add(out.Happened)
	if !s.Alive() {
		if out.Fired && !out.Shot.Weapon.Hitscan() {
			m.cancel(s.ID, out.Shot.Number)
		}
		if c.Attack && s.Player.Dead() {
			m.respawnAfter(s, respawnDelay)
		}
		return out
	}
	for _, e := range out.Events {
		// The blast of his own copy is his alone; the others see the server's projectile.
		if e.Kind != rules.EventExplosion {
			m.Events = append(m.Events, e)
		}
	}
	if out.Fired && !out.Shot.Weapon.Hitscan() {
		m.launch(&out.Shot)
	}
	m.harmSelf(s, out.Harm)
	return out
}

// Advance moves the match to the time of a new frame, whose published players
// are in present. The match keeps present until the next call.
func (m *Match) Advance(present *Scene) {
	m.now, m.present = present.View.At, present
	m.flyMissiles()
	tuning := tuningOf(m.vars)
	for _, s := range m.Seats {
		m.tune(s, tuning)
		m.decay(s)
		m.respawnAfter(s, respawnDelay+forcedRespawn)
	}
}

func (m *Match) tune(s *Seat, t Tuning) {
	if t != s.tuning {
		s.tuning = t
		s.warp(Warp{Kind: WarpTune, Tuning: t})
	}
}

func (s *Seat) warp(w Warp) {
	w.ID = s.lastWarp.ID + 1
	w.Deadline = max(s.lastWarp.Deadline, s.Player.Clock+s.Grace)
	s.lastWarp = w
	s.Warps = append(s.Warps, w)
}
