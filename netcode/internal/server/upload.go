package server

import (
	"time"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// upload is a map on its way to a guest.
type upload struct {
	wanted bool
	parts  int           // sent so far
	clear  time.Duration // when limits.MapRate has paid for them
}

// mapBacklog is how much of a map is queued at a time, so that chat is not stuck behind it.
const mapBacklog = 256 << 10

// sendMapParts compresses at most one new part in a frame, so that nobody is delayed.
func (s *Server) sendMapParts(g *guest) {
	u, source := &g.upload, s.match.Map.Source
	for packed := false; u.wanted && !packed && u.parts*wire.MapPartSize < len(source) && s.now >= u.clear && g.conn.Backlog() < mapBacklog; u.parts++ {
		if packed = u.parts == len(s.mapParts); packed {
			start := u.parts * wire.MapPartSize
			s.mapParts = append(s.mapParts, wire.PackMapPart(source[start:min(start+wire.MapPartSize, len(source))]))
		}
		part := wire.MapPart{Level: s.level, Packed: s.mapParts[u.parts]}
		g.conn.SendMessage(s.now, wire.Message{MapPart: &part}.Bytes())
		u.clear = max(u.clear, s.now-20*time.Millisecond) + time.Duration(len(part.Packed))*time.Second/limits.MapRate
	}
}
