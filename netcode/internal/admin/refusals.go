package admin

import (
	"fmt"

	"hindsight/netcode/internal/server"
)

// refusalLines returns a line of status for each player whom the server has refused something. Only an
// admin's status has them: a guest would take them for proof of cheating, and a cheater could tune against them.
func refusalLines(s *server.Server) (lines []string) {
	for slot := range s.Lobby.Slots.All() {
		if stats := s.Stats(slot.ID); stats.Refused > 0 {
			lines = append(lines, fmt.Sprintf("refused from #%d %s: %v", slot.ID, slot.Name, stats.RefusedByKind))
		}
	}
	return lines
}
