package server

import (
	"log/slog"
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// refusalLogGap is the least time between two lines about one player, so that a cheater cannot flood the log.
const refusalLogGap = 30 * time.Second

// refusalLog logs each player's refusals by kind: at the first, then at most once in refusalLogGap, and when the player leaves.
// Every line has the counts since the player joined, so the last one has them all.
type refusalLog struct {
	log     *slog.Logger
	entries [rules.MaxPlayers]refusalEntry
}

type refusalEntry struct {
	player *player // kept for one update after the slot is freed
	logged int
	nextAt time.Duration
}

// update writes the lines that are due. It runs once in every frame, after players have joined and left.
func (l *refusalLog) update(now time.Duration, players *[rules.MaxPlayers]*player) {
	for id, p := range players {
		e := &l.entries[id]
		if e.player != p {
			l.write(e)
			*e = refusalEntry{player: p}
		}
		if now >= e.nextAt && l.write(e) {
			e.nextAt = now + refusalLogGap
		}
	}
}

// flush writes all that is not logged yet.
func (l *refusalLog) flush() {
	for id := range l.entries {
		l.write(&l.entries[id])
	}
}

// write logs a client's counts if they have grown, and tells whether it did.
func (l *refusalLog) write(e *refusalEntry) bool {
	p := e.player
	if p == nil || p.Conn == nil || p.stats.Refused == e.logged {
		return false
	}
	e.logged = p.stats.Refused
	l.log.Warn("refused", "name", p.Name, "slot", p.ID, "address", p.Conn.Addr, "total", e.logged, "kinds", byKind(p.stats.RefusedByKind))
	return true
}

// byKind groups the counts, since one kind has the name of the log's own key, time.
func byKind(counts wire.Refusals) slog.Value {
	var kinds []slog.Attr
	for kind, n := range counts.All() {
		if n > 0 {
			kinds = append(kinds, slog.Int(kind.String(), n))
		}
	}
	return slog.GroupValue(kinds...)
}

// Close tells every client why the server stops, and logs the refusals that are left.
func (s *Server) Close(reason string) {
	s.refusals.flush()
	s.Lobby.Connections.Close(reason)
}
