package wire

import "hindsight/netcode/internal/bitpack"

// sharedEvent is the bits of an event after its ID and time. They are the same for every client and in every repeat.
type sharedEvent struct {
	isGame bool
	spot   spot
	// whole is the usual coding, and short that of a game event that follows another at the same spot.
	whole, short bitpack.Coder
	memory       [2][32]byte
}

// Share encodes an event that goes to many clients, once for all. After that only its Time may change.
func (n *ReliableEvent) Share() {
	s := &sharedEvent{isGame: n.Kind == KindGame, spot: spot{n.Event.Player, n.Event.Pos}}
	s.whole, s.short = bitpack.Writer(s.memory[0][:0]), bitpack.Writer(s.memory[1][:0])
	ch := eventChain{spot: spot{player: ^n.Event.Player}} // any other spot
	ch.body(&s.whole, n, Guess{})
	if s.isGame {
		ch.body(&s.short, n, Guess{})
	}
	n.shared = s
}

// splice writes what eventChain.body would.
func (s *sharedEvent) splice(c *bitpack.Coder, ch *eventChain) {
	if s.isGame && ch.spot == s.spot {
		c.Splice(&s.short)
		return
	}
	c.Splice(&s.whole)
	if s.isGame {
		ch.spot = s.spot
	}
}
