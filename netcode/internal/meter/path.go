package meter

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// path holds the client's first prediction of each recent command, to compare with the server's result.
type path struct {
	points      []point
	differing   bool
	excused     bool // the present difference began with a death or a spawn
	checksummer wire.Checksummer
}

type point struct {
	command  rules.CommandID
	state    physics.State
	life     game.Life
	checksum wire.Checksum
	unborn   bool
	wrong    bool // the server's state differed in any field
}

const pathLength = 8192

func (p *path) at(id rules.CommandID) *point {
	if p.points == nil {
		p.points = make([]point, pathLength)
	}
	return &p.points[id%pathLength]
}

func (p *path) predict(id rules.CommandID, player *game.Player) {
	*p.at(id) = point{command: id, state: player.State, life: player.Life, unborn: player.Unborn(), checksum: p.checksummer.Sum(player)}
}

// markIfWrong marks the first prediction of a command if a later result contradicts it.
func (m *Meter) markIfWrong(id rules.CommandID, player *game.Player) {
	first := m.path.at(id)
	if first.command != id || first.wrong || first.checksum == m.path.checksummer.Sum(player) {
		return
	}
	first.wrong = true
	// Nothing is drawn before the first spawn.
	if !first.unborn {
		m.totals.Mispredicted++
	}
}

// Ran takes the server's result of a command. A run of commands that differ from the prediction counts as one correction.
func (m *Meter) Ran(id rules.CommandID, truth *game.Player) {
	p := &m.path
	first := p.at(id)
	if first.command != id {
		return
	}
	if m.truth != nil {
		m.totals.Compared++
	}
	m.markIfWrong(id, truth)
	m.noteDeath(id, truth)
	guess := &first.state
	if guess.Pos == truth.Pos && guess.Vel == truth.Vel && guess.Body == truth.Body {
		p.differing = false
		return
	}
	otherLife := first.life != truth.Life || (guess.Mode == physics.Dead || guess.Mode == physics.Gib) != truth.Dead()
	if !p.differing {
		p.differing, p.excused = true, otherLife || truth.Dead()
		if !p.excused {
			m.totals.Corrections++
		}
	}
	p.excused = p.excused || otherLife
	if !p.excused {
		m.totals.CorrectionMax = max(m.totals.CorrectionMax, guess.Pos.Sub(truth.Pos).Len())
	}
}
