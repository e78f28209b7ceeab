package netcode

import (
	"context"
	"time"

	"hindsight/netcode/internal/query"
	"hindsight/netcode/internal/wire"
)

// Status describes a server: its Name, Map, Mode, Players, Bots, MaxPlayers,
// the players' Names, and whether it needs a Password.
type Status struct {
	Address string `json:"address"`
	wire.Status
	Ping   time.Duration `json:"-"`
	PingMs float64       `json:"ping"`
}

// QueryStatus asks one server for its status.
func QueryStatus(ctx context.Context, address string) (Status, error) {
	answer, err := query.One(ctx, address)
	return statusOf(address, answer), err
}

// SearchLAN briefly broadcasts a query on the local network, and calls found
// once for each server that answers. Call it only when the player asks.
func SearchLAN(ctx context.Context, found func(Status)) error {
	return query.LAN(ctx, func(a query.Answer) { found(statusOf(a.From.String(), a)) })
}

func statusOf(address string, a query.Answer) Status {
	return Status{Address: address, Status: a.Status, Ping: a.Ping, PingMs: float64(a.Ping.Microseconds()) / 1000}
}
