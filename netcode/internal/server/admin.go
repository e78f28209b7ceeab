package server

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/names"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
)

// Roster returns the players' names, by slot.
func (s *Server) Roster() *names.Roster {
	var r names.Roster
	for id, m := range s.members {
		if m != nil {
			r[id] = m.name
		}
	}
	return &r
}

// Find returns the player with this name or slot number.
func (s *Server) Find(text string) (rules.PlayerID, error) { return s.Roster().Find(text) }

// Kick removes a player whom Find has found.
func (s *Server) Kick(id rules.PlayerID) {
	if m := s.members[id]; m.guest != nil {
		m.guest.conn.Close("kicked")
	} else {
		s.remove(m, "kicked")
	}
}

// Restart starts the match again on the same map.
func (s *Server) Restart() { s.match.Restart() }

// Status returns what a query is told.
func (s *Server) Status() wire.Status {
	st := wire.Status{
		Protocol: transport.Protocol, Name: s.vars.Hostname, Map: s.match.Map.Name, Mode: game.ModeOf(s.vars.GameType).Name,
		MaxPlayers: s.vars.MaxPlayers, Password: s.vars.Password != "", Names: []string{},
	}
	for _, m := range s.members {
		if m != nil && !m.isDummy() {
			st.Players, st.Names = st.Players+1, append(st.Names, m.name)
			if m.bot != nil {
				st.Bots++
			}
		}
	}
	return st
}

// AddBlock puts a solid, invisible box in the world, until the map changes.
func (s *Server) AddBlock(b game.Block) error { return s.match.AddBlock(b) }

// ClearBlocks removes all blocks.
func (s *Server) ClearBlocks() { s.match.ClearBlocks() }
