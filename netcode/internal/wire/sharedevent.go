package wire

import (
	"hindsight/game"
	"hindsight/netcode/internal/bitpack"
)

// sharedEvent keeps the bits of an event after its ID and time, which are the same for every client.
type sharedEvent struct {
	// codings has those that stand alone, and then those that lean on the snapshot with the ID near. In each
	// pair the second is for a game event that follows another at the same spot. They are empty until they are needed.
	codings [2][2]bitpack.Coder
	near    game.SnapshotID
}

// Share marks an event that goes to many clients, so that it is encoded once for all. After that only its Time may change.
func (n *ReliableEvent) Share() { n.shared = new(sharedEvent) }

// splice writes what ch.body would.
func (s *sharedEvent) splice(c *bitpack.Coder, ch *eventChain, n *ReliableEvent) {
	pair := &s.codings[0]
	if ch.near != nil {
		if pair = &s.codings[1]; s.near != ch.near.ID {
			s.near = ch.near.ID
			pair[0].Reset()
			pair[1].Reset()
		}
	}
	bits, own := &pair[0], spot{n.Event.Player, n.Event.Pos}
	if n.Kind == KindGame && ch.spot == own {
		bits = &pair[1]
	}
	if bits.Pos() == 0 {
		ch.body(bits, n, Guess{})
	} else if n.Kind == KindGame {
		ch.spot = own
	}
	c.Splice(bits)
}
