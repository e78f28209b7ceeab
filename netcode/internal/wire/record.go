package wire

import (
	"hindsight/game"
	"hindsight/game/rules"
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
	State    *game.Player // from which his next step starts
	Command  *game.Command
	Warps    []game.Warp // that took effect in the step

	Verdict *Verdict
	// Judged is the view that the shot was tested in, or zero if that is not known.
	// If Mixed is set, its movers were those of the newest snapshot.
	Judged game.View
	Mixed  bool
	Ping   rules.Millis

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
)

// Recording codes records in one direction, each as a difference from those before it.
type Recording struct {
	coder    coder
	last     game.Snapshot
	commands [rules.MaxPlayers]commandChain
	events   eventChain
}

// Write adds a record to the block that is being written.
func (t *Recording) Write(r *Record) { t.code(r) }

// Block ends that block and returns it. It is valid until the next Write.
func (t *Recording) Block() []byte {
	t.code(&Record{Kind: RecordEnd})
	block := t.coder.data
	t.coder.reset(block[:0], false)
	return block
}

// Read calls each with the records of the next block, which it may keep.
func (t *Recording) Read(block []byte, each func(*Record) error) error {
	t.coder.reset(block, true)
	for {
		var r Record
		if t.code(&r); t.coder.failed || r.Kind == RecordEnd {
			return t.coder.err()
		}
		if err := each(&r); err != nil {
			return err
		}
	}
}

// Get implements Baselines.
func (t *Recording) Get(id game.SnapshotID) *game.Snapshot {
	if id != t.last.ID {
		return nil
	}
	return &t.last
}

// made returns what p points to, after making it if it is to be read.
func made[T any](c *coder, p **T) *T {
	if c.reading {
		*p = new(T)
	}
	return *p
}

func (t *Recording) code(r *Record) {
	c, guess := &t.coder, Guess{Snapshot: t.last.ID, Time: t.last.Time}
	natural(c, &r.Kind, 0)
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
		c.player(&r.Player)
		guess.Command = t.commands[r.Player].last.ID
		c.verdict(made(c, &r.Verdict), guess)
		c.view(&r.Judged, t.commands[r.Player].last.View)
		c.flag(&r.Mixed)
		natural(c, &r.Ping, 6)
	case RecordState:
		c.player(&r.Player)
		c.playerState(made(c, &r.State))
		c.tuning(&r.State.Tuning)
	case RecordName:
		c.player(&r.Player)
		c.text(&r.Name)
		fixed(c, &r.Colour, 8)
	case RecordHash:
		fixed(c, &r.Hash, 64)
	case RecordLevel:
		c.text(&r.Name)
		c.bytes(&r.Source)
	default:
		c.require(false)
	}
}

func (t *Recording) step(r *Record) {
	c := &t.coder
	c.player(&r.Player)
	chain, cmd := &t.commands[r.Player], made(c, &r.Command)
	delta(c, &cmd.ID, chain.last.ID+1, 0)
	chain.next(c, cmd)
	for i := 0; c.when(i < len(r.Warps)); i++ {
		if c.reading {
			r.Warps = append(r.Warps, game.Warp{})
		}
		c.warp(&r.Warps[i])
	}
}

// snapshot codes a snapshot against the newest before it. A client's may come out of order.
func (t *Recording) snapshot(s *game.Snapshot, guess Guess) {
	var base *game.Snapshot
	if s.ID > t.last.ID && s.ID-t.last.ID < 1000 && t.last.ID != 0 && s.Time > t.last.Time {
		base = &t.last
	}
	if t.coder.snapshot(s, base, t, guess); s.Time > t.last.Time || t.last.ID == 0 {
		t.last.CopyFrom(s)
	}
}

func (c *coder) text(s *string) {
	b := []byte(*s)
	c.bytes(&b)
	set(c, s, string(b))
}

func (c *coder) bytes(b *[]byte) {
	count := len(*b)
	natural(c, &count, 4)
	if c.reading && c.require(count <= len(c.data)) {
		*b = make([]byte, count)
	}
	for i := range *b {
		fixed(c, &(*b)[i], 8)
	}
}
