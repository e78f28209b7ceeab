package compile

import (
	"fmt"
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/maps/internal/level"
	"hindsight/physics"
)

const (
	doorReach   = 120 // u from each face
	buttonReach = 8   // u all round
)

// buildMovers gives each mover its Solid, and wires them. An error starts with a line number.
func buildMovers(l *level.Level) error {
	for i := range l.Movers {
		m := &l.Movers[i]
		brushes, err := solidBrushes(l, m.Brushes)
		if err != nil {
			return err
		}
		if len(brushes) == 0 {
			return fmt.Errorf("%d: a mover needs a part that is not fake", m.Brushes[0].Line)
		}
		m.Solid = physics.NewTree(brushes)
	}
	WireMovers(l.Movers)
	return nil
}

// WireMovers completes each mover's Opens, and gives doors and buttons their triggers. The movers must have their Solid.
func WireMovers(movers []level.Mover) {
	linkTouchingDoors(movers)
	FlattenChains(movers)
	placeTriggers(movers)
}

// linkTouchingDoors makes doors that touch open each other.
func linkTouchingDoors(movers []level.Mover) {
	for i := range movers {
		for j, other := range movers {
			m := &movers[i]
			if m.Kind == level.Door && other.Kind == level.Door && geom.Touch(m.Solid.Bounds(), other.Solid.Bounds()) {
				m.Opens = append(slices.Clip(m.Opens), j)
			}
		}
	}
}

// FlattenChains gives each mover all that it sets off through others too, and never itself,
// so that the game has no chain to follow.
func FlattenChains(movers []level.Mover) {
	for i := range movers {
		var reached [level.MaxMovers]bool
		reached[i] = true
		found := []int{i}
		for k := 0; k < len(found); k++ {
			for _, j := range movers[found[k]].Opens {
				if !reached[j] {
					reached[j], found = true, append(found, j)
				}
			}
		}
		movers[i].Opens = slices.Sorted(slices.Values(found[1:]))
	}
}

func placeTriggers(movers []level.Mover) {
	for i := range movers {
		m := &movers[i]
		pressed := func(o level.Mover) bool { return o.Kind == level.Button && slices.Contains(o.Opens, i) }
		switch {
		case m.Kind == level.Button:
			m.Trigger = m.Solid.Bounds().Grow(buttonReach)
		case m.Kind == level.Door && !slices.ContainsFunc(movers, pressed):
			m.Trigger = m.Solid.Bounds()
			size := m.Trigger.Max.Sub(m.Trigger.Min)
			thinnest := slices.Index(size[:], slices.Min(size[:]))
			m.Trigger.Min[thinnest] -= doorReach
			m.Trigger.Max[thinnest] += doorReach
		}
	}
}
