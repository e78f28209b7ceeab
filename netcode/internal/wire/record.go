package wire

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
	"hindsight/netcode/internal/delta"
)

// Record is one entry of a recording. Kind says which fields hold it. Recordings
// are stored, so a change to any code that these use needs a new demo.Version.
type Record struct {
	Kind   RecordKind
	Player rules.PlayerID

	Name   string // of a level or a player
	Source []byte // of a level
	Colour uint8

	Snapshot *game.Snapshot
	Event    *ReliableEvent
	State    *game.Player // from which the player's next step starts
	Command  *game.Command
	Warps    []game.Warp // that took effect in the step

	Verdict *Verdict
	// Judged is the view that the shot was tested in, or zero if that is not known.
	// If Mixed is set, its movers were those of the newest snapshot.
	Judged game.View
	Mixed  bool
	Ping   rules.Millis

	Health, Armour int

	// Fogged is the two snapshots of a view as the fog of war masked them. The next step or verdict is posed from these.
	Fogged *[2]game.Snapshot

	Hash uint64 // of every step's result so far
}

// RecordKind says what a record holds.
type RecordKind uint8

// The kinds of record.
const (
	RecordStep RecordKind = iota
	RecordEnd             // of a block
	RecordSnapshot
	RecordEvent
	RecordVerdict
	RecordState
	RecordName
	RecordHash
	RecordLevel
	RecordVitals // from version 2
	RecordFogged // from version 2
)

// Recording codes records in one direction, each as a difference from those before it.
type Recording struct {
	coder    bitpack.Coder
	last     game.Snapshot
	commands [rules.MaxPlayers]commandChain
	events   eventChain
}

// Write adds a record to the block that is being written.
func (t *Recording) Write(r *Record) { t.code(r) }

// Block ends that block and returns it. It is valid until the next Write.
func (t *Recording) Block() []byte {
	t.code(&Record{Kind: RecordEnd})
	block := t.coder.Bytes()
	t.coder.Reset()
	return block
}

// Read calls each with the records of the next block, which it may keep.
func (t *Recording) Read(block []byte, each func(*Record) error) error {
	t.coder = bitpack.Reader(block)
	for {
		var r Record
		t.code(&r)
		if t.coder.Failed() || r.Kind == RecordEnd {
			return t.coder.Err()
		}
		if err := each(&r); err != nil {
			return err
		}
	}
}

// Clone returns a reader that goes on from the same place between two blocks, and shares no memory with t.
func (t *Recording) Clone() *Recording {
	clone := &Recording{commands: t.commands, events: t.events}
	clone.last.CopyFrom(&t.last)
	return clone
}

// Get implements delta.Baselines.
func (t *Recording) Get(id game.SnapshotID) *game.Snapshot {
	if id != t.last.ID {
		return nil
	}
	return &t.last
}

// made returns what p points to, after making it if it is to be read.
func made[T any](c *bitpack.Coder, p **T) *T {
	if c.Reading() {
		*p = new(T)
	}
	return *p
}

func (t *Recording) code(r *Record) {
	c, guess := &t.coder, Guess{Snapshot: t.last.ID, Time: t.last.Time}
	bitpack.Natural(c, &r.Kind, 0)
	switch r.Kind {
	case RecordEnd:
	case RecordStep:
		t.step(r)
	case RecordSnapshot:
		t.snapshot(made(c, &r.Snapshot), guess)
	case RecordEvent:
		id := t.events.id + 1
		t.events.next(c, &id, made(c, &r.Event), guess)
	case RecordVerdict:
		codePlayer(c, &r.Player)
		guess.Command = t.commands[r.Player].last.ID
		codeVerdict(c, made(c, &r.Verdict), guess)
		codeView(c, &r.Judged, t.commands[r.Player].last.View)
		c.Flag(&r.Mixed)
		bitpack.Natural(c, &r.Ping, 6)
	case RecordState:
		codePlayer(c, &r.Player)
		codePlayerState(c, made(c, &r.State))
		codeTuning(c, &r.State.Tuning, &r.State.Drift)
	case RecordName:
		codePlayer(c, &r.Player)
		codeText(c, &r.Name)
		bitpack.Fixed(c, &r.Colour, 8)
	case RecordHash:
		bitpack.Fixed(c, &r.Hash, 64)
	case RecordLevel:
		codeText(c, &r.Name)
		codeBytes(c, &r.Source)
	case RecordVitals:
		codePlayer(c, &r.Player)
		bitpack.Natural(c, &r.Health, 7)
		bitpack.Natural(c, &r.Armour, 5)
	case RecordFogged:
		codeFogged(c, made(c, &r.Fogged))
	default:
		c.Require(false)
	}
}

func (t *Recording) step(r *Record) {
	c := &t.coder
	codePlayer(c, &r.Player)
	chain, cmd := &t.commands[r.Player], made(c, &r.Command)
	bitpack.Delta(c, &cmd.ID, chain.last.ID+1, 0)
	chain.next(c, cmd)
	for i := 0; c.When(i < len(r.Warps)); i++ {
		if c.Reading() {
			r.Warps = append(r.Warps, game.Warp{})
		}
		codeWarp(c, &r.Warps[i])
	}
}

// snapshot codes a snapshot against the newest before it. A client's may come out of order.
func (t *Recording) snapshot(s *game.Snapshot, guess Guess) {
	var base *game.Snapshot
	if s.ID > t.last.ID && s.ID-t.last.ID < 1000 && t.last.ID != 0 && s.Time > t.last.Time {
		base = &t.last
	}
	if t.coder.Reading() {
		delta.Decode(&t.coder, s, t, guess.Snapshot)
	} else {
		delta.Encode(&t.coder, s, base)
	}
	if s.Time > t.last.Time || t.last.ID == 0 {
		t.last.CopyFrom(s)
	}
}

func codeFogged(c *bitpack.Coder, pair *[2]game.Snapshot) {
	for i := range pair {
		if c.Reading() {
			delta.Decode(c, &pair[i], new(Recording), 0)
		} else {
			delta.Encode(c, &pair[i], nil)
		}
	}
}

func codeText(c *bitpack.Coder, s *string) {
	b := []byte(*s)
	codeBytes(c, &b)
	bitpack.Set(c, s, string(b))
}

func codeBytes(c *bitpack.Coder, b *[]byte) {
	count := len(*b)
	bitpack.Natural(c, &count, 4)
	if c.Reading() && c.Require(count <= len(c.Bytes())) {
		*b = make([]byte, count)
	}
	for i := range *b {
		bitpack.Fixed(c, &(*b)[i], 8)
	}
}
