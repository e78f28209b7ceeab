package lobby

import (
	"time"

	"hindsight/maps"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// uploads sends the map to the clients that lack it.
type uploads struct {
	of    *maps.Map
	parts [][]byte // its source, compressed as far as anyone has fetched it
}

// upload is a map on its way to one client.
type upload struct {
	wanted     bool
	sent       int           // parts
	nextSendAt time.Duration // the earliest send that keeps within limits.MapRate
}

const (
	// mapBacklog is how much of a map is queued at a time, so that chat is not stuck behind it.
	mapBacklog = 256 << 10
	// mapBurst is how much unused time counts towards limits.MapRate: a little over a frame.
	mapBurst = 20 * time.Millisecond
)

// send queues a client's next parts. It compresses at most one, so that the frame is not delayed.
func (us *uploads) send(e *env, c *Connection) {
	if us.of != e.match.Map {
		*us = uploads{of: e.match.Map}
	}
	u, source, now := &c.upload, us.of.Source, e.Clock.Now
	for u.wanted && u.sent*wire.MapPartSize < len(source) && now >= u.nextSendAt && c.Backlog() < mapBacklog {
		fresh := u.sent == len(us.parts)
		if fresh {
			start := u.sent * wire.MapPartSize
			us.parts = append(us.parts, wire.PackMapPart(source[start:min(start+wire.MapPartSize, len(source))]))
		}
		part := wire.MapPart{Level: e.level, Packed: us.parts[u.sent]}
		c.Tell(now, wire.Message{MapPart: &part})
		u.sent++
		u.nextSendAt = max(u.nextSendAt, now-mapBurst) + time.Duration(len(part.Packed))*time.Second/limits.MapRate
		if fresh {
			return
		}
	}
}
