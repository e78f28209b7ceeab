package present

import (
	"slices"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// LateHits finds the shots that hit on screen and did nothing, because the shooter or
// the target had already died on the server. The zero LateHits is ready for use.
type LateHits struct {
	seen    []seenHit
	tooLate bool // since the last frame
}

// seenHit is a shot whose rays met players on the client.
type seenHit struct {
	command rules.CommandID
	at      time.Duration
	targets wire.PlayerSet
}

// Fired takes whom each ray of a predicted hitscan shot met.
func (l *LateHits) Fired(now time.Duration, command rules.CommandID, hits []rules.PlayerID) {
	l.seen = slices.DeleteFunc(l.seen, func(s seenHit) bool { return now-s.at > timing.Duration(history.Span) })
	hit := seenHit{command: command, at: now}
	for _, id := range hits {
		if id != rules.Nobody {
			hit.targets.Add(id)
		}
	}
	if hit.targets != 0 {
		l.seen = append(l.seen, hit)
	}
}

// Receive takes the server's report on a shot.
func (l *LateHits) Receive(r *wire.HitReport) {
	for _, s := range l.seen {
		if s.command == r.Command && (r.FromDead || s.targets&r.Dead != 0) {
			l.tooLate = true
		}
	}
}

// Draw tells the frame of a hit that came too late, once.
func (l *LateHits) Draw(f *frame.Frame) { f.TooLate, l.tooLate = l.tooLate, false }
