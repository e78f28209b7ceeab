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
	last rules.Millis // the time of the last command's view
	pace viewPace
	// acked tells, for recent snapshots, the client's newest command when it first acknowledged each.
	acked [history.Slots]acknowledgement
}

type acknowledgement struct {
	snapshot game.SnapshotID
	command  rules.CommandID
}

// maxLead is how far past the server's clock a view may be, for cl_timenudge and a ping that has just fallen.
const maxLead rules.Millis = 250

// acknowledge notes the newest snapshot that the client has, and those before it that its bit mask names.
func (v *viewCheck) acknowledge(d *wire.ClientDatagram) {
	v.pace.frameEndsAt(d.Newest)
	for back, has := game.SnapshotID(0), uint32(d.Earlier)<<1|1; has != 0; back, has = back+1, has>>1 {
		id := d.Snapshot - back
		a := &v.acked[id%history.Slots]
		if has&1 != 0 && (a.snapshot < id || a.snapshot == id && d.Newest < a.command) {
			*a = acknowledgement{snapshot: id, command: d.Newest}
		}
	}
}

// check tells whether the views of a player's next command are possible, and replaces those that are not.
func (v *viewCheck) check(c *game.Command, p *game.Player, now, arrived rules.Millis, h *history.History) bool {
	slowest, paced := v.pace.next(c, p, arrived)
	oldest := max(v.last, h.Newest().Time-history.Span)
	at := max(oldest, min(now+maxLead, paced))
	honest := v.mend(&c.View, c.ID, at, at, h)
	if !honest && c.Sighted {
		c.Sight.View = c.View
	}
	// The frame at a click was drawn between this command's and the one before.
	if c.Sighted && !v.mend(&c.Sight.View, c.ID, min(c.View.At, max(oldest, slowest)), c.View.At, h) {
		honest = false
	}
	v.last = c.View.At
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
