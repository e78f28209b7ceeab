package server

import "hindsight/game/rules"

// Kill does to any player what the kill command does to a guest.
func (s *Server) Kill(id rules.PlayerID) { s.match.Suicide(s.match.Seat(id)) }
