package demo

import (
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// checkpoint is a reel's state between two blocks, from which another reel can go on. The history of snapshots would be
// most of that. So it has an earlier mark instead, from which they are decoded again, which is far quicker than simulating.
type checkpoint struct {
	time    rules.Millis
	offset  int64
	lead    mark   // at least history.Slots snapshots before offset, or the first block
	level   *level // with no snapshots
	players states
	tally   tally
}

func (r *reel) checkpoint(lead mark) *checkpoint {
	held := *r.current()
	held.snapshots = nil
	return &checkpoint{
		time: r.end, offset: r.blocks.offset, lead: lead, level: held.since(r.end), players: r.sim.players.clone(), tally: r.tally,
	}
}

// resume returns a reel that goes on from the checkpoint.
func (c *checkpoint) resume(s *source) *reel {
	r, l := s.reelAt(c.lead), c.level.since(c.time)
	for r.err == nil && r.blocks.offset < c.offset {
		r.err = r.blocks.next(func(record *wire.Record) error {
			switch record.Kind {
			case wire.RecordLevel:
				l.snapshots = nil
			case wire.RecordSnapshot:
				r.sim.history.Add(record.Snapshot)
				l.addSnapshot(record.Snapshot)
				r.end = max(r.end, record.Snapshot.Time)
			}
			return nil
		})
	}
	r.levels, r.from, r.tally = []*level{l}, c.time, c.tally
	r.sim.players, r.sim.scene.Map = c.players.clone(), l.world
	return r
}
