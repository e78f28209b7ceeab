package game

import "hindsight/game/rules"

// readyPatience is how long the others are waited for once more than half of the people are ready.
const readyPatience rules.Millis = 30000

// AwaitsReady tells whether the match waits for its players to say that they are ready. If it will start without the last of them,
// it returns when.
func (m *Match) AwaitsReady() (awaits bool, startsAnyway rules.Millis) {
	if m.mostReadyAt != 0 {
		startsAnyway = m.mostReadyAt + readyPatience
	}
	return m.vars.ReadyUp && m.status.Phase == rules.Warmup, startsAnyway
}

func (s *Seat) isPlayingPerson() bool { return !s.Spectating() && !s.Bot && !s.Dummy }

// Unready tells whether a match that awaits its players waits for this one.
func (s *Seat) Unready() bool { return s.isPlayingPerson() && !s.Ready && !s.AlwaysReady }

// countReady tells whether the players are ready for a match to start.
func (m *Match) countReady() bool {
	var people, ready int
	wanted := false // bots alone would start before the first person has joined
	for _, s := range m.Seats {
		wanted = wanted || s.Ready || !s.Bot && !s.Dummy
		if s.isPlayingPerson() {
			people++
			if !s.Unready() {
				ready++
			}
		}
	}
	if !m.vars.ReadyUp || 2*ready <= people || !m.contested() {
		m.mostReadyAt = 0
	} else if m.mostReadyAt == 0 {
		m.mostReadyAt = m.now
	}
	return !m.vars.ReadyUp || wanted && ready == people || m.mostReadyAt != 0 && m.now-m.mostReadyAt >= readyPatience
}
