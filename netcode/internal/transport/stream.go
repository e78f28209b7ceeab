package transport

import (
	"encoding/binary"
	"time"

	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/limits"

	"github.com/xtaci/kcp-go/v5"
)

// Stream is one end of a reliable, ordered channel of messages. Real play uses
// KCP. Its core reads the process clock, so runs in virtual time put a delayed
// queue here instead.
type Stream interface {
	// Send queues a message of at most limits.Message bytes.
	Send(now time.Duration, message []byte)
	// Receive returns the next whole message, if one has come.
	Receive(now time.Duration) ([]byte, bool)
	// Input takes a segment from the peer's Flush, and tells whether it was valid. It may alter the segment.
	Input(segment []byte) bool
	// Flush emits the segments that are due.
	Flush(emit func(segment []byte))
	// Backlog returns about how many bytes await acknowledgement.
	Backlog() int
	// Adapt tells the stream what has been measured of the link.
	Adapt(now time.Duration, p Path)
}

// Path is what a Stream needs to know of the link.
type Path struct {
	// Budget, or 0 for none, and the rate at which packets have lately arrived are in bytes a second.
	Budget, Delivered int
	OverBudget        bool
	// RoundTrip is that with empty queues, and Jitter the mean difference between one and the next.
	RoundTrip, Jitter time.Duration
}

const (
	// kcpWindow is in segments. KCP's own 32 would hold a link of 1000 ms to 16 kB/s.
	kcpWindow = 640
	// kcpInterval is how often KCP sends and acknowledges.
	kcpInterval = 10 * time.Millisecond
	// A packet may be overtaken by those sent up to this many times the jitter after it.
	reorderJitters  = 6
	segmentOverhead = kcp.IKCP_OVERHEAD + sealedHeader + stampSize + tagSize + limits.Headers
)

type kcpStream struct {
	core *kcp.KCP
	emit func([]byte)
	// reordering is how much later than a segment another may be sent, and still be acknowledged first.
	reordering time.Duration
	pacer      pacer
	// unsent has the sizes of the segments that the pacer has yet to let into the window.
	unsent deque.Deque[int]
}

// NewKCP returns a Stream that runs KCP in its fastest mode, in packets that pass any MTU.
func NewKCP() Stream {
	s := &kcpStream{}
	s.core = kcp.NewKCP(1, func(b []byte, size int) {
		s.emit(b[:size])
	})
	s.core.NoDelay(1, int(kcpInterval.Milliseconds()), 0, 1)
	s.core.WndSize(kcpWindow, kcpWindow)
	s.core.SetMtu(limits.SmallDatagram)
	return s
}

func (s *kcpStream) Send(_ time.Duration, message []byte) {
	before := s.core.WaitSnd()
	s.core.Send(message)
	segments := s.core.WaitSnd() - before
	for range segments {
		s.unsent.Push(len(message)/segments + segmentOverhead)
	}
}

// released returns how many segments are in KCP's window.
func (s *kcpStream) released() int { return s.core.WaitSnd() - s.unsent.Len() }

func (s *kcpStream) Receive(time.Duration) ([]byte, bool) {
	size := s.core.PeekSize()
	if size < 0 {
		return nil, false
	}
	message := make([]byte, size)
	s.core.Recv(message)
	return message, true
}

func (s *kcpStream) Input(segment []byte) bool {
	backdateAcks(segment, s.reordering)
	return s.core.Input(segment, kcp.IKCP_PACKET_REGULAR, false) == 0
}

func (s *kcpStream) Flush(emit func([]byte)) {
	s.emit = emit
	s.core.Update()
}

func (s *kcpStream) Backlog() int { return s.core.WaitSnd() * limits.SmallDatagram }

// Adapt opens KCP's window by as many segments as the pacer allows.
func (s *kcpStream) Adapt(now time.Duration, p Path) {
	s.pacer.advance(now, p, s.core.WaitSnd() > 0)
	// KCP's window is never under one segment, so the oldest is always on its way.
	for s.unsent.Len() > 0 && (s.released() < 1 || s.pacer.credit > 0 && !p.OverBudget && s.released() < kcpWindow) {
		s.pacer.credit -= float64(*s.unsent.Front())
		s.unsent.Pop()
	}
	s.core.WndSize(max(1, s.released()), kcpWindow)
	s.reordering = reorderJitters*p.Jitter + 2*kcpInterval
}

// backdateAcks keeps KCP from taking reordering for loss. Whatever its resend
// setting, KCP resends a segment as soon as one that was sent no earlier is
// acknowledged. It learns when that one was sent from the acknowledgement, so
// moving that time back gives it a reordering window, like TCP's in RFC 8985.
func backdateAcks(packet []byte, by time.Duration) {
	const command, sentAt, length = 4, 8, 20 // offsets in KCP's header
	for len(packet) >= kcp.IKCP_OVERHEAD {
		if packet[command] == kcp.IKCP_CMD_ACK {
			binary.LittleEndian.PutUint32(packet[sentAt:], binary.LittleEndian.Uint32(packet[sentAt:])-uint32(by.Milliseconds()))
		}
		body := packet[kcp.IKCP_OVERHEAD:]
		packet = body[min(uint32(len(body)), binary.LittleEndian.Uint32(packet[length:])):]
	}
}
