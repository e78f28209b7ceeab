package admin

import (
	"hindsight/config"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/wire"
)

// refereeCommand is a command that does at once what the players can vote for.
type refereeCommand struct {
	name string
	call wire.Call
	help string
}

func refereeTable() []refereeCommand {
	return []refereeCommand{
		{"map_restart", wire.CallRestart, "Start the match again on this map."},
		{"pause", wire.CallPause, "Stop the players, the clock and the items' timers. Projectiles in flight vanish."},
		{"resume", wire.CallResume, "End a pause, after 3 s."},
		{"allready", wire.CallStart, "Count every player as ready."},
		{"shuffle", wire.CallShuffle, "Make new teams of like scores, and start the match again."},
		{"eventeams", wire.CallEven, "Move players from the larger team until the teams are even: bots first, then the last to join."},
	}
}

func (c commands) refereeCommands() (all []config.Command) {
	for _, r := range refereeTable() {
		all = append(all, config.Command{Name: r.name, Help: r.help, Run: func([]string) (err error) {
			c.host.Do(func(s *server.Server) { err = s.Lobby.Referee.Do(r.call) })
			return err
		}})
	}
	return all
}
