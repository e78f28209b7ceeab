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
	if m.vars.Warmup == 0 {
		m.begin(rules.Playing, 0)
	} else {
		m.begin(rules.Warmup, 0)
	}
	m.reset()
}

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
	for _, s := range m.Seats {
		s.frags, s.Deaths, s.shots, s.hits = 0, 0, 0, 0
		m.cancelMissiles(s)
		s.Team = m.teamFor(s)
		m.spawn(s)
	}
}

func (m *Match) advancePhase() {
	st, v := &m.status, m.vars
	if st.Mode != v.GameType || st.Instagib != v.Instagib {
		m.Restart()
	}
	st.FragLimit = v.FragLimit
	switch contested := m.contested(); {
	case st.Phase == rules.Warmup && (contested || v.Warmup == 0):
		m.begin(rules.Countdown, v.Warmup)
	case st.Phase == rules.Countdown && m.now >= st.Ends:
		m.begin(rules.Playing, 0)
		m.reset()
	case st.Phase == rules.Countdown && !contested && v.Warmup > 0:
		m.begin(rules.Warmup, 0)
	case st.Phase == rules.Playing && !contested && v.Warmup > 0 && (m.mode().needsOpponent() || len(m.Seats) == 0):
		m.Restart()
	case st.Phase == rules.Playing:
		m.checkLimits()
	}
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
	for _, s := range m.Seats {
		m.cancelMissiles(s)
		if s.Spectating() {
			continue
		}
		if s.Health > 0 {
			s.warp(Warp{Kind: WarpMode, Mode: physics.Frozen})
		}
		if s.frags < best {
			s.Ticket = m.now // the loser goes to the back of the queue
		}
	}
}

// credit changes a player's frags, and the team's.
func (m *Match) credit(s *Seat, frags int) {
	s.frags += frags
	if s.Team == rules.Red || s.Team == rules.Blue {
		m.status.TeamFrags[s.Team-rules.Red] += frags
	}
}
