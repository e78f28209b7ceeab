package server_test

import (
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// traffic counts how the bots of a match use its map's machines.
type traffic struct {
	m *maps.Map
	// uses has, for each mover, the rides that ended on firm ground at its other
	// end, or the passes through it or over it.
	uses    []int
	walkers [rules.MaxPlayers]walker
}

type walker struct {
	pos, ground physics.Vec // his last place, and the last on firm ground
	ride        uint8       // the mover that he has been on since
}

func (tr *traffic) follow(id rules.PlayerID, _ *game.Command, p *game.Player) {
	w := &tr.walkers[id]
	if p.Dead() || physics.Distance(w.pos, p.Pos) > 64 {
		*w = walker{pos: p.Pos, ground: p.Pos}
		return
	}
	for i := range tr.m.Movers {
		if door := &tr.m.Movers[i]; door.Kind == maps.Door && door.Solid.Bounds().Contains(p.Pos) && !door.Solid.Bounds().Contains(w.pos) &&
			door.Trigger != (physics.Bounds{}) {
			tr.uses[i]++
		}
	}
	if w.pos = p.Pos; p.Ride.Mover != 0 {
		w.ride = p.Ride.Mover
	} else if p.Flags&physics.OnGround != 0 {
		tr.alight(w)
	}
}

func (tr *traffic) alight(w *walker) {
	way := w.pos.Sub(w.ground)
	if i := int(w.ride) - 1; i >= 0 {
		switch m := &tr.m.Movers[i]; {
		case m.Kind == maps.Lift && way[2] > m.Shift[2]-16,
			m.Kind == maps.Train && physics.Length(way) > physics.Length(m.Path[1].Shift),
			m.Kind == maps.Door && physics.Length(way) > 250 && way[2] > -16:
			tr.uses[i]++
		}
	}
	*w = walker{pos: w.pos, ground: w.pos}
}

func (tr *traffic) unused() (at []physics.Vec) {
	for i, m := range tr.m.Movers {
		if tr.uses[i] == 0 && !m.Crushes && m.Kind != maps.Button && m.Kind != maps.Rotator {
			at = append(at, m.Solid.Bounds().Centre())
		}
	}
	return at
}

func TestBotsUseEveryMachineOfWorksAndKeepOutOfThePress(t *testing.T) {
	t.Parallel()
	r := endless(t, "works", 1, 1, 1, 2, 2, 3, 3)
	m := r.Server.Map()
	tr, crushed := traffic{m: m, uses: make([]int, len(m.Movers))}, 0
	r.OnRan = tr.follow
	r.OnEvent = func(e *rules.Event) {
		if e.Kind == rules.EventDeath && e.Cause == rules.CauseCrush {
			crushed++
		}
	}
	for len(tr.unused()) > 0 && r.Now < 20*time.Minute {
		r.Run(30 * time.Second)
	}
	t.Logf("after %v: uses by mover %v, %d crushed", r.Now, tr.uses, crushed)
	if unused := tr.unused(); len(unused) > 0 {
		t.Errorf("no bot used the movers at %.0f", unused)
	}
	if crushed > 1 { // a blast can push one in
		t.Errorf("%d were crushed", crushed)
	}
}
