package meter

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// Witnessed takes what a shot did on the server.
func (m *Meter) Witnessed(e *wire.HitReport) {
	s := m.shot(e.Command)
	s.witnessed, s.report, m.getsHitReports = true, *e, true
}

// noteDeath marks the shots that were fired in a life that has ended in the server's state after a command.
// The server fires no shot for a corpse, so it reports nothing of those.
func (m *Meter) noteDeath(id rules.CommandID, truth *game.Player) {
	for i := len(m.shots) - 1; i >= 0; i-- {
		// Without the server's record, the states of only some commands are known, and one stands for those around it.
		if s := &m.shots[i]; s.fired && !s.witnessed && (s.command == id || m.truth == nil) {
			ended := s.life == truth.Life && truth.Dead() || s.life != truth.Life && s.command <= id
			s.report.FromDead = s.report.FromDead || ended
		}
	}
}

// countHits follows each ray that met a player in the drawn frame to its damage.
func (m *Meter) countHits(s *shot) {
	if m.truth == nil && !m.getsHitReports {
		return // a server of the first release tells nothing of damage
	}
	c, pierces := &m.totals.Counts, s.weapon.Spec().Bodies > 1
	for i, r := range s.rays {
		if r.hit == rules.Nobody {
			continue
		}
		c.HitsSeen++
		switch {
		case s.report.FromDead:
			c.HitsFromDead++
		case s.report.Dead.Has(r.hit):
			c.HitsOnDead++
		case s.report.Hurt.Has(r.hit) && s.judged && (pierces || s.verdict.Hits[i] == r.hit):
			c.HitsHurt++
		default:
			c.HitsLost++
		}
	}
}
