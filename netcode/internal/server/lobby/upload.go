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
	nextSendAt time.Duration // the earliest send that keeps within the rate
}

const (
	// mapBacklog is how much of a map is queued at a time, so that chat is not stuck behind it.
	mapBacklog = 256 << 10
	// mapBurst is how much unused time counts towards the rate: a little over a frame.
	mapBurst = 20 * time.Millisecond
	// lanRoundTrip is the longest round trip that is taken for the local network's.
	lanRoundTrip = 10 * time.Millisecond
)

// nearby tells whether a client seems to be reached without the host's link to the internet.
func nearby(c *Connection) bool { return c.LinkRoundTrip < lanRoundTrip }

// send queues a client's next parts. It compresses at most one, so that the frame is not delayed.
// The host's uplink may be narrow, so a map gets little of it while players depend on it.
func (us *uploads) send(e *env, c *Connection, uplinkInUse bool) {
	rate := time.Duration(limits.FreeMapRate)
	if uplinkInUse && !nearby(c) {
		rate = limits.MapRate
	}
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
		u.nextSendAt = max(u.nextSendAt, now-mapBurst) + time.Duration(len(part.Packed))*time.Second/rate
		if fresh {
			return
		}
	}
}
