package server

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
)

// Find returns the player with this name or slot number.
func (s *Server) Find(name string) (rules.PlayerID, error) {
	if m := s.named(name); m != nil {
		return m.id, nil
	}
	if id, err := strconv.Atoi(name); err == nil && id >= 0 && id < len(s.members) && s.members[id] != nil {
		return rules.PlayerID(id), nil
	}
	return rules.Nobody, fmt.Errorf("no player has the name or number %q; status lists them", name)
}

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

func (s *Server) rotationNames() []string {
	names := strings.FieldsFunc(s.vars.MapRotation, func(r rune) bool { return r == ',' })
	if words := strings.Fields(s.vars.MapRotation); len(names) == 1 && len(words) > 1 && slices.Contains(maps.Builtin(), words[0]) {
		return words // built-in names have no spaces, so this can only mean a list
	}
	for i := range names {
		names[i] = strings.TrimSpace(names[i])
	}
	return names
}

// NextMatch goes on to the next map of the rotation that loads, or starts again on this one.
func (s *Server) NextMatch() {
	names := s.rotationNames()
	if s.rotation == 0 && len(names) > 1 && strings.EqualFold(mapTitle(names[0]), s.match.Map.Name) {
		s.rotation++
	}
	for range names {
		s.rotation++
		if s.loadMap(names[(s.rotation-1)%len(names)]) {
			return
		}
	}
	s.Restart()
}

func (s *Server) loadMap(name string) bool {
	m, err := maps.Load(name)
	if err != nil {
		s.print(err.Error())
		s.log.Error("cannot load a map", "error", err)
		return false
	}
	s.ChangeMap(m)
	return true
}

// Status returns what a query is told.
func (s *Server) Status() wire.Status {
	st := wire.Status{
		Protocol: transport.Protocol, Name: s.vars.Hostname, Map: s.match.Map.Name, Mode: [...]string{"ffa", "team", "duel"}[s.vars.GameType],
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
