package main

import (
	"errors"
	"fmt"
	"strconv"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
)

// loopback is where a match against bots listens: nobody else can reach it.
const loopback = "127.0.0.1:0"

// registerSession gives the console the commands that start and end a match.
// Its disconnect replaces the Player's, which knows nothing of a listen server.
func (m *match) registerSession() {
	m.console.Guard = m.guard
	m.lendGuestCommands()
	m.console.Register(config.Command{
		Name: "startserver", Usage: "NAME_OR_FILE [BOTS [ADDR]]", Run: m.hostMatch, Complete: m.playableMaps,
		Help: "Start your own server on a map, and play on it. Without an ADDR, such as :27970, it listens on loopback only.",
	})
	m.console.Register(config.Command{
		Name: "devmap", Usage: devmapUsage, Run: m.devmap, Complete: m.playableMaps,
		Help: "Play on a map with sv_cheats 1: on your own server, which starts if need be.",
	})
	m.console.Register(config.Command{Name: "disconnect", Help: "Leave the match, and stop your own server.", Run: func([]string) error {
		if !m.lobby.Connected {
			return errors.New("not connected")
		}
		m.leave()
		m.console.Print(config.White, "left the match")
		return nil
	}})
}

func (m *match) guard(c config.Cvar) error {
	if c.Server && m.lobby.Connected && m.host == nil {
		return fmt.Errorf("%s is for the host to set", c.Name)
	}
	return m.player.Allows(c)
}

func (m *match) hostMatch(args []string) error {
	if len(args) < 1 || len(args) > 3 {
		return config.ErrUsage
	}
	words := []string{"", "0", loopback}
	copy(words, args)
	bots, err := strconv.Atoi(words[1])
	if err != nil || bots < 0 || bots >= rules.MaxPlayers {
		return fmt.Errorf("BOTS must be from 0 to %d", rules.MaxPlayers-1)
	}
	return m.start(destination{own: &ownServer{mapName: words[0], bots: bots, listen: words[2]}})
}

// openServer starts the player's own server. Its commands last as long as it does.
func (m *match) openServer(level *maps.Map) (err error) {
	m.console.Recall()
	m.console.Lend(func() { m.host, err = m.startServer(level, 1) })
	if err != nil {
		m.lendGuestCommands()
		return err
	}
	m.lobby.Listening, m.lobby.OwnAddress = m.host.Addr(), ownAddress()
	m.host.Self = func() rules.PlayerID { return m.player.ID() }
	return nil
}

// lendGuestCommands puts stand-ins in the place of the server's commands, for as long as the player has no server.
func (m *match) lendGuestCommands() {
	m.console.Recall()
	m.console.Lend(func() { m.player.RegisterGuest(m.console) })
}

// tendServer runs before each frame. It shows the console what the player's own server has changed, and its warnings.
func (m *match) tendServer() {
	m.tendRouter()
	m.router.show(&m.lobby)
	if m.host == nil {
		return
	}
	m.host.Sync(&m.vars.Server)
	if m.invite != m.invited {
		m.invited, m.lobby.Invite = m.invite, m.invite.link()
	}
	for range len(m.host.Warnings()) {
		m.console.Print(config.Yellow, <-m.host.Warnings())
	}
}

func (m *match) leave() {
	m.player.Close()
	m.closeServer()
	m.scripted, m.lobby.Connected, m.lobby.Hosting = false, false, false
}

func (m *match) closeServer() {
	defer m.endTour()
	if m.host == nil {
		return
	}
	if err := m.host.Close(); err != nil {
		m.console.Printf(config.Red, "stopping the server: %v", err)
	}
	m.stopForwarding()
	m.lendGuestCommands()
	// The flags were for that server. One that is started from the menu or the console may be meant for nobody else.
	m.host, m.console.Changed, m.web, m.openPort = nil, nil, webOptions{}, false
}
