package server

import (
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/server/equalizer"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/server/skipcorrection"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// player is what the simulation keeps for a slot, a client's or a bot's.
type player struct {
	*lobby.Slot
	stats       wire.Stats
	nextStatsAt time.Duration // when a client that asks for its stats is next sent them
	nextScoreAt time.Duration // when the ping, loss and accuracy in its score next change
	clientClock time.Duration // the length of all the commands that its client has made
	link        equalizer.Link

	// These are for one map.
	track  *skipcorrection.Track
	remote *remote     // nil for a bot, and while a client loads the map
	score  frame.Score // as last announced
}

func (p *player) startMap() {
	p.track, p.remote, p.score = skipcorrection.New(&p.stats), nil, frame.Score{ID: p.ID}
}

func (p *player) pace() skipcorrection.Pace {
	if p.remote == nil {
		return skipcorrection.Pace{}
	}
	return skipcorrection.Pace{Arrivals: p.remote.commands.Arrivals(), Idle: p.remote.commands.Idle()}
}

// roundTrip returns the player's ping on the network alone. A bot's is 0.
func (p *player) roundTrip() rules.Millis {
	if p.Conn == nil {
		return 0
	}
	return timing.Millis(p.Conn.RoundTrip())
}
