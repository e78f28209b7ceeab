package game

import (
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// An imported map can have switches, and movers that open when shot. The server alone acts on them. Clients see
// the result in snapshots and warps, so nothing here is predicted.

// pressSwitches sets off those of the triggers that work again by now.
func (m *Match) pressSwitches(s *Seat, triggers []int) {
	for _, i := range triggers {
		if calls := m.Map.Triggers[i].Calls; !calls.AtSpawn && m.now >= m.rearms[i] {
			m.rearms[i] = m.now + rules.Millis(calls.Wait)
			m.call(s, calls)
		}
	}
}

// greet sets off what a spawn point calls.
func (m *Match) greet(s *Seat, at physics.Vec) {
	for i := range m.Map.Triggers {
		if t := &m.Map.Triggers[i]; t.Kind == maps.Switch && t.Calls.AtSpawn && t.Box.Contains(at) && !s.Watching() {
			m.call(s, t.Calls)
			return
		}
	}
}

func (m *Match) call(s *Seat, calls *maps.Calls) {
	for _, i := range calls.Movers {
		m.setOff(i)
	}
	for _, i := range calls.Items {
		m.bringIn(i)
	}
	if HasItems(&m.status) {
		for _, kind := range calls.Gifts {
			s.Give(kind)
		}
	}
}

// setOffShot sets off the movers that open when shot, and are within reach of a hit.
func (m *Match) setOffShot(scene *Scene, at physics.Vec, reach float64) {
	for i := range scene.Movers {
		if m.Map.Movers[i].Shot && physics.Distance(scene.Movers[i].reach.Nearest(at), at) <= max(reach, 1) {
			m.setOff(i)
		}
	}
}
