package game

import (
	"hindsight/game/rules"
	"hindsight/physics"
)

// A pause freezes each player by a warp, so it is predicted like any other, and the player keeps its velocity.
// The server's clock runs on, so in each frame every time that the match waits for is put off by as much.

// resumeTime is the countdown at the end of a pause. It is longer than a grenade's fuse, so no predicted copy outlasts a pause.
const resumeTime rules.Millis = 3000

// Paused tells whether the match stands still, and when it goes on. That is 0 until Resume is called.
func (m *Match) Paused() (paused bool, resumes rules.Millis) { return m.paused, m.resumes }

// Pause stops the players, the clock and the items' timers. Projectiles in flight vanish. A match that is over cannot be paused.
func (m *Match) Pause() {
	if m.status.Phase == rules.Intermission {
		return
	}
	if !m.paused {
		m.setModes(physics.Frozen)
	}
	m.paused, m.resumes = true, 0
}

// Resume ends a pause, after a countdown.
func (m *Match) Resume() {
	if m.paused && m.resumes == 0 {
		m.resumes = m.now + resumeTime
	}
}

func (m *Match) setModes(mode physics.Mode) {
	for _, s := range m.Seats {
		if s.Health > 0 {
			s.warp(Warp{Kind: WarpMode, Mode: mode})
		}
	}
}

// standStill is a frame of a pause.
func (m *Match) standStill(passed rules.Millis) {
	st := &m.status
	putOff(passed, &st.Ends, &st.Round.Began, &st.Round.Ends, &m.flagsDue[0], &m.flagsDue[1], &m.mostReadyAt)
	st.Began += passed
	for i := range m.stock.due {
		putOff(passed, &m.stock.due[i])
	}
	for i := range m.rearms {
		putOff(passed, &m.rearms[i])
	}
	for _, s := range m.Seats {
		putOff(passed, &s.diedAt, &s.nextDecay, &s.featherEnds)
		m.cancelMissiles(s)
	}
	if m.resumes != 0 && m.now >= m.resumes {
		m.paused, m.resumes = false, 0
		m.setModes(physics.Normal)
	}
}

// putOff delays those of the times that are set.
func putOff(by rules.Millis, times ...*rules.Millis) {
	for _, t := range times {
		if *t != 0 {
			*t += by
		}
	}
}
