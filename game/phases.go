package game

import (
	"hindsight/game/rules"
	"hindsight/physics"
)

// Status returns how the match stands.
func (m *Match) Status() rules.Status { return m.status }

// Over tells that the intermission has ended. The caller starts the next match.
func (m *Match) Over() bool { return m.status.Phase == rules.Intermission && m.now >= m.status.Ends }

// Restart begins again from the warm-up.
func (m *Match) Restart() {
	m.status = rules.Status{Mode: m.vars.GameType, Instagib: m.vars.Instagib}
	m.paused, m.resumes, m.mostReadyAt = false, 0, 0
	for _, s := range m.Seats {
		s.Ready = false
	}
	if !m.warmsUp() {
		m.begin(rules.Playing, 0)
	} else {
		m.begin(rules.Warmup, 0)
	}
	m.reset()
}

func (m *Match) warmsUp() bool { return m.vars.Warmup > 0 || m.vars.ReadyUp }

func (m *Match) begin(phase rules.Phase, seconds int) {
	m.status.Phase, m.status.Began, m.status.Ends = phase, m.now, 0
	if seconds > 0 {
		m.status.Ends = m.now + 1000*rules.Millis(seconds)
	}
}

// reset clears the scores, and puts items and players at their starts.
func (m *Match) reset() {
	m.status.TeamFrags = [2]int{}
	m.restock()
	m.rearms = make([]rules.Millis, len(m.Map.Triggers))
	m.mode().start(m)
	for _, s := range m.Seats {
		s.frags, s.Deaths, s.Stats = 0, 0, rules.Stats{}
	}
	m.spawnAll()
}

func (m *Match) advancePhase(passed rules.Millis) {
	st, v := &m.status, m.vars
	if st.Mode != v.GameType || st.Instagib != v.Instagib {
		m.Restart()
	}
	st.FragLimit = m.mode().limit(v)
	if m.paused {
		// A team keeps its score for a player who comes back. A duellist's place would go to the next in the queue.
		if st.Phase == rules.Playing && m.abandoned() && m.mode().needsOpponent() && !m.mode().describe().Teams {
			m.Restart()
		}
		return
	}
	if m.Loading > 0 && st.Phase == rules.Playing { // only a match with no warm-up has started by then
		st.Began += passed
		m.checkLimits()
		return
	}
	m.mode().advance(m)
	switch contested := m.contested(); {
	case st.Phase == rules.Warmup && (m.countReady() && contested && m.Loading == 0 || !m.warmsUp()):
		m.begin(rules.Countdown, v.Warmup)
	case st.Phase == rules.Countdown && m.now >= st.Ends:
		m.begin(rules.Playing, 0)
		m.reset()
	case st.Phase == rules.Countdown && !contested && v.Warmup > 0:
		m.begin(rules.Warmup, 0)
	case st.Phase == rules.Playing && m.abandoned():
		m.Restart()
	case st.Phase == rules.Playing:
		m.checkLimits()
	}
}

// abandoned tells whether too few are left for a match to go on.
func (m *Match) abandoned() bool {
	return !m.contested() && m.warmsUp() && (m.mode().needsOpponent() || len(m.Seats) == 0)
}

// contested tells whether anyone has an opponent.
func (m *Match) contested() bool {
	n := m.headcount(nil)
	return n[rules.Free] >= 2 || n[rules.Red] > 0 && n[rules.Blue] > 0
}

func (m *Match) checkLimits() {
	st := &m.status
	st.Ends = 0
	if m.vars.TimeLimit > 0 {
		st.Ends = st.Began + max(1, rules.Millis(m.vars.TimeLimit*60000))
	}
	best, tied := m.mode().lead(m)
	if st.FragLimit > 0 && best >= st.FragLimit || st.Ends != 0 && m.now >= st.Ends && !tied {
		m.finish(best)
	}
}

func (m *Match) finish(best int) {
	m.begin(rules.Intermission, m.vars.Intermission)
	m.setModes(physics.Frozen)
	for _, s := range m.Seats {
		m.cancelMissiles(s)
		if !s.Spectating() && s.frags < best {
			s.Ticket = m.now // the loser goes to the back of the queue
		}
	}
}

// credit changes a player's frags.
func (m *Match) credit(s *Seat, frags int) {
	s.frags += frags
	m.mode().fragged(m, s, frags)
}
