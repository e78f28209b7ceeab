package demo

import (
	"errors"
	"fmt"
	"io"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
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
	v := &verifier{simulation: simulation{parse: maps.Received}}
	err := read(in, func(r *wire.Record) error {
		if err := v.take(r); err != nil {
			return err
		}
		v.count(r)
		return v.check(r)
	})
	v.Hash = v.hash.sum
	if err == nil && v.Steps == 0 {
		err = errors.New("the recording holds no play, so there was nothing to check")
	}
	return v.Checked, err
}

// verifier compares a simulation's results with the recorded ones.
type verifier struct {
	simulation
	Checked
	span span
	// shots has each player's last hitscan shots. A client gets their verdicts a little later.
	shots [rules.MaxPlayers][64]game.Shot
	hash  runningHash
}

// count notes a record that the simulation has taken.
func (v *verifier) count(r *wire.Record) {
	if r.Kind == wire.RecordSnapshot {
		v.span.add(r.Snapshot.Time)
		v.Length = v.span.length()
	}
	if r.Kind != wire.RecordStep {
		return
	}
	v.hash.add(r.Player, v.players[r.Player])
	v.Steps++
	if shots, out := &v.shots[r.Player], &v.outcome; out.Fired {
		shots[int(out.Shot.Number)%len(shots)] = out.Shot
	}
}

func (v *verifier) check(r *wire.Record) error {
	when := float64(v.Length) / 1000
	if r.Kind == wire.RecordHash && r.Hash != v.hash.sum {
		return fmt.Errorf("by %.2f s the state hash is %016x, but %016x was recorded", when, v.hash.sum, r.Hash)
	}
	if r.Kind != wire.RecordVerdict || r.Verdict.Void || r.Judged.From == 0 {
		return nil
	}
	for i := range v.shots[r.Player] {
		if shot := &v.shots[r.Player][i]; shot.Command == r.Verdict.Command && shot.Weapon == r.Verdict.Weapon {
			return v.checkVerdict(r, shot, when)
		}
	}
	return fmt.Errorf("at %.2f s player %d's command %d has a verdict, but fires no shot", when, r.Player, r.Verdict.Command)
}

func (v *verifier) checkVerdict(r *wire.Record, shot *game.Shot, when float64) error {
	v.pose(r.Judged, v.judgedIn)
	if newest := v.history.Newest(); r.Mixed && newest != nil {
		present := game.Scene{Map: v.scene.Map}
		present.Set(newest, newest, newest.Time)
		v.scene.Movers, v.scene.Mixed = present.Movers, true
	}
	for i := range shot.Weapon.Spec().Rays {
		if ray := v.scene.Cast(shot, i); ray.First() != r.Verdict.Hits[i] {
			return fmt.Errorf("at %.2f s ray %d of player %d's %s meets %d, but %d was recorded",
				when, i, r.Player, shot.Weapon, ray.First(), r.Verdict.Hits[i])
		}
	}
	v.Verdicts++
	return nil
}
