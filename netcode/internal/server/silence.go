package server

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// A break in a client's commands: an outage, a stall of either end, or more
// commands than real time allows. The player becomes idle, and his commands are
// no longer run. When the break is over the server drops the backlog, goes on
// from his newest command, and vetoes. Running the backlog instead would delay
// every later command by its length.

const (
	// maxOverdraft is how long commands may keep waiting for credit before they are dropped.
	maxOverdraft = 250 * time.Millisecond
	// resumeCredit lets the commands after a break arrive a little earlier than the first one did.
	resumeCredit = 100 * time.Millisecond
)

func (s *Server) maxCommandLag() time.Duration {
	return timing.Duration(rules.Millis(s.vars.MaxCommandLag))
}

// stepIfSilent moves a player on with empty input once his commands are
// sv_maxCommandLag later than usual, so that he cannot hang in the air, or put
// off a warp, by holding them back.
func (s *Server) stepIfSilent(g *guest) {
	in, seat := &g.intake, g.member.seat
	if !in.lateness.Started() {
		return
	}
	told := len(s.match.Events)
	for due := timing.Millis(s.now - in.lateness.MeanLateness() - s.maxCommandLag()); seat.Player.Clock < due; {
		in.idle = true
		empty := game.Command{ID: in.executed, Msec: game.MaxStep / 2, Aim: in.last.Aim, View: s.present.View}
		s.execute(g.member, &empty, &s.present, s.now)
	}
	// His client did not predict these steps, so it gets their events as any other client does.
	for i := told; i < len(s.match.Events); i++ {
		s.match.Events[i].Command = 0
	}
}

// resume ends a break, if this datagram was sent after it.
func (s *Server) resume(g *guest, up *wire.ClientDatagram) {
	in := &g.intake
	if len(up.Commands) == 0 || up.Snapshot <= in.stalledAt || in.credit < resumeCredit {
		return
	}
	newest := up.Commands[len(up.Commands)-1].ID
	if newest <= in.executed+rules.CommandID(in.queue.Len()) {
		return
	}
	g.member.tally.CommandsLost += int(newest - 1 - in.executed)
	in.queue.Clear()
	in.executed, in.idle, in.overdrawn, in.lateness = newest-1, false, false, timing.JitterBuffer{}
	g.checks.restart()
	g.member.track.restart()
	g.veto()
}
