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
	// Timeline is the past that projectiles fly through. With none, they meet only the players of the newest frame.
	Timeline Timeline
	// Hold, if set, is offered each blow before it lands. If it returns true, it must Land that blow later.
	Hold func(Blow) bool
	// Loading is how many players are still loading the map. The match does not start without them.
	Loading int

	vars     *config.Server
	random   *rand.Rand
	now      rules.Millis
	status   rules.Status
	present  *Scene
	missiles []projectile
	stock    stock
	machines []machine
	rearms   []rules.Millis // for each trigger that is a switch, when it works again
	blocks   [maxBlocks]Block
	outcome  Outcome
	blow     Blow

	flagsDue    [2]rules.Millis // when each dropped flag goes home
	paused      bool
	resumes     rules.Millis
	mostReadyAt rules.Millis // since when more than half of the people have been ready, or 0
}

// NewMatch starts a match. It reads vars as it goes.
func NewMatch(world *maps.Map, vars *config.Server, seed uint64, now rules.Millis) *Match {
	m := &Match{Map: world, vars: vars, random: rand.New(rand.NewPCG(seed, 0)), now: now, present: &Scene{Map: world}}
	m.machines = make([]machine, len(world.Movers))
	m.Restart()
	return m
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

// Join puts a player in a free slot, and spawns that player. Grace is the seat's first Grace.
func (m *Match) Join(id rules.PlayerID, standing Standing, grace rules.Millis) *Seat {
	// The count of lives starts at an arbitrary value, so that a shot at the slot's last holder does not hurt the new one.
	s := &Seat{ID: id, Player: NewPlayer(), Standing: standing, Grace: grace, life: Life(m.random.IntN(lifeStarts))}
	s.tuning = s.Player.Tuning
	i, _ := m.seatIndex(id)
	m.Seats = slices.Insert(m.Seats, i, s)
	m.tune(s, tuningOf(m.vars)) // a truce waits for the next frame, when NoVectors has been set
	s.Team = rules.Spectators
	s.Team = m.teamFor(s)
	m.spawn(s)
	return s
}

const lifeStarts = 255

// Leave frees a seat. Its projectiles vanish.
func (m *Match) Leave(s *Seat) {
	m.mode().removed(m, s, nil)
	m.Seats = slices.DeleteFunc(m.Seats, func(other *Seat) bool { return other == s })
	m.cancelMissiles(s)
}

// Describe fills in the match's part of a snapshot.
func (m *Match) Describe(s *Snapshot) {
	s.Gravity, s.Capsules, s.Status = int16(m.vars.Gravity), m.vars.HitShape == config.HitCapsule, m.status
	s.Items, s.Drops = append(s.Items[:0], m.stock.counts...), m.stock.drops
	s.Movers, s.Blocks = s.Movers[:0], m.blocks
	for _, machine := range m.machines {
		s.Movers = append(s.Movers, machine.MoverState)
	}
}

// Advance moves the match to the time of a new frame, whose published players
// are in present. The match keeps present until the next call.
func (m *Match) Advance(present *Scene) {
	passed := present.View.At - m.now
	m.now, m.present = present.View.At, present
	if m.paused {
		m.standStill(passed)
	}
	m.flyMissiles()
	m.advanceItems()
	m.advanceMovers()
	m.advancePhase(passed)
	tuning := m.tuning()
	for _, s := range m.Seats {
		m.tune(s, tuning)
		m.assignTeam(s)
		m.decay(s)
		m.respawnAfter(s, respawnDelay+forcedRespawn)
	}
}

// tuning returns the tuning of a player who has no settings of their own.
func (m *Match) tuning() Tuning {
	t := tuningOf(m.vars)
	t.Truce = m.paused || m.status.Round.Stage == rules.Arming
	return t
}

func (m *Match) tune(s *Seat, t Tuning) {
	if s.personalise(&t, m.now); t != s.tuning {
		s.tuning = t
		s.warp(Warp{Kind: WarpTune, Tuning: t})
	}
}
