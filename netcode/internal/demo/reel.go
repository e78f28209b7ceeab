package demo

import (
	"math"

	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
)

const (
	// readAhead is how far past a time a reel must have read to play it. A command is recorded when it is run,
	// which can be as long after its view as history reaches.
	readAhead = history.Span + 2000
	// keepBehind is how much of the past a reel keeps at least, so that a short seek back reads nothing.
	keepBehind rules.Millis = 6000

	endOfTime rules.Millis = math.MaxInt64 / 2
)

// reel reads and simulates a recording forwards, and holds the stretch of it that it has not been told to forget.
type reel struct {
	blocks blocks
	sim    simulation
	tally  tally
	levels []*level     // only the last can lack snapshots
	from   rules.Millis // what is held can be played from here on
	end    rules.Millis // of what has been read
	err    error        // why no more can be read: io.EOF, or a fault
}

// readTo reads until the snapshots have passed a time, or the recording ends.
func (r *reel) readTo(at rules.Millis) {
	for r.err == nil && (r.end <= at || len(r.played()) == 0) {
		r.err = r.blocks.next(r.take)
	}
}

func (r *reel) take(record *wire.Record) error {
	if err := r.sim.take(record); err != nil || record.Kind == wire.RecordHash {
		return err
	}
	switch record.Kind {
	case wire.RecordLevel:
		r.beginLevel()
	case wire.RecordSnapshot:
		r.end = max(r.end, record.Snapshot.Time)
	}
	r.current().take(record, &r.sim)
	r.tally.take(record, &r.sim, r.current())
	return nil
}

// beginLevel carries the players' names over to a new map.
func (r *reel) beginLevel() {
	next := &level{world: r.sim.scene.Map}
	if len(r.levels) > 0 {
		for id, names := range r.current().names {
			if len(names) > 0 {
				next.names[id] = []timed[wire.Roster]{{value: names[len(names)-1].value}}
			}
		}
	}
	r.levels, r.tally = append(r.played(), next), tally{}
}

// current returns the level that is being read.
func (r *reel) current() *level { return r.levels[len(r.levels)-1] }

// played returns the levels that have snapshots.
func (r *reel) played() []*level {
	if n := len(r.levels); n > 0 && len(r.current().snapshots) == 0 {
		return r.levels[:n-1]
	}
	return r.levels
}

func (r *reel) indexAt(at rules.Millis) int {
	return max(1, countUpTo(r.played(), at, (*level).start)) - 1
}

func (r *reel) levelAt(at rules.Millis) *level { return r.levels[r.indexAt(at)] }

// forget drops the play from well before a time. It copies the rest, so it waits until there is much to drop.
func (r *reel) forget(at rules.Millis) {
	if at-r.from < 2*keepBehind || len(r.played()) == 0 {
		return
	}
	r.from = at - keepBehind
	r.levels = append([]*level(nil), r.levels[r.indexAt(r.from):]...)
	r.levels[0] = r.levels[0].since(r.from)
}
