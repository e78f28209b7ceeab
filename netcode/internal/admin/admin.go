// Package admin has the console commands of a server's admin, and runs them for remote admins.
package admin

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/host"
	"hindsight/netcode/internal/listing"
	"hindsight/netcode/internal/names"
	"hindsight/netcode/internal/server"
)

// commands are the admin's commands on one console.
type commands struct {
	console *config.Console
	host    *host.Driver
	self    func() rules.PlayerID
	changes *mapChanges
}

// mapChanges numbers the changes of map, whose loads may end in any order.
type mapChanges struct{ asked, made int }

// Register gives a console the commands. Self returns the admin's own slot, or Nobody, for commands that name no player.
func Register(console *config.Console, d *host.Driver, self func() rules.PlayerID) {
	for _, command := range (commands{console: console, host: d, self: self, changes: new(mapChanges)}).all() {
		console.Register(command)
	}
}

func (c commands) all() []config.Command {
	return slices.Concat(c.matchCommands(), c.refereeCommands(), c.playerCommands(), c.botCommands(), c.banCommands())
}

func (c commands) matchCommands() []config.Command {
	return []config.Command{
		{
			Name: "map", Usage: "NAME_OR_FILE", Help: "Start a new match on a map. The players stay connected.",
			Run: c.changeMap, Complete: func() []string { return c.host.Assets().Playable() },
		},
		{
			Name: "map_reload", Help: "Read this map's file again, and start a new match on it. If it is broken, the match goes on.",
			Run: c.reloadMap,
		},
		{
			Name: "nextmap", Help: "Go on to the next map of sv_mapRotation.",
			Run: c.nextMap,
		},
		{
			Name: "block", Usage: "X Y Z X Y Z|clear", Run: c.block,
			Help: "Put a solid, invisible box between two corners, or remove all. cg_drawBBox shows them.",
		},
		{
			Name: "status", Help: "List the players. An admin also sees what the server has refused from each.",
			Run: func([]string) error { c.printStatus(); return nil },
		},
		{Name: "serverinfo", Help: "List the server's settings.", Run: c.printServerInfo},
		{
			Name: "say", Usage: "TEXT", Help: "Send a line of chat.",
			Run: func(args []string) error {
				c.host.Do(func(s *server.Server) { s.Lobby.Chat.Say(names.Server, strings.Join(args, " ")) })
				return nil
			},
		},
	}
}

func (c commands) changeMap(args []string) error {
	if len(args) != 1 {
		return config.ErrUsage
	}
	var m *maps.Map
	var err error
	loaded := make(chan struct{})
	go func() {
		defer close(loaded)
		m, err = c.host.Assets().Load(args[0])
	}()
	return c.await(loaded, func() error {
		if err == nil {
			c.host.Do(func(s *server.Server) { s.Lobby.Maps.Change(m) })
		}
		return err
	})
}

func (c commands) nextMap([]string) error {
	var loaded <-chan struct{}
	c.host.Do(func(s *server.Server) { loaded = s.Lobby.Maps.Next() })
	return c.await(loaded, func() error {
		c.host.Do(func(s *server.Server) { s.Lobby.Maps.Tend() })
		return nil
	})
}

// await holds up a script until a map has loaded, so that its next command finds the map, and then calls change. The match goes on.
// A change that was asked for later, and has been made already, stands.
func (c commands) await(loaded <-chan struct{}, change func() error) error {
	over := make(chan struct{})
	c.changes.asked++
	number := c.changes.asked
	go func() {
		defer close(over)
		select {
		case <-loaded:
		case <-c.host.Done():
		}
	}()
	return c.console.Await(over, func() error {
		select {
		case <-c.host.Done():
			return errors.New("the server stopped before the map had loaded")
		default:
		}
		if number < c.changes.made {
			return nil
		}
		err := change()
		if err == nil {
			c.changes.made = number
		}
		return err
	})
}

func (c commands) reloadMap([]string) error {
	m := c.host.Map()
	if m.Path == "" {
		return fmt.Errorf("%s is built in, so it has no file to read again", m.Name)
	}
	return c.changeMap([]string{m.Path})
}

func (c commands) block(args []string) error {
	if len(args) == 1 && strings.EqualFold(args[0], "clear") {
		c.host.Do(func(s *server.Server) { s.Match().ClearBlocks() })
		return nil
	}
	n, err := coordinates(args, 6)
	if err != nil {
		return err
	}
	var b game.Block
	for i := range b.Min {
		b.Min[i], b.Max[i] = int16(min(n[i], n[i+3])), int16(max(n[i], n[i+3]))
	}
	c.host.Do(func(s *server.Server) { err = s.Match().AddBlock(b) })
	return err
}

func (c commands) printStatus() {
	var rows []frame.Score
	var malformed int
	var refusals []string
	c.host.Do(func(s *server.Server) {
		rows, malformed, refusals = s.Players(), s.Lobby.Connections.Malformed, refusalLines(s)
	})
	c.console.Printf(config.White, "map %s, %d players, %d malformed packets dropped", c.host.Map().Name, len(rows), malformed)
	listing.Players(c.console, rows, c.host.Vars().TruePing)
	for _, line := range refusals {
		c.console.Print(config.Yellow, line)
	}
	if len(refusals) == 0 {
		c.console.Print(config.Grey, "refused from these players: nothing")
	}
}

func (c commands) printServerInfo([]string) error {
	for _, line := range listing.ServerInfo(c.host.Map().Name, new(c.host.Vars())) {
		c.console.Print(config.White, line)
	}
	return nil
}
