package fog

import (
	"slices"

	"hindsight/game"
	"hindsight/maps"
	"hindsight/physics"
)

// stock is the items as a client knows them. Masks share one, so it never changes once a mask has it.
type stock struct {
	counts []game.ItemCount
	drops  [game.MaxDrops]game.Drop
}

// items keeps a client's stock. An item's state reaches the client only when its player may see or touch the item, so
// the client cannot time one from afar. A step touches the items of the same stock on both ends, so pickups stay exact.
type items struct {
	known  *stock
	shared bool // a mask has known
	// occluders has what last hid each item, and then each dropped weapon that the client still thinks is there.
	occluders []*box
	// These are the sight and the server's items as of the last update.
	epoch uint32
	truth []game.ItemCount
}

const (
	// itemSize is how far a drawn item reaches from its place, and itemReach how far from an eye one can be picked up, in u.
	itemSize  = 20
	itemReach = 64
)

func there(c game.ItemCount) bool { return c%2 == 1 }

func placeOf(d game.Drop) physics.Vec {
	return physics.Vec{float64(d.Pos[0]), float64(d.Pos[1]), float64(d.Pos[2])}
}

// learn notes that the client was sent a snapshot whole.
func (it *items) learn(s *game.Snapshot) {
	if it.known == nil || it.shared {
		it.known, it.shared = new(stock), false
	}
	it.known.counts, it.known.drops = append(it.known.counts[:0], s.Items...), s.Drops
}

// edit returns the stock, ready to be changed.
func (it *items) edit() *stock {
	if it.shared {
		it.known, it.shared = &stock{counts: slices.Clone(it.known.counts), drops: it.known.drops}, false
	}
	return it.known
}

// look brings up to date what may be seen or touched, and returns the stock for a mask.
func (it *items) look(now *game.Snapshot, fixed []maps.Item, s *sight) *stock {
	if it.known == nil {
		it.known = &stock{counts: make([]game.ItemCount, len(now.Items))}
		for i := 0; i < len(fixed) && game.HasItems(&now.Status); i++ {
			it.known.counts[i] = 1
		}
	}
	if it.occluders == nil {
		it.occluders = make([]*box, len(now.Items)+game.MaxDrops)
	}
	// What was hidden stays so until the sight changes, or the items do.
	if it.epoch != s.epoch || !slices.Equal(it.truth, now.Items) {
		it.epoch, it.truth = s.epoch, append(it.truth[:0], now.Items...)
		it.update(now, fixed, s)
	}
	it.shared = true
	return it.known
}

func (it *items) update(now *game.Snapshot, fixed []maps.Item, s *sight) {
	for i, count := range now.Items {
		switch known := it.known.counts[i]; {
		case count == known:
		case i >= len(fixed):
			it.updateDrop(now, s, i, i-len(fixed))
		// An item that was taken and is back looks the same, and its count matters only to a pickup.
		case it.noticed(s, i, &fixed[i].Pos, there(count) != there(known)):
			it.edit().counts[i] = count
		}
	}
}

// noticed tells whether an item may be touched or, if a change shows, seen.
func (it *items) noticed(s *sight, place int, pos *physics.Vec, shows bool) bool {
	drawn := cube(pos, itemSize)
	return s.touches(&drawn, itemReach-itemSize) || shows && !s.hides(&drawn, &it.occluders[place])
}

// updateDrop is for a slot of dropped weapons that has changed. Its old weapon and its new one lie in different places.
func (it *items) updateDrop(now *game.Snapshot, s *sight, i, slot int) {
	switch {
	case there(now.Items[i]) && it.noticed(s, i, new(placeOf(now.Drops[slot])), true):
		known := it.edit()
		known.counts[i], known.drops[slot] = now.Items[i], now.Drops[slot]
	case there(it.known.counts[i]) && it.noticed(s, i+game.MaxDrops, new(placeOf(it.known.drops[slot])), true):
		it.edit().counts[i]++
	}
}
