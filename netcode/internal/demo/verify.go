package demo

import (
	"errors"
	"fmt"
	"io"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// Checked is what a recording was found to hold.
type Checked struct {
	Steps, Verdicts int
	Hash            uint64
	Length          rules.Millis
}

// Verify simulates a recording again, and returns an error at the first verdict or hash that comes out otherwise.
func Verify(in io.Reader) (Checked, error) {
	sim := &simulation{}
	err := read(in, func(r *wire.Record) error {
		if err := sim.take(r); err != nil {
			return err
		}
		return sim.check(r)
	})
	sim.Hash = sim.hash.sum
	if err == nil && sim.Steps == 0 {
		err = errors.New("the recording holds no play, so there was nothing to check")
	}
	return sim.Checked, err
}

// simulation runs the steps of a recording.
type simulation struct {
	Checked
	history history.History
	first   rules.Millis
	scene   game.Scene
	players [rules.MaxPlayers]*game.Player
	// shots has each player's last hitscan shots. A client gets their verdicts a little later.
	shots   [rules.MaxPlayers][64]game.Shot
	outcome game.Outcome
	hash    runningHash
}

func (s *simulation) take(r *wire.Record) (err error) {
	switch {
	case r.Kind == wire.RecordLevel:
		s.players, s.scene = [rules.MaxPlayers]*game.Player{}, game.Scene{}
		s.scene.Map, err = maps.Parse(config.CleanText(r.Name, limits.Name), r.Source)
		if err != nil {
			return fmt.Errorf("the recording's map cannot be played: %w", err)
		}
	case r.Kind == wire.RecordHash:
	case s.scene.Map == nil, r.Kind == wire.RecordStep && s.players[r.Player] == nil:
		return wire.ErrMalformed
	case r.Kind == wire.RecordSnapshot:
		if s.history.Newest() == nil {
			s.first = r.Snapshot.Time
		}
		s.history.Add(r.Snapshot)
		s.Length = max(s.Length, r.Snapshot.Time-s.first)
	case r.Kind == wire.RecordState:
		s.players[r.Player] = r.State
	case r.Kind == wire.RecordStep:
		s.step(r)
	}
	return nil
}

func (s *simulation) pose(view game.View) {
	if view.From == 0 || s.history.Newest() == nil {
		s.scene = game.Scene{Map: s.scene.Map} // a bot's step before a map's first frame
	} else {
		s.history.Pose(&s.scene, view)
	}
}

func (s *simulation) step(r *wire.Record) {
	p, out := s.players[r.Player], &s.outcome
	s.pose(r.Command.View)
	p.Step(r.Player, r.Command, r.Warps, &s.scene, out)
	s.hash.add(r.Player, p)
	s.Steps++
	if shots := &s.shots[r.Player]; out.Fired {
		shots[int(out.Shot.Number)%len(shots)] = out.Shot
	}
}

func (s *simulation) check(r *wire.Record) error {
	when := float64(s.Length) / 1000
	if r.Kind == wire.RecordHash && r.Hash != s.hash.sum {
		return fmt.Errorf("by %.2f s the state hash is %016x, but %016x was recorded", when, s.hash.sum, r.Hash)
	}
	if r.Kind != wire.RecordVerdict || r.Verdict.Void || r.Judged.From == 0 {
		return nil
	}
	for i := range s.shots[r.Player] {
		if shot := &s.shots[r.Player][i]; shot.Command == r.Verdict.Command && shot.Weapon == r.Verdict.Weapon {
			return s.checkVerdict(r, shot, when)
		}
	}
	return fmt.Errorf("at %.2f s player %d's command %d has a verdict, but fires no shot", when, r.Player, r.Verdict.Command)
}

func (s *simulation) checkVerdict(r *wire.Record, shot *game.Shot, when float64) error {
	s.pose(r.Judged)
	if newest := s.history.Newest(); r.Mixed && newest != nil {
		present := game.Scene{Map: s.scene.Map}
		present.Set(newest, newest, newest.Time)
		s.scene.Movers, s.scene.Mixed = present.Movers, true
	}
	for i := range shot.Weapon.Spec().Rays {
		if ray := s.scene.Cast(shot, i); ray.First() != r.Verdict.Hits[i] {
			return fmt.Errorf("at %.2f s ray %d of player %d's %s meets %d, but %d was recorded",
				when, i, r.Player, shot.Weapon, ray.First(), r.Verdict.Hits[i])
		}
	}
	s.Verdicts++
	return nil
}
