package lagcomp

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
)

// viewCheck keeps a client from choosing the past that suits it. A view that
// no honest client could have drawn is replaced by the nearest one that it could have.
type viewCheck struct {
	last    rules.Millis // the time of the last command's view
	started bool
	// stall is how far the views have fallen behind the slowest honest pace.
	stall rules.Millis
	// acked tells, for recent snapshots, the client's newest command when it first acknowledged each.
	acked [history.Slots]acknowledgement
}

type acknowledgement struct {
	snapshot game.SnapshotID
	command  rules.CommandID
}

const (
	// maxStall is how far views may fall behind half speed, so a view may stand still for twice as long.
	// All commands of one slow frame name the same view.
	maxStall = game.MaxCatchUp
	// maxLead is how far past the server's clock a view may be, for cl_timenudge and a ping that has just fallen.
	maxLead rules.Millis = 250
)

func (v *viewCheck) restart() { v.started, v.stall = false, 0 }

// acknowledge notes the newest snapshot that the client has, and those before it that its bit mask names.
func (v *viewCheck) acknowledge(d *wire.ClientDatagram) {
	for back, has := game.SnapshotID(0), uint32(d.Earlier)<<1|1; has != 0; back, has = back+1, has>>1 {
		id := d.Snapshot - back
		a := &v.acked[id%history.Slots]
		if has&1 != 0 && (a.snapshot < id || a.snapshot == id && d.Newest < a.command) {
			*a = acknowledgement{snapshot: id, command: d.Newest}
		}
	}
}

// check tells whether a command's views are possible, and replaces those that are not.
func (v *viewCheck) check(c *game.Command, length, now rules.Millis, h *history.History) bool {
	newest := h.Newest().Time
	earliest := newest - history.Span
	// Views must move on: a client's interpolation clock always runs at more than half speed.
	v.stall += length / 2
	if v.started {
		earliest = max(earliest, v.last+max(0, v.stall-maxStall))
	}
	honest := v.mend(&c.View, c.ID, earliest, now+maxLead, h)
	// The frame at a click was drawn between this command's and the one before.
	if c.Sighted && !v.mend(&c.Sight.View, c.ID, min(c.View.At, max(v.last, earliest-length)), c.View.At, h) {
		honest = false
	}
	v.stall = max(0, v.stall-(c.View.At-v.last))
	v.last, v.started = c.View.At, true
	return honest
}

// mend tells whether a view is possible and between two times. If not, it replaces the view with the nearest that is.
func (v *viewCheck) mend(view *game.View, id rules.CommandID, earliest, latest rules.Millis, h *history.History) bool {
	at := max(earliest, min(latest, view.At))
	if at == view.At && v.possible(*view, id, h) {
		return true
	}
	*view = h.ViewAt(at)
	return false
}

// possible tells whether the view's snapshots are the closest that the client had around its time.
// A client may not blend across a snapshot that it has acknowledged.
func (v *viewCheck) possible(view game.View, id rules.CommandID, h *history.History) bool {
	from, to := h.Get(view.From), h.Get(view.To)
	if from == nil || to == nil || view.To < view.From || view.At < from.Time {
		return false
	}
	end := view.To
	if view.From == view.To {
		end = h.Newest().ID + 1
	} else if view.At > to.Time {
		return false
	}
	for skipped := view.From + 1; skipped < end; skipped++ {
		// The command after an acknowledgement may still name a frame drawn before it.
		if a := v.acked[skipped%history.Slots]; a.snapshot == skipped && a.command+1 < id {
			return false
		}
	}
	return true
}
