package netcode

import (
	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/admin"
	"hindsight/netcode/player"
)

// PlayerOptions are what a Player is made from.
type PlayerOptions struct {
	Vars    *config.Client
	Console *config.Console
	// Known, if set, is a map that need not be loaded again.
	Known *maps.Map
	Seed  uint64
	// Autopilot has a bot play, from the drawn frames.
	Autopilot bool
	// Measure collects a report, and asks the server for its verdicts.
	// Windowed adds the frame rate to it.
	Measure, Windowed bool
}

// Player is a client on a real socket. It outlives its connections. One goroutine owns it.
// Its methods are those of [player.Player].
type Player struct{ *player.Player }

// NewPlayer returns a player who is not connected, and gives the console the player's commands.
// It uses UDP, and files in the console's settings folder; player.New takes others.
func NewPlayer(o PlayerOptions) *Player {
	return &Player{player.New(player.Options{
		Vars: o.Vars, Console: o.Console, Known: o.Known, Seed: o.Seed, Autopilot: o.Autopilot, Measure: o.Measure, Windowed: o.Windowed,
	})}
}

// RegisterGuest gives a console what stands in for a Host's commands while there is none. Its status and serverinfo
// tell of the server that the player is on. The others say that they are the host's.
func (p *Player) RegisterGuest(console *config.Console) {
	admin.RegisterRefusals(console, func() bool { return p.ID() != rules.Nobody })
	p.Player.RegisterGuest(console)
}
