package server

import (
	"hindsight/netcode/internal/wire"
)

// sendTruth tells a guest with cg_drawGhosts where the others really are.
func (s *Server) sendTruth(g *guest) {
	for _, seat := range s.match.Seats {
		if g.settings.Ghosts && s.vars.Cheats && seat != g.member.seat && seat.Alive() {
			s.packer.Truth(wire.Truth{Player: seat.ID, Pos: seat.Player.Pos})
		}
	}
}
