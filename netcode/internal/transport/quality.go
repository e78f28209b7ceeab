package transport

import (
	"math"
	"time"

	"hindsight/netcode/internal/limits"
)

// quality measures a connection's loss and round trip, and detects replayed packets.
type quality struct {
	// LinkRoundTrip is RoundTrip without the wait in this end's DelayLine.
	LinkRoundTrip time.Duration

	newest   uint64
	seen     [seenWindow]bool
	heard    bool
	heardAt  time.Duration // when newest came
	unjudged int           // sequences up to newest that may still turn up

	lossIn, lossOut float64
	samples         int
	everLost        bool // the peer has reported a loss

	packets   [sentWindow]sentPacket
	sent      uint16 // how many of packets are filled
	sentBytes uint32
	roundTrip time.Duration // smoothed
	// LastRoundTrip is the newest sample of RoundTrip.
	LastRoundTrip time.Duration

	congestion congestion
}

const (
	seenWindow = 256
	sentWindow = 2048
	// reorder is how many packets may overtake one before it counts as lost.
	reorder = 12
	// lossMemory is how many packets the measured loss averages over.
	lossMemory = 200
	// Until it has this many samples a link is taken to be as bad as assumedLoss,
	// since needless copies cost less than a lost handshake.
	lossSamples = 24
	assumedLoss = 0.5
)

// expand recovers a whole sequence number from its low bits: it is the one nearest to the newest.
func (q *quality) expand(low uint16) uint64 {
	return uint64(max(0, int64(q.newest)+int64(int16(low-uint16(q.newest)))))
}

// replayed tells whether a packet has come before, or is too old to tell.
func (q *quality) replayed(number uint64) bool {
	return number+seenWindow <= q.newest || number <= q.newest && q.seen[number%seenWindow]
}

// accept records a packet that has decrypted.
func (q *quality) accept(now time.Duration, number uint64, s stamp, nextSent uint64) {
	if number > q.newest || !q.heard {
		q.heard, q.heardAt, q.lossOut = true, now, float64(s.loss)/255
		q.everLost = q.everLost || s.loss > 0
	}
	for q.newest < number {
		q.advance()
	}
	q.seen[number%seenWindow] = true
	if number+reorder <= q.newest && q.samples > 0 {
		q.retract(q.newest - number - reorder)
	}
	if age := uint16(nextSent) - s.echo; s.held != noEcho && age > 0 && age <= q.sent {
		packet := q.packets[s.echo%sentWindow]
		trip := max(0, now-packet.sent-time.Duration(s.held)*time.Millisecond)
		onLink := max(0, trip-packet.delayed)
		q.measureTrip(trip, onLink)
		if packet.sent > q.congestion.last.sent {
			q.congestion.observe(echo{sentPacket: packet, at: now, trip: onLink}, q.lossOut)
		}
	}
}

func (q *quality) advance() {
	q.newest++
	q.seen[q.newest%seenWindow] = false
	if q.unjudged < reorder {
		q.unjudged++
		return
	}
	lost := 1.0
	if q.seen[(q.newest-reorder)%seenWindow] {
		lost = 0
	}
	q.samples = min(q.samples+1, lossMemory)
	q.lossIn += (lost - q.lossIn) / float64(q.samples)
}

// retract corrects the loss figure for a packet that was counted as lost, ago packets back, but was only reordered.
func (q *quality) retract(ago uint64) {
	weight := 1 / float64(q.samples)
	if q.samples == lossMemory {
		weight *= math.Pow(1-weight, float64(ago))
	}
	q.lossIn = max(0, q.lossIn-weight)
}

func (q *quality) measureTrip(trip, onLink time.Duration) {
	if q.roundTrip == 0 {
		q.roundTrip, q.LinkRoundTrip = trip, onLink
	}
	q.LinkRoundTrip += (onLink - q.LinkRoundTrip) / 8
	q.LastRoundTrip = trip
	q.roundTrip += (trip - q.roundTrip) / 8
}

// stamp returns what the packet with this number and size tells the peer about the link.
func (q *quality) stamp(now time.Duration, number uint64, size int) stamp {
	q.sentBytes += uint32(size + limits.Headers)
	q.packets[number%sentWindow], q.sent = sentPacket{sent: now, bytes: q.sentBytes}, min(q.sent+1, sentWindow)
	s := stamp{echo: uint16(q.newest), held: noEcho, loss: uint8(q.lossIn*255 + 0.5)}
	if q.heard {
		s.held = uint8(max(0, min(noEcho, (now-q.heardAt).Milliseconds())))
	}
	return s
}

// RoundTrip returns the smoothed time for a packet and its answer.
func (q *quality) RoundTrip() time.Duration { return q.roundTrip }

// MeasuredLoss returns the share of packets lost, as the mean of both directions.
func (q *quality) MeasuredLoss() float64 { return (q.lossIn + q.lossOut) / 2 }

// Loss returns the share of sent packets to plan on losing. What a full
// queue drops is left out, since more copies would only keep it full.
func (q *quality) Loss() float64 {
	if q.samples < lossSamples {
		return assumedLoss
	}
	if q.congestion.budget > 0 {
		return min(q.lossOut, q.congestion.randomLoss)
	}
	return q.lossOut
}

// Flawless tells whether the link is known, and has yet to lose a packet on the way to the peer.
func (q *quality) Flawless() bool { return q.samples >= lossSamples && !q.everLost }
