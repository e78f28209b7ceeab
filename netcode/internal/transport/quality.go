package transport

import "time"

// quality measures a connection's loss and round trip, and knows a replayed packet.
type quality struct {
	newest   uint64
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

// expand returns the number, nearest to the newest, that ends in these bits.
func (q *quality) expand(low uint16) uint64 {
	return uint64(max(0, int64(q.newest)+int64(int16(low-uint16(q.newest)))))
}

// replayed tells whether a packet has come before, or is too old to tell.
func (q *quality) replayed(number uint64) bool {
	return number+seenWindow <= q.newest || number <= q.newest && q.seen[number%seenWindow]
}

// accept notes a packet that has been found genuine.
func (q *quality) accept(now time.Duration, number uint64, s stamp, nextSent uint64) {
	if number > q.newest || !q.heard {
		q.heard, q.heardAt, q.lossOut = true, now, float64(s.loss)/255
	}
	for q.newest < number {
		q.advance()
	}
	q.seen[number%seenWindow] = true
	if age := uint16(nextSent) - s.echo; s.held != noEcho && age > 0 && age <= q.sent {
		q.measureTrip(max(0, now-q.sentAt[s.echo%sentWindow]-time.Duration(s.held)*time.Millisecond))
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

func (q *quality) measureTrip(trip time.Duration) {
	if q.roundTrip == 0 {
		q.roundTrip = trip
	}
	q.lastTrip = trip
	q.roundTrip += (trip - q.roundTrip) / 8
}

// stamp returns what the packet with this number tells the peer about the link.
func (q *quality) stamp(now time.Duration, number uint64) stamp {
	q.sentAt[number%sentWindow], q.sent = now, min(q.sent+1, sentWindow)
	s := stamp{echo: uint16(q.newest), held: noEcho, loss: uint8(q.lossIn*255 + 0.5)}
	if q.heard {
		s.held = uint8(max(0, min(noEcho, (now-q.heardAt).Milliseconds())))
	}
	return s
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
