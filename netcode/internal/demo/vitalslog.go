package demo

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
)

// VitalsLog keeps the players' recent health and armour. A recording begins with snapshots from before its first step, and needs theirs.
type VitalsLog struct {
	changes [rules.MaxPlayers][]timed[game.Vitals]
}

// Note takes a player's vitals as of a snapshot's time.
func (l *VitalsLog) Note(id rules.PlayerID, at rules.Millis, v game.Vitals) {
	const kept = 3 * history.Span // as long as history's ring lasts at the usual sv_fps
	if list := l.changes[id]; len(list) == 0 || list[len(list)-1].value != v {
		l.changes[id] = append(list[max(0, countUpTo(list, at-kept, timed[game.Vitals].time)-1):], timed[game.Vitals]{at, v})
	}
}

// Replay calls each with the vitals at a time, of every player who had any by then.
func (l *VitalsLog) Replay(at rules.Millis, each func(rules.PlayerID, game.Vitals)) {
	for id, list := range &l.changes {
		if len(list) > 0 && list[0].at <= at {
			each(rules.PlayerID(id), latest(list, at))
		}
	}
}
