package transport

import "time"

// quality measures a connection's loss and round trip, and drops doubled packets.
type quality struct {
	newest   uint16
	seen     [seenWindow]bool
	heard    bool
	heardAt  time.Duration // when newest came
	unjudged int           // sequences up to newest that may still turn up

	lossIn, lossOut float64
	samples         int

	sentAt    [sentWindow]time.Duration
	sent      uint16        // how many of sentAt are filled
	roundTrip time.Duration // smoothed
	lastTrip  time.Duration
}

const (
	seenWindow = 256
	sentWindow = 1024
	// reorder is how many packets may overtake one before it counts as lost.
	reorder = 12
	// lossMemory is how many packets the measured loss averages over.
	lossMemory = 200
	// Until it has this many samples a link is taken to be as bad as assumedLoss,
	// since needless copies cost less than a lost handshake.
	lossSamples = 24
	assumedLoss = 0.5
)

// accept notes a packet, and tells whether it is new.
func (q *quality) accept(now time.Duration, h header, nextSent uint16) bool {
	if !q.heard {
		q.heard, q.newest = true, h.sequence-1
	}
	ahead := int(int16(h.sequence - q.newest))
	if ahead <= -seenWindow || ahead <= 0 && q.seen[h.sequence%seenWindow] {
		return false
	}
	for range ahead {
		q.advance()
	}
	q.seen[h.sequence%seenWindow] = true
	if ahead > 0 {
		q.heardAt, q.lossOut = now, float64(h.loss)/255
	}
	if age := nextSent - h.echo; h.held != noEcho && age > 0 && age <= q.sent {
		q.measureTrip(max(0, now-q.sentAt[h.echo%sentWindow]-time.Duration(h.held)*time.Millisecond))
	}
	return true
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

func (q *quality) measureTrip(trip time.Duration) {
	if q.roundTrip == 0 {
		q.roundTrip = trip
	}
	q.lastTrip = trip
	q.roundTrip += (trip - q.roundTrip) / 8
}

// stamp fills in what a packet tells the peer about the link.
func (q *quality) stamp(now time.Duration, h *header) {
	q.sentAt[h.sequence%sentWindow], q.sent = now, min(q.sent+1, sentWindow)
	h.echo, h.held, h.loss = q.newest, noEcho, uint8(q.lossIn*255+0.5)
	if q.heard {
		h.held = uint8(max(0, min(noEcho, (now-q.heardAt).Milliseconds())))
	}
}

// RoundTrip returns the smoothed time for a packet and its answer.
func (q *quality) RoundTrip() time.Duration { return q.roundTrip }

// LastRoundTrip returns the newest sample of RoundTrip.
func (q *quality) LastRoundTrip() time.Duration { return q.lastTrip }

// MeasuredLoss returns the share of packets lost, as the mean of both directions.
func (q *quality) MeasuredLoss() float64 { return (q.lossIn + q.lossOut) / 2 }

// Loss returns the share of sent packets to plan on losing.
func (q *quality) Loss() float64 {
	if q.samples < lossSamples {
		return assumedLoss
	}
	return q.lossOut
}
