package server

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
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

// NextMatch goes on to the next map of the rotation that loads, or starts again on this one.
func (s *Server) NextMatch() {
	names := strings.FieldsFunc(s.vars.MapRotation, func(r rune) bool { return r == ',' })
	if len(names) == 1 && len(strings.Fields(names[0])) > 1 && slices.Contains(maps.Builtin(), strings.Fields(names[0])[0]) {
		names = strings.Fields(names[0]) // built-in names have no spaces, so this can only mean a list
	}
	if s.rotation == 0 && len(names) > 1 && strings.EqualFold(strings.TrimSpace(names[0]), s.match.Map.Name) {
		s.rotation++
	}
	for range names {
		name := strings.TrimSpace(names[s.rotation%len(names)])
		s.rotation++
		m, err := maps.Load(name)
		if err == nil {
			s.ChangeMap(m)
			return
		}
		s.print("sv_mapRotation: " + err.Error())
	}
	s.Restart()
}

// AddBlock puts a solid, invisible box in the world, until the map changes.
func (s *Server) AddBlock(b game.Block) error { return s.match.AddBlock(b) }

// ClearBlocks removes all blocks.
func (s *Server) ClearBlocks() { s.match.ClearBlocks() }
