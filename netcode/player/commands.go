package player

import (
	"errors"
	"fmt"
	"strings"

	"hindsight/config"
	"hindsight/netcode/internal/address"
	"hindsight/netcode/internal/playercmd"
)

// register adds the commands that manage the connection. Package playercmd has those that use it.
func (p *Player) register(console *config.Console) {
	connect, help := p.Connect, "Join a server."
	if p.options.Connect != nil {
		connect, help = p.options.Connect, "Join a server. Your own stops."
	}
	console.Register(config.Command{Name: "connect", Usage: "HOST[:PORT]", Help: help, Run: func(args []string) error {
		if len(args) != 1 {
			return config.ErrUsage
		}
		return connect(args[0])
	}})
	console.Register(config.Command{Name: "reconnect", Help: "Join the last server again.", Run: func([]string) error {
		if p.address == "" {
			return errors.New("you have not joined a server yet")
		}
		return connect(p.address)
	}})
	console.Register(config.Command{Name: "disconnect", Help: "Leave the server.", Run: p.disconnect})
	console.Register(config.Command{
		Name: "admin", Usage: "COMMAND", Help: "Run a command on the server as its remote admin, with admin_password.", Run: p.admin,
	})
	console.Register(config.Command{Name: "rcon", Usage: "COMMAND", Help: "The same as admin.", Run: p.admin})
	console.Register(config.Command{
		Name: "forget_key", Usage: "HOST[:PORT]", Help: "Accept a server's new key at the next join.", Run: p.forgetKey,
	})
	playercmd.Register(console, p.commandTarget)
}

// RegisterGuest gives a console the status and serverinfo of a player who has no server.
func (p *Player) RegisterGuest(console *config.Console) {
	playercmd.RegisterGuest(console, p.commandTarget)
}

func (p *Player) commandTarget() playercmd.Target {
	if p.conn == nil {
		return playercmd.Target{Playback: p.playback.Player}
	}
	target := playercmd.Target{Client: p.client, Scores: p.frame.Scores}
	if p.frame.Map != nil {
		target.Map = p.frame.Map.Name
	}
	return target
}

func (p *Player) disconnect([]string) error {
	if p.conn == nil {
		return playercmd.ErrOffline
	}
	p.Close()
	return nil
}

func (p *Player) admin(args []string) error {
	switch {
	case p.conn == nil:
		return playercmd.ErrOffline
	case len(args) == 0:
		return config.ErrUsage
	case p.lookup != nil:
		return fmt.Errorf("still looking up %s; try again once you have joined it", p.lookup.server.Address)
	}
	if err := p.guard.AllowAdmin(); err != nil {
		return err
	}
	p.refreshVars()
	if len(args) == 1 { // a whole command in quotes
		args = strings.Fields(args[0])
	}
	if len(args) > 1 && config.IsSet(args[0]) {
		args = append([]string{"set"}, args[1:]...) // which a server of any release knows
	}
	return p.client.Admin(args)
}

func (p *Player) forgetKey(args []string) error {
	if len(args) != 1 {
		return config.ErrUsage
	}
	server, err := address.Canonical(args[0])
	if err != nil {
		return err
	}
	return p.options.storage().Keys.Forget(server)
}
