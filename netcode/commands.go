package netcode

import (
	"errors"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/netcode/internal/names"
	"hindsight/netcode/internal/wire"
)

var errOffline = errors.New("not connected")

func (p *Player) register(console *config.Console) {
	p.registerServerCommands(console)
	p.registerPlaybackCommands(console)
	console.Register(config.Command{Name: "connect", Usage: "HOST[:PORT]", Help: "Join a server.", Run: func(args []string) error {
		if len(args) != 1 {
			return config.ErrUsage
		}
		return p.Connect(args[0])
	}})
	console.Register(config.Command{Name: "reconnect", Help: "Join the last server again.", Run: func([]string) error {
		if p.address == "" {
			return errOffline
		}
		return p.Connect(p.address)
	}})
	online := func(name, usage, help string, run func(args []string)) {
		console.Register(config.Command{Name: name, Usage: usage, Help: help, Run: func(args []string) error {
			if p.socket == nil {
				return errOffline
			}
			if usage != "" && len(args) == 0 {
				return config.ErrUsage
			}
			run(args)
			return nil
		}})
	}
	online("disconnect", "", "Leave the server.", func([]string) { p.Close() })
	online("say", "TEXT", "Send a line of chat.", func(args []string) { p.client.Say(strings.Join(args, " "), false) })
	online("say_team", "TEXT", "Send a line of chat to your team.", func(args []string) { p.client.Say(strings.Join(args, " "), true) })
	console.Register(config.Command{
		Name: "team", Usage: "red|blue|free|spectator", Help: "Join a team, any place in the match, or the spectators.",
		Run: p.joinTeam, Complete: teamNames,
	})
	console.Register(config.Command{Name: "follow", Usage: "[PLAYER]", Help: "As a spectator, follow a player, or the next one.", Run: p.follow})
	online("kill", "", "Die, at the cost of a frag.", func([]string) { p.client.Kill() })
}

func (p *Player) registerServerCommands(console *config.Console) {
	console.Register(config.Command{Name: "admin", Usage: "COMMAND", Help: "Run a command on the server as its remote admin, with admin_password.", Run: p.admin})
	console.Register(config.Command{Name: "forget_key", Usage: "HOST[:PORT]", Help: "Accept a server's new key at the next join.", Run: p.forgetKey})
	console.Register(config.Command{
		Name: "vote", Usage: "map NAME | kick PLAYER | yes | no", Help: "Call a vote, or answer the one that is open.", Run: p.vote,
		Complete: func() []string { return []string{"kick", "map", "no", "yes"} },
	})
}

func (p *Player) follow(args []string) error {
	player := strings.Join(args, " ")
	switch {
	case p.playback != nil:
		return p.playback.Follow(player)
	case p.socket == nil:
		return errOffline
	case player == "":
		return p.client.Follow("")
	}
	var roster names.Roster
	for _, row := range p.frame.Scores {
		roster[row.ID] = row.Name
	}
	id, err := roster.Find(player)
	if err != nil {
		return err
	}
	return p.client.Follow(roster[id])
}

func (p *Player) vote(args []string) error {
	if p.socket == nil {
		return errOffline
	}
	what, about, _ := strings.Cut(strings.Join(args, " "), " ")
	switch what = strings.ToLower(what); {
	case what == "map" && about != "":
		p.client.Vote(wire.Vote{Map: about})
	case what == "kick" && about != "":
		p.client.Vote(wire.Vote{Kick: about})
	case what == "yes" || what == "no":
		p.client.Vote(wire.Vote{Yes: what == "yes"})
	default:
		return config.ErrUsage
	}
	return nil
}

func teamNames() (names []string) {
	for team := range rules.Teams {
		names = append(names, team.String())
	}
	return names
}

func (p *Player) joinTeam(args []string) error {
	if p.socket == nil {
		return errOffline
	}
	team := slices.Index(teamNames(), strings.ToLower(strings.Join(args, " ")))
	if team < 0 {
		return config.ErrUsage
	}
	p.client.JoinTeam(rules.Team(team))
	return nil
}
