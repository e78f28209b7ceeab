package zeroping

import (
	"time"

	"hindsight/game"
	"hindsight/netcode/internal/deque"
)

// WarpAges tells how long a player's warps have waited in real time. A warp's deadline is on the command clock,
// which a client can stop by holding its commands back. The zero WarpAges is ready for a new map.
type WarpAges struct {
	waiting deque.Deque[agedWarp]
	newest  game.WarpID
}

type agedWarp struct {
	id   game.WarpID
	made time.Duration
}

// Note takes a seat's waiting warps. It must be called in every frame.
func (a *WarpAges) Note(now time.Duration, seat *game.Seat) {
	for i := range seat.Warps {
		if id := seat.Warps[i].ID; id.After(a.newest) {
			a.newest = id
			a.waiting.Push(agedWarp{id: id, made: now})
		}
	}
	for a.waiting.Len() > 0 && !a.waiting.Front().id.After(seat.Player.Warp) {
		a.waiting.Pop()
	}
}

// Unsent notes that the server itself is still holding back the seat's warps after the first few. Their age starts anew.
func (a *WarpAges) Unsent(now time.Duration, seat *game.Seat, sent int) {
	if sent == len(seat.Warps) {
		return
	}
	a.Note(now, seat)
	for i := range a.waiting.Len() {
		if w := a.waiting.At(i); !seat.Warps[sent].ID.After(w.id) {
			w.made = now
		}
	}
}

// MadeBefore returns the newest of the warps that were made before a time, and whether the player has yet to apply it.
func (a *WarpAges) MadeBefore(at time.Duration, p *game.Player) (id game.WarpID, waiting bool) {
	id = p.Warp
	for i := 0; i < a.waiting.Len() && a.waiting.At(i).made < at; i++ {
		id = a.waiting.At(i).id
	}
	return id, id.After(p.Warp)
}

// Force has the player's next command acknowledge the warps that were made before a time. It tells whether the client had not done so.
func (a *WarpAges) Force(c *game.Command, before time.Duration, p *game.Player) bool {
	id, waiting := a.MadeBefore(before, p)
	if !waiting || c.Acks && !id.After(c.Warp) {
		return false
	}
	c.Acks, c.Warp = true, id
	return true
}
