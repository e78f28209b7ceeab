package bot

import (
	"time"

	"hindsight/game/bot/internal/nav"
	"hindsight/game/frame"
	"hindsight/physics"
)

func moverIn(f *frame.Frame, i int) frame.Mover {
	if i < len(f.Movers) {
		return f.Movers[i]
	}
	return frame.Mover{}
}

// open tells whether the bot can take a link now. A door that opens by itself is no reason to stop, unless it is to be
// its floor.
func (b *Brain) open(f *frame.Frame, link nav.Link) bool {
	i, ok := link.Door()
	if !ok {
		return true
	}
	door := &f.Map.Movers[i]
	if door.Restless() {
		return b.graph.Spares(i, moverIn(f, i).Phase, link.To)
	}
	return moverIn(f, i).Phase >= door.Stroke || door.Trigger != (physics.Bounds{}) && !b.graph.Nodes[link.To].On(i)
}

// openDoor waits for a door that is on its way, and otherwise turns off to its switch.
func (b *Brain) openDoor(f *frame.Frame, at nav.NodeID, link nav.Link) {
	l := &b.legs
	door, _ := link.Door()
	if sw := b.graph.SwitchFor(door, at); sw != nil && !moverIn(f, door).Moving && l.detour != sw {
		l.detour, l.stage = sw, lost
		return
	}
	l.stage = waiting
}

func (b *Brain) awaitDoor(f *frame.Frame) nav.Wish {
	l := &b.legs
	if door, _ := l.trip.Door(); b.open(f, l.trip.Link) ||
		!moverIn(f, door).Moving && b.graph.SwitchFor(door, b.graph.Locate(l.trip.From)) != nil {
		l.stage = lost
	}
	return nav.Wish{Dir: nav.Halt(&b.body, l.trip.From)}
}

func (b *Brain) press() nav.Wish {
	l := &b.legs
	wish := nav.Wish{Dir: nav.Run(&b.body, l.detour.Pos, &b.params)}
	if l.detour.Pressed(&b.body) {
		l.detour, l.stage = nil, lost
	}
	return wish
}

// ride takes a lift or a train. Only getting on and off can take too long.
func (b *Brain) ride(f *frame.Frame) nav.Wish {
	l := &b.legs
	i := l.trip.Carrier()
	wish, passage := l.trip.Carry(&b.body, moverIn(f, i).Phase, f.Self.Riding == i+1)
	if passage == nav.Waiting || passage == nav.Aboard && f.Self.Riding == i+1 {
		l.deadline = b.now + 1500*time.Millisecond
	}
	return wish
}

// adrift returns where to stand if the bot finds itself on a lift or a train that is under way.
func (b *Brain) adrift(f *frame.Frame) (physics.Vec, bool) {
	if i := f.Self.Riding - 1; i >= 0 {
		return b.graph.Adrift(i, moverIn(f, i).Phase)
	}
	return physics.Vec{}, false
}
