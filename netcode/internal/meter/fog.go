package meter

import (
	"slices"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// fogGauge sets a client's snapshots and frames beside the server's own snapshots. It needs the Truth.
type fogGauge struct {
	// got is the snapshots that have reached the client, in order, from the first that lacked an enemy.
	got []game.SnapshotID
	// frames wait to be judged together, which keeps the rays from crowding the server's data out of the CPU's cache.
	frames []fogFrame
	scene  game.Scene
	// These are the events that the fog has taken away and added since the last frame.
	withheld, told []rules.Event
}

// fogFrame is what a frame showed.
type fogFrame struct {
	view  game.View
	eye   physics.Vec
	drawn wire.PlayerSet
}

// fogBatch is how long frames wait. It is well within the history.
const fogBatch rules.Millis = 1000

// SnapshotTaken takes the server's own snapshot of a frame.
func (t *Truth) SnapshotTaken(s *game.Snapshot) {
	if t.snapshots == nil {
		t.snapshots = new(history.History)
	}
	t.snapshots.Add(s)
}

// countWithheld compares a snapshot that has reached the client with the server's.
func (m *Meter) countWithheld(got *game.Snapshot) {
	if m.truth == nil || m.truth.snapshots == nil || m.truth.snapshots.Get(got.ID) == nil {
		return
	}
	whole := m.truth.snapshots.Get(got.ID)
	self, lacks := whole.Body(m.id), false
	for i := range whole.Bodies {
		id, b := rules.PlayerID(i), &whole.Bodies[i]
		allied := b.Flags&self.Flags&(game.OnRed|game.OnBlue) != 0
		if id == m.id || allied || !self.Has(game.Present) || !b.Has(game.Present) || b.Has(game.Dead) {
			continue
		}
		m.totals.Enemies++
		if got.Body(id).Flags&game.Present == 0 {
			m.totals.Withheld++
			lacks = true
		}
	}
	if g := &m.fog; lacks || len(g.got) > 0 {
		i, _ := slices.BinarySearch(g.got, got.ID)
		g.got = slices.Insert(g.got, i, got.ID)
	}
}

// noteFogFrame notes who is in a frame, and between which of the client's snapshots it lies.
func (m *Meter) noteFogFrame(f *frame.Frame) {
	g := &m.fog
	if len(g.got) == 0 {
		return
	}
	due := func(i int) bool {
		s := m.truth.snapshots.Get(g.got[i])
		return s == nil || s.Time <= f.ViewTime
	}
	for len(g.got) > 1 && due(1) {
		g.got = slices.Delete(g.got, 0, 1)
	}
	if !due(0) || f.Self.Spectating {
		return
	}
	shown := fogFrame{view: game.View{From: g.got[0], To: g.got[min(1, len(g.got)-1)], At: f.ViewTime}, eye: f.Camera.Eye}
	for i := range f.Players {
		shown.drawn.Add(f.Players[i].ID)
	}
	g.scene.Map, g.frames = f.Map, append(g.frames, shown)
	if f.ViewTime/fogBatch != g.frames[0].view.At/fogBatch {
		m.settlePopIn()
	}
}

// settlePopIn poses each frame as the client would have drawn it with no fog, and looks for an enemy whom only that shows.
func (m *Meter) settlePopIn() {
	g := &m.fog
	for _, f := range g.frames {
		m.truth.snapshots.Pose(&g.scene, f.view)
		for i := range g.scene.Players {
			if p := &g.scene.Players[i]; p.ID != m.id && !p.Dead && !f.drawn.Has(p.ID) && inSight(g.scene.Map, f.eye, &p.Player) {
				m.totals.PopInFrames++
				break
			}
		}
	}
	g.frames = g.frames[:0]
}

// inSight casts rays from the camera, whichever way that faces, to the corners, the middles of the edges and
// faces, and the centre of a player's bounds. Only fixed and opaque walls stop them.
func inSight(world *maps.Map, eye physics.Vec, p *frame.Player) bool {
	box, walls := p.Hull.Bounds().Shift(p.Pos).Grow(-physics.Gap), world.Opaque()
	for n := range 27 {
		var point physics.Vec
		for i, third := range [...]int{n % 3, n / 3 % 3, n / 9} {
			point[i] = box.Min[i] + (box.Max[i]-box.Min[i])*float64(third)/2
		}
		if t := walls.Trace(eye, point, physics.Hull{}, physics.Solid); !t.Hit() && !t.StartSolid {
			return true
		}
	}
	return false
}

// Fogged takes the server's word that the fog has put one event in the place of another. Either may be nil.
func (m *Meter) Fogged(happened, told *rules.Event) {
	if happened != nil {
		m.fog.withheld = append(m.fog.withheld, *happened)
	}
	if told != nil {
		m.fog.told = append(m.fog.told, *told)
	}
}

// settleFogged puts those in the ledger. Like the rays, that work is kept out of the server's frame.
func (m *Meter) settleFogged() {
	g := &m.fog
	for i := range g.withheld {
		m.events.note(m.id, &g.withheld[i], m.now).expected--
	}
	for i := range g.told {
		m.events.note(m.id, &g.told[i], m.now).expected++
	}
	g.withheld, g.told = g.withheld[:0], g.told[:0]
}
