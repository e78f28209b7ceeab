// Package netsim is the link simulator: it adds delay, jitter, loss and a bottleneck. It acts on whole packets,
// in real and in virtual time alike.
package netsim

import (
	"math/rand/v2"
	"slices"
	"time"
)

// Conditions describe one direction of a link.
type Conditions struct {
	Delay  time.Duration
	Jitter time.Duration // up to this much more for each packet, which reorders them
	Loss   float64       // the share of packets lost, 0 to 1
	Burst  time.Duration // if set, that share is lost in outages of this mean length
	Dup    float64       // the share of packets that arrive twice

	Kbit  int           // if set, the rate of a bottleneck in kbit/s, IP and UDP headers included
	Queue time.Duration // the longest wait at the bottleneck; a packet that would wait longer is dropped
	MTU   int           // if set, larger packets vanish; in bytes, headers included
}

// Packet is a packet and when it arrives.
type Packet struct {
	At   time.Duration
	Data []byte
}

// Link is one direction. Its Conditions may change at any time.
type Link struct {
	Conditions
	random *rand.Rand
	neck   bottleneck
	held   time.Duration // nothing arrives before this
	queue  []Packet      // in order of arrival
	down   bool          // in an outage
	flip   time.Duration // when the present outage, or time between outages, ends
	drawn  Conditions    // the conditions under which flip was chosen
}

// maxQueued bounds the memory that a flood can take.
const maxQueued = 8192

// NewLink returns a perfect link whose faults, once set, follow from seed.
func NewLink(seed uint64) *Link { return &Link{random: rand.New(rand.NewPCG(seed, 1))} }

// Send puts a copy of a packet on the link. It tells when that will arrive, or would have if it is lost.
func (l *Link) Send(now time.Duration, data []byte) (arrives time.Duration, lost bool) {
	sent, passed := l.neck.pass(now, len(data), &l.Conditions)
	if !passed || l.loses(now) || len(l.queue) >= maxQueued {
		return now + l.Delay, true
	}
	arrives = l.enqueue(sent, data)
	if l.Dup > 0 && l.random.Float64() < l.Dup {
		l.enqueue(sent, data)
	}
	return arrives, false
}

// Hold keeps every packet back until a time, and then delivers them all at
// once. A stalled radio does that, and so does the socket of a suspended process.
func (l *Link) Hold(until time.Duration) {
	l.held = max(l.held, until)
	for i := range l.queue {
		l.queue[i].At = max(l.queue[i].At, until)
	}
}

func (l *Link) enqueue(now time.Duration, data []byte) (arrives time.Duration) {
	p := Packet{At: max(l.held, now+l.Delay+time.Duration(l.random.Float64()*float64(l.Jitter))), Data: slices.Clone(data)}
	i := len(l.queue)
	for i > 0 && l.queue[i-1].At > p.At {
		i--
	}
	l.queue = slices.Insert(l.queue, i, p)
	return p.At
}

func (l *Link) loses(now time.Duration) bool {
	if l.Burst <= 0 || l.Loss <= 0 || l.Loss >= 1 {
		l.drawn = Conditions{}
		return l.random.Float64() < l.Loss
	}
	if l.Loss != l.drawn.Loss || l.Burst != l.drawn.Burst {
		l.flip, l.down, l.drawn = now, true, l.Conditions
	}
	for l.flip <= now {
		l.down = !l.down
		mean := float64(l.Burst)
		if !l.down {
			mean *= (1 - l.Loss) / l.Loss
		}
		l.flip += 1 + time.Duration(min(l.random.ExpFloat64()*mean, float64(time.Hour)))
	}
	return l.down
}

// Receive returns the next packet that has arrived by now.
func (l *Link) Receive(now time.Duration) (Packet, bool) {
	if len(l.queue) == 0 || l.queue[0].At > now {
		return Packet{}, false
	}
	p := l.queue[0]
	l.queue = slices.Delete(l.queue, 0, 1)
	return p, true
}

// Next returns when the next packet arrives, if there is one.
func (l *Link) Next() (time.Duration, bool) {
	if len(l.queue) == 0 {
		return 0, false
	}
	return l.queue[0].At, true
}
