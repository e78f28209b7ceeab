package demo

import (
	"fmt"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// simulation runs the steps of a recording.
type simulation struct {
	parse   func(name string, source []byte) (*maps.Map, error)
	history history.History
	scene   game.Scene
	// fogged is the masked pair for the next step or verdict, and judgedIn that of the last verdict. Most have none.
	fogged, judgedIn *[2]game.Snapshot
	players          states
	outcome          game.Outcome // of the last step
}

// states has each player after the last step, or nil.
type states [rules.MaxPlayers]*game.Player

func (s states) clone() states {
	for id, p := range s {
		if p != nil {
			s[id] = new(*p)
		}
	}
	return s
}

func (s *simulation) take(r *wire.Record) (err error) {
	switch {
	case r.Kind == wire.RecordLevel:
		s.players, s.scene = states{}, game.Scene{}
		s.scene.Map, err = s.parse(config.CleanText(r.Name, limits.Name), r.Source)
		if err != nil {
			return fmt.Errorf("the recording's map cannot be played: %w", err)
		}
	case r.Kind == wire.RecordHash:
	case s.scene.Map == nil, r.Kind == wire.RecordStep && s.players[r.Player] == nil:
		return wire.ErrMalformed
	case r.Kind == wire.RecordSnapshot:
		s.history.Add(r.Snapshot)
	case r.Kind == wire.RecordFogged:
		s.fogged = r.Fogged
	case r.Kind == wire.RecordVerdict:
		s.judgedIn, s.fogged = s.fogged, nil
	case r.Kind == wire.RecordState:
		s.players[r.Player] = r.State
	case r.Kind == wire.RecordStep:
		s.pose(r.Command.View, s.fogged)
		s.fogged = nil
		s.players[r.Player].Step(r.Player, r.Command, r.Warps, &s.scene, &s.outcome)
	}
	return nil
}

// now returns the time of the newest snapshot, or zero before the first.
func (s *simulation) now() rules.Millis {
	if newest := s.history.Newest(); newest != nil {
		return newest.Time
	}
	return 0
}

func (s *simulation) pose(view game.View, fogged *[2]game.Snapshot) {
	switch {
	case view.From == 0 || s.history.Newest() == nil:
		s.scene = game.Scene{Map: s.scene.Map} // a bot's step before a map's first frame
	case fogged != nil:
		s.scene.Set(&fogged[0], &fogged[1], view.At)
		s.scene.Mixed = true
	default:
		s.history.Pose(&s.scene, view)
	}
}
