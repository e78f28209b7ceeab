package game

import (
	"errors"

	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// machine is the server's record of a mover. Movers run in the present, whatever the players' lag.
type machine struct {
	MoverState
	held rules.Millis // it stays open until then
}

// lookMargin is added to a player's lag when a door looks ahead, to cover the time that the door takes to open.
const lookMargin rules.Millis = 100

func (m *Match) advanceMovers() {
	for i := range m.machines {
		mover, state := &m.Map.Movers[i], &m.machines[i]
		if mover.Restless() {
			continue
		}
		for _, s := range m.Seats {
			if s.Alive() && m.setsOff(s, i) {
				m.setOff(i)
			}
		}
		if state.Opening && m.now >= state.held {
			m.turn(i, false)
		}
	}
}

// setsOff tells whether a player triggers mover i. The client sees a door later than the server moves it, by the
// player's lag, so the door looks that far ahead along the player's path.
func (m *Match) setsOff(s *Seat, i int) bool {
	mover, p := &m.Map.Movers[i], &s.Player
	if mover.Kind == maps.Lift {
		// A rider who has seen a lift reach the top no longer holds it there, or nobody could ride it down.
		return int(p.Ride.Mover) == i+1 && p.Ride.Phase < mover.Stroke && (p.Ride.Phase == 0 || m.machines[i].Opening)
	}
	if mover.Trigger == (physics.Bounds{}) {
		return false
	}
	hull, ahead := p.Hull().Bounds(), p.Pos
	if mover.Kind == maps.Door {
		ahead = physics.MulAdd(p.Pos, (m.now - p.Anchor.At + lookMargin).Seconds(), p.Vel)
	}
	return swept(p.Pos, p.Pos, hull, mover.Trigger) || swept(p.Pos, ahead, hull, mover.Trigger)
}

// setOff opens a mover, and those that start with it.
func (m *Match) setOff(i int) {
	m.open(i)
	for _, other := range m.Map.Movers[i].Opens {
		m.open(other)
	}
}

// open sends a mover to the end of its stroke, and holds it there for its wait.
func (m *Match) open(i int) {
	mover, state := &m.Map.Movers[i], &m.machines[i]
	if !state.Opening && mover.Kind == maps.Door {
		m.Happened[rules.Doors]++
	}
	m.turn(i, true)
	state.held = m.now + rules.Millis(mover.Stroke-state.phase(mover, m.now)+mover.Wait)
}

func (m *Match) turn(i int, opening bool) {
	if state := &m.machines[i]; state.Opening != opening {
		state.MoverState = MoverState{Start: m.now, From: int32(state.phase(&m.Map.Movers[i], m.now)), Opening: opening}
	}
}

// unblock turns back a mover that a player has blocked while it went one way.
func (m *Match) unblock(i int, wasOpening bool) {
	switch mover := &m.Map.Movers[i]; {
	case mover.Crushes || mover.Restless():
	case wasOpening:
		m.turn(i, false)
	default:
		m.open(i)
	}
}

// AddBlock puts a solid, invisible box in the world.
func (m *Match) AddBlock(b Block) error {
	for i := range m.blocks {
		if m.blocks[i] == (Block{}) {
			m.blocks[i] = b
			return nil
		}
	}
	return errors.New("there are too many blocks")
}

// ClearBlocks removes all blocks.
func (m *Match) ClearBlocks() { m.blocks = [maxBlocks]Block{} }
