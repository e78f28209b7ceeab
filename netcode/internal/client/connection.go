package client

import (
	"fmt"
	"time"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client/interpolation"
	"hindsight/netcode/internal/client/present"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
)

// connection is the state that lasts from map to map. The Client keeps it up to date, and lends it to each play.
type connection struct {
	now        time.Duration
	conn       *transport.Conn
	vars       config.Client // the cvars as they apply on this server
	settings   wire.Settings // as last sent
	serverInfo wire.ServerInfo
	roster     present.Roster
	sentNames  [rules.MaxPlayers]string // the last in each slot, with any colour codes
	clock      interpolation.Clock
	progress   progress
	agenda     agenda

	probe    Probe
	recorder *demo.Recorder              // may be nil
	print    func(config.Colour, string) // may be nil
}

func (c *connection) printf(colour config.Colour, format string, args ...any) {
	if c.print != nil {
		c.print(colour, fmt.Sprintf(format, args...))
	}
}
