package transport

import (
	"time"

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
	// Input takes a segment from the peer's Flush, and tells whether it was sound.
	Input(segment []byte) bool
	// Flush emits the segments that are due.
	Flush(emit func(segment []byte))
	// Backlog returns about how many bytes await acknowledgement.
	Backlog() int
}

// kcpWindow is in segments. KCP's own 32 would hold a link of 1000 ms to 37 kB/s.
const kcpWindow = 256

type kcpStream struct {
	core *kcp.KCP
	emit func([]byte)
}

// NewKCP returns a Stream that runs KCP in its fastest mode, but for its fast
// resend: jitter reorders a map's segments, and each would be sent several times.
func NewKCP() Stream {
	s := &kcpStream{}
	s.core = kcp.NewKCP(1, func(b []byte, size int) { s.emit(b[:size]) })
	s.core.NoDelay(1, 10, 0, 1)
	s.core.WndSize(kcpWindow, kcpWindow)
	s.core.SetMtu(limits.Datagram)
	return s
}

func (s *kcpStream) Send(_ time.Duration, message []byte) { s.core.Send(message) }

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
	return s.core.Input(segment, kcp.IKCP_PACKET_REGULAR, false) == 0
}

func (s *kcpStream) Flush(emit func([]byte)) {
	s.emit = emit
	s.core.Update()
}

func (s *kcpStream) Backlog() int { return s.core.WaitSnd() * limits.Datagram }
