package netcode

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/server"
)

func (h *Host) registerBanCommands(console *config.Console) {
	console.Register(config.Command{
		Name: "ban", Usage: "PLAYER|ADDRESS[/BITS] [REASON]", Help: "Keep an address out, from now on.", Complete: h.names,
		Run: func(args []string) error { return h.ban(console, args) },
	})
	console.Register(config.Command{Name: "unban", Usage: "ADDRESS[/BITS]", Help: "Lift a ban.", Run: h.unban})
	console.Register(config.Command{Name: "banlist", Help: "List the bans.", Run: func([]string) error {
		var bans []server.Ban
		h.do(func(*server.Server) { bans = h.bans })
		for _, b := range bans {
			console.Printf(config.White, "%s %s", b.Address, b.Reason)
		}
		console.Printf(config.Grey, "bans: %d", len(bans))
		return nil
	}})
}

func parsePrefix(text string) (netip.Prefix, error) {
	if addr, err := netip.ParseAddr(text); err == nil {
		return limits.Owner(addr), nil
	}
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		return prefix, fmt.Errorf("%q is not an address", text)
	}
	return prefix.Masked(), nil
}

func (h *Host) ban(console *config.Console, args []string) error {
	if len(args) == 0 {
		return config.ErrUsage
	}
	// An address goes first, so that a player who calls himself by one cannot dodge or redirect its ban.
	prefix, err := parsePrefix(args[0])
	if err != nil {
		h.do(func(s *server.Server) {
			id, missing := s.Find(args[0])
			if err = missing; err != nil {
				return
			}
			var person bool
			if prefix, person = s.AddressOf(id); !person {
				err = errors.New("a bot has no address; kick it")
			}
		})
	}
	if err != nil {
		return err
	}
	b := server.Ban{Address: prefix, Reason: config.CleanText(strings.Join(args[1:], " "), 2*limits.Name)}
	if err = h.changeBans(func(bans []server.Ban) []server.Ban { return append(without(bans, prefix), b) }); err == nil {
		console.Printf(config.White, "banned %s", prefix)
		h.log.Info("banned", "address", prefix, "reason", b.Reason)
	}
	return err
}

func without(bans []server.Ban, prefix netip.Prefix) []server.Ban {
	return slices.DeleteFunc(bans, func(b server.Ban) bool { return b.Address == prefix })
}

func (h *Host) unban(args []string) error {
	if len(args) != 1 {
		return config.ErrUsage
	}
	prefix, err := parsePrefix(args[0])
	if err != nil {
		return err
	}
	found := false
	err = h.changeBans(func(bans []server.Ban) []server.Ban {
		left := without(bans, prefix)
		found = len(left) < len(bans)
		return left
	})
	if err == nil && !found {
		return fmt.Errorf("%s is not banned; banlist shows what is", prefix)
	}
	return err
}

// changeBans writes the file outside the server's lock, so that a slow disk delays no player.
func (h *Host) changeBans(change func([]server.Ban) []server.Ban) error {
	var held []server.Ban
	h.do(func(*server.Server) { held = h.bans })
	bans, err := h.dir.ChangeBans(held, change)
	if err == nil {
		h.do(func(s *server.Server) {
			h.bans = bans
			s.SetBans(bans)
		})
	}
	return err
}
