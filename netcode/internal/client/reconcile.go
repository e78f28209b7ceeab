package client

import (
	"fmt"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

func (p *prediction) addState(s *wire.State) {
	if s.Command > p.state.Command || s.Command == p.state.Command && int8(s.Veto-p.state.Veto) > 0 {
		p.state, p.unchecked = *s, true
	}
}

// reconcile compares the server's state, if it has sent one, with what was
// predicted for the same command. If they differ it takes the server's, and
// runs the later commands again from there.
func (p *play) reconcile() {
	pr := &p.prediction
	if s := pr.step(pr.state.Command); pr.unchecked && s != nil && s.player != pr.state.Player {
		p.correct(s, &pr.state.Player)
	} else if !p.vars.OptimizePrediction && pr.step(p.stream.executed) != nil {
		p.replay(p.stream.executed)
	}
	pr.unchecked = false
}

func (p *play) correct(s *step, truth *game.Player) {
	id, before := s.command.ID, *p.prediction.player()
	if p.vars.ShowMiss {
		p.printf(config.Yellow, "miss: command %d: %s", id, difference(&s.player, truth))
	}
	if p.terms.Features&wire.FeatureEchoes == 0 && truth.Mode == physics.Normal && truth.Life != before.Life && truth.Life != s.player.Life {
		// The spawn was forced on him, so no step of his own will tell of it, and this server sends no echo.
		p.notices.own = append(p.notices.own, rules.Event{Kind: rules.EventSpawn, Player: p.id, Other: rules.Nobody, Pos: truth.Pos, Command: id})
	}
	if s.player.Pos != truth.Pos && s.player.Life == truth.Life {
		p.insight.stats.Corrections++
	}
	if s.player.Gun.Shots != truth.Gun.Shots {
		p.missiles.retract(p.id, s.player.Gun.Shots, before.Gun.Shots)
		p.missiles.retract(p.id, truth.Gun.Shots, before.Gun.Shots)
	}
	s.player, p.tape.corrected = *truth, id
	p.probe.Vetoed(id, truth)
	p.replay(id)
	p.missiles.retract(p.id, p.prediction.player().Gun.Shots, before.Gun.Shots)
	p.camera.corrected(&before, p.prediction.player(), p.now, &p.vars)
	p.controls.Follow(p.prediction.player())
}

// replay runs the commands after one again.
func (p *play) replay(after rules.CommandID) {
	pr := &p.prediction
	for id := after + 1; id <= pr.newest(); id++ {
		s := pr.step(id)
		s.player = pr.step(id - 1).player
		out := p.run(s)
		p.probe.Replayed(id, &s.player)
		if missed := pr.unheard(id); missed != 0 {
			p.announce(&s.command, out, missed)
			if p.vars.ShowMiss {
				p.printf(config.Yellow, "miss: command %d: an event was lost, and plays late", id)
			}
		}
	}
}

// unheard returns the kinds of event that a replayed step gives and that were
// not played yet, and marks them as played. A correction often moves a landing
// or a shot by a few steps, and that must not sound twice.
func (p *prediction) unheard(id rules.CommandID) eventSet {
	s := p.step(id)
	missed := s.made &^ s.heard
	s.heard |= missed
	for other := id - min(id, wire.EventShift); missed != 0 && other <= id+wire.EventShift; other++ {
		near := p.step(other)
		if near == nil || other == id {
			continue
		}
		spare := near.heard &^ near.echoed & missed
		if other < id {
			spare &^= near.made // the later ones have yet to be replayed
		}
		near.heard &^= spare
		missed &^= spare
	}
	return missed
}

// difference names the first field in which a prediction was wrong, and by how much.
func difference(guess, truth *game.Player) string {
	switch {
	case guess.Pos != truth.Pos:
		return fmt.Sprintf("position off by %.3f u", physics.Distance(guess.Pos, truth.Pos))
	case guess.Vel != truth.Vel:
		return fmt.Sprintf("velocity off by %.3f u/s", physics.Distance(guess.Vel, truth.Vel))
	case guess.State != truth.State:
		return fmt.Sprintf("movement state was %+v, not %+v", truth.State, guess.State)
	case guess.Warp != truth.Warp:
		return fmt.Sprintf("warp was %d, not %d", truth.Warp, guess.Warp)
	case guess.Gun != truth.Gun:
		return fmt.Sprintf("gun was %+v, not %+v", truth.Gun, guess.Gun)
	case guess.Missiles != truth.Missiles:
		return "own projectiles differ"
	case guess.Clock != truth.Clock:
		return fmt.Sprintf("clock off by %d ms", truth.Clock-guess.Clock)
	}
	return fmt.Sprintf("view time off by %d ms", truth.Anchor.At-guess.Anchor.At)
}
