// Package demo writes demos (recordings of play), checks them by simulating them again, and plays them.
//
// A recording holds the snapshots, and each player's commands with their views
// and warps. The players' states are not stored: running the commands again gives them,
// which is what makes a recording small, and a test of the simulation.
package demo

import (
	"encoding/binary"
	"hash/crc32"
	"io"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/wire"
)

// A file is the magic, the version, and then blocks: a length, a CRC-32, and records.
const (
	magic = "HSDM"
	// version is the format's. Version 2 adds vitals, the fog of war, and external forces and torques. It is the same as version 1
	// without them, so one reader and one simulation serve both. The files in testdata check that old recordings still play.
	version, oldestVersion = 2, 1

	blockHeader = 8
	// blockTime is how much play a crash can lose.
	blockTime rules.Millis = 250
)

// Recorder writes a recording as play goes on. A nil Recorder records nothing.
type Recorder struct {
	// Failed, if set, is called with the first error in writing.
	Failed func(error)

	out     io.Writer
	prelude *prelude // nil from the first step on
	played  bool     // a snapshot has been noted
	started bool     // the file's header has been written
	err     error
	codec   wire.Recording
	due     rules.Millis
	states  [rules.MaxPlayers]*game.Player // after each player's last step
	vitals  [rules.MaxPlayers]*game.Vitals // as last noted
	hash    runningHash
	applied []game.Warp
	block   []byte
}

// runningHash is a hash of every step's result.
type runningHash struct {
	sum         uint64
	checksummer wire.Checksummer
}

func (h *runningHash) add(id rules.PlayerID, p *game.Player) {
	h.sum = wire.Fold(h.sum, id, h.checksummer.Sum(p))
}

// NewRecorder starts a recording. It writes nothing before it has a step and a snapshot.
func NewRecorder(out io.Writer) *Recorder { return &Recorder{out: out, prelude: new(prelude)} }

// Stopped tells whether writing has failed, which ends a recording.
func (r *Recorder) Stopped() bool { return r != nil && r.err != nil }

func (r *Recorder) note(record *wire.Record) {
	if r.prelude != nil {
		r.prelude.note(record)
	} else {
		r.codec.Write(record)
	}
}

// Level starts a map. The recording holds all of it.
func (r *Recorder) Level(m *maps.Map) {
	if r != nil {
		r.states, r.vitals = [rules.MaxPlayers]*game.Player{}, [rules.MaxPlayers]*game.Vitals{}
		r.note(&wire.Record{Kind: wire.RecordLevel, Name: m.Name, Source: m.Source})
	}
}

// Name notes who holds a slot.
func (r *Recorder) Name(who wire.Roster) {
	if r != nil {
		r.note(&wire.Record{Kind: wire.RecordName, Player: who.Player, Name: who.Name, Colour: who.Colour})
	}
}

// Snapshot notes a snapshot.
func (r *Recorder) Snapshot(s *game.Snapshot) {
	if r == nil {
		return
	}
	r.played = true
	r.note(&wire.Record{Kind: wire.RecordSnapshot, Snapshot: s})
	if s.Time >= r.due {
		r.due = s.Time + blockTime
		_ = r.Flush() // the last Flush returns the error again
	}
}

// Vitals notes a player's health and armour as of the newest snapshot, if they have changed.
func (r *Recorder) Vitals(id rules.PlayerID, v game.Vitals) {
	if r != nil && (r.vitals[id] == nil || *r.vitals[id] != v) {
		r.vitals[id] = new(v)
		r.note(&wire.Record{Kind: wire.RecordVitals, Player: id, Health: v.Health, Armour: v.Armour})
	}
}

// Event notes an event, a flight or a score.
func (r *Recorder) Event(e *wire.ReliableEvent) {
	if r != nil && e.Kind != wire.KindVerdict {
		r.note(&wire.Record{Kind: wire.RecordEvent, Event: e})
	}
}

// Before must get a player's state and warps before each step, and After the command and its result.
func (r *Recorder) Before(id rules.PlayerID, p *game.Player, warps []game.Warp) {
	if r == nil {
		return
	}
	if kept := r.prelude; kept != nil {
		r.played, r.prelude, r.vitals = kept.snapshots.Newest() != nil, nil, [rules.MaxPlayers]*game.Vitals{}
		kept.writeTo(&r.codec, r.Vitals)
	}
	if r.states[id] == nil || *r.states[id] != *p {
		r.states[id] = new(*p)
		r.note(&wire.Record{Kind: wire.RecordState, Player: id, State: p})
	}
	r.applied = r.applied[:0]
	for i := range warps {
		if warps[i].ID.After(p.Warp) {
			r.applied = append(r.applied, warps[i])
		}
	}
}

// After notes the step that Before began.
func (r *Recorder) After(id rules.PlayerID, c *game.Command, p *game.Player) {
	if r == nil {
		return
	}
	for len(r.applied) > 0 && r.applied[len(r.applied)-1].ID.After(p.Warp) {
		r.applied = r.applied[:len(r.applied)-1]
	}
	r.note(&wire.Record{Kind: wire.RecordStep, Player: id, Command: c, Warps: r.applied})
	*r.states[id] = *p
	r.hash.add(id, p)
}

// Fogged notes that the next step or verdict came from these masked snapshots, and would come out otherwise from the whole ones.
func (r *Recorder) Fogged(from, to *game.Snapshot) {
	if r != nil {
		r.note(&wire.Record{Kind: wire.RecordFogged, Fogged: &[2]game.Snapshot{*from, *to}})
	}
}

// Verdict notes the verdict on a shot whose step was noted, and the scene that it was tested in, if that is known.
func (r *Recorder) Verdict(id rules.PlayerID, v *wire.Verdict, judged game.View, mixed bool, ping rules.Millis) {
	if r != nil {
		bare := wire.Verdict{Command: v.Command, Weapon: v.Weapon, Void: v.Void, Hits: v.Hits}
		r.note(&wire.Record{Kind: wire.RecordVerdict, Player: id, Verdict: &bare, Judged: judged, Mixed: mixed, Ping: ping})
	}
}

// Flush writes what has been noted, and returns the first error in writing.
func (r *Recorder) Flush() error {
	if r == nil || r.prelude != nil || !r.played {
		return nil
	}
	r.note(&wire.Record{Kind: wire.RecordHash, Hash: r.hash.sum})
	records := r.codec.Block()
	if r.err != nil {
		return r.err
	}
	r.block = r.block[:0]
	if !r.started {
		r.started, r.block = true, append(append(r.block, magic...), version)
	}
	r.block = binary.BigEndian.AppendUint32(r.block, uint32(len(records)))
	r.block = append(binary.BigEndian.AppendUint32(r.block, crc32.ChecksumIEEE(records)), records...)
	_, r.err = r.out.Write(r.block)
	if r.err != nil && r.Failed != nil {
		r.Failed(r.err)
	}
	return r.err
}
