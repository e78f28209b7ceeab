package server

import (
	"errors"
	"strings"

	"hindsight/config"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// AdminCommand is a command from a guest who has shown the admin password. The server
// only collects orders: its driver decides which of them may run.
type AdminCommand struct {
	Words []string
	from  *guest
}

const maxOrderWords = 16

func (s *Server) takeOrder(g *guest, a *wire.Admin) error {
	if s.vars.AdminPassword == "" {
		return errors.New("this server has no remote admin")
	}
	if err := s.checkPassword(g, a.Password, s.vars.AdminPassword); err != nil {
		return errors.New("admin: " + err.Error())
	}
	if len(a.Words) == 0 || len(a.Words) > maxOrderWords {
		return errors.New("admin: give a command of at most 16 words")
	}
	for i, word := range a.Words {
		a.Words[i] = config.CleanText(word, limits.Chat)
	}
	s.log.Info("remote admin", "name", g.member.name, "address", g.conn.Addr, "command", a.Words[0])
	s.orders = append(s.orders, AdminCommand{Words: a.Words, from: g})
	return nil
}

// TakeAdminCommands returns the orders that have come since the last call.
func (s *Server) TakeAdminCommands() (orders []AdminCommand) {
	orders, s.orders = s.orders, nil
	return orders
}

// Answer sends what an order printed to the guest who gave it.
func (s *Server) Answer(o AdminCommand, text string) {
	for line := range strings.Lines(text) {
		s.whisper(o.from, config.CleanText(strings.TrimRight(line, "\n"), limits.Printed))
	}
}
