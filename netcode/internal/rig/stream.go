package rig

import (
	"slices"
	"time"

	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/netsim"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
)

// stream stands in for KCP, whose core reads the real clock: an ordered queue
// with the link's longest delay. It loses nothing and puts no bytes on the link.
type stream struct {
	rig   *Rig
	link  *netsim.Link
	peer  *stream
	inbox deque.Deque[netsim.Packet]
}

func (s *stream) Send(_ time.Duration, message []byte) {
	if s.rig.Rewrite != nil {
		if m, err := wire.ParseMessage(message); err == nil {
			s.rig.Rewrite(&m)
			message = m.Bytes()
		}
	}
	s.peer.inbox.Push(netsim.Packet{At: s.rig.Now + s.link.Delay + s.link.Jitter, Data: slices.Clone(message)})
}

func (s *stream) Receive(time.Duration) ([]byte, bool) {
	if s.inbox.Len() == 0 || s.inbox.Front().At > s.rig.Now {
		return nil, false
	}
	message := s.inbox.Front().Data
	s.inbox.Pop()
	return message, true
}

func (s *stream) Input([]byte) bool                   { return false }
func (s *stream) Flush(func([]byte))                  {}
func (s *stream) Backlog() int                        { return 0 }
func (s *stream) Adapt(time.Duration, transport.Path) {}
