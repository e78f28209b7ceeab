package replication

import (
	"time"

	"hindsight/game"
)

// blackHole finds a link that drops large packets silently, as one with a small MTU does.
// Only a snapshot of a crowded match is ever large, and on such a link it is sent in fragments.
type blackHole struct {
	found bool
	// The oldest large snapshot that has not been acknowledged, and when it was sent.
	oldest game.SnapshotID
	sentAt time.Duration
}

// blackHoleDelay is how much longer than a round trip a client may take to acknowledge any snapshot.
const blackHoleDelay = time.Second

// sentLarge notes a large snapshot, and the newest of any size that the client has acknowledged.
func (b *blackHole) sentLarge(now time.Duration, id, acknowledged game.SnapshotID, link Link) {
	// If nothing comes from the client either, that is an outage.
	if acknowledged >= b.oldest || link.Silence(now) > blackHoleDelay/2 {
		b.oldest, b.sentAt = id, now
	}
	b.found = b.found || now-b.sentAt > link.RoundTrip()+blackHoleDelay
}
