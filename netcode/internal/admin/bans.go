package admin

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"

	"hindsight/config"
	"hindsight/netcode/internal/host"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/store"
)

func (c commands) banCommands() []config.Command {
	return []config.Command{
		{
			Name: "ban", Usage: "PLAYER|ADDRESS[/BITS] [REASON]", Help: "Keep an address out, from now on.", Complete: c.names,
			Run: c.ban,
		},
		{
			Name: "unban", Usage: "ADDRESS[/BITS]", Help: "Lift a ban.",
			Run: c.unban,
		},
		{Name: "banlist", Help: "List the bans.", Run: func([]string) error {
			bans := c.host.Bans.List()
			for _, b := range bans {
				c.console.Printf(config.White, "%s %s", b.Address, b.Reason)
			}
			c.console.Printf(config.Grey, "bans: %d", len(bans))
			return nil
		}},
	}
}

func (c commands) ban(args []string) (err error) {
	if len(args) == 0 {
		return config.ErrUsage
	}
	var b lobby.Ban
	c.host.Do(func(s *server.Server) { b, err = parseBan(s, args) })
	if err != nil {
		return err
	}
	kicked, err := c.host.Bans.Change(host.BanChange{Ban: b})
	c.host.Log.Info("banned", "address", b.Address, "reason", b.Reason)
	c.console.Printf(config.White, "banned %s", b.Address)
	if len(kicked) > 0 {
		c.console.Printf(config.White, "kicked %s", strings.Join(kicked, ", "))
	}
	return c.reportUnsaved("the ban", err)
}

func parseBan(s *server.Server, args []string) (lobby.Ban, error) {
	// An address is tried first, so that a player whose name is an address cannot dodge or redirect its ban.
	address, err := store.ParseRange(args[0])
	reason := args[1:]
	if err != nil {
		address, reason, err = playerAddress(s, args)
	}
	if err != nil {
		return lobby.Ban{}, err
	}
	b := lobby.Ban{Address: address, Reason: config.CleanText(strings.Join(reason, " "), 2*limits.Name)}
	return b, s.Lobby.Connections.CheckBan(b)
}

// playerAddress returns the address of the player whom the first words name, and the other words.
func playerAddress(s *server.Server, words []string) (address netip.Prefix, rest []string, err error) {
	id, rest, err := s.Lobby.Slots.Names().Cut(words)
	if err == nil {
		err = s.Lobby.Slots.CheckKick(id)
	}
	if err != nil {
		return address, nil, err
	}
	address, person := s.Lobby.Slots.AddressOf(id)
	if !person {
		return address, nil, errors.New("a bot has no address; kick it")
	}
	return address, rest, nil
}

func (c commands) unban(args []string) error {
	if len(args) == 0 {
		return config.ErrUsage
	}
	address, err := store.ParseRange(args[0])
	if err != nil {
		return err
	}
	b, found := c.host.Bans.Find(address)
	if !found {
		return notBanned(address, c.host.Bans.List())
	}
	// A whole line of banlist may be pasted, with its reason.
	if len(args) > 1 && strings.Join(args[1:], " ") != strings.Join(strings.Fields(b.Reason), " ") {
		return config.ErrUsage
	}
	_, err = c.host.Bans.Change(host.BanChange{Ban: b, Lift: true})
	c.host.Log.Info("unbanned", "address", address)
	c.console.Printf(config.White, "unbanned %s", address)
	if other, still := overlapping(address, c.host.Bans.List()); still {
		c.console.Printf(config.Yellow, "the ban of %s still applies", other.Address)
	}
	return c.reportUnsaved("lifting the ban", err)
}

func overlapping(address netip.Prefix, bans []lobby.Ban) (lobby.Ban, bool) {
	for _, b := range bans {
		if b.Address.Overlaps(address) {
			return b, true
		}
	}
	return lobby.Ban{}, false
}

func notBanned(address netip.Prefix, bans []lobby.Ban) error {
	if other, ok := overlapping(address, bans); ok {
		return fmt.Errorf("%s has no ban of its own; did you mean unban %s?", address, other.Address)
	}
	return fmt.Errorf("%s is not banned; banlist shows what is", address)
}

// reportUnsaved explains an error of BanList.Change. A server that was given no folder has not failed.
func (c commands) reportUnsaved(what string, cause error) error {
	if cause == nil {
		return nil
	}
	err := fmt.Errorf("%s was not saved, and holds only until the server stops: %w", what, cause)
	if errors.Is(cause, host.ErrNoStore) {
		c.console.Print(config.Yellow, err.Error())
		return nil
	}
	c.host.Log.Error("cannot save the bans", "error", cause)
	return err
}
