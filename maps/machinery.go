package maps

import (
	"fmt"
	"math"
	"slices"

	"hindsight/maps/internal/geom"
	"hindsight/physics"
)

// machine is a mover as a map file gives it, in terms that owe nothing to the format.
type machine struct {
	Mover   // without Solid and Trigger; Opens has only what the file names
	brushes []volume
	sheets  []patch
}

const (
	doorReach   = 120 // u from each face
	buttonReach = 8   // u all round
)

// millis returns how long a distance takes, which is never no time.
func millis(distance, speed float64) int64 {
	return max(1, int64(math.Round(math.Abs(distance/speed)*1000)))
}

func (m *machine) bounds() physics.Bounds {
	b := geom.Nothing()
	for _, v := range m.brushes {
		b = b.Union(v.bounds)
	}
	return b
}

// movers builds and wires the machines. An error starts with a line number.
func (l *level) movers() ([]Mover, error) {
	var movers []Mover
	for _, m := range l.machines {
		brushes, err := l.solidBrushes(m.brushes)
		if err != nil {
			return nil, err
		}
		if len(brushes) == 0 {
			return nil, fmt.Errorf("%d: a mover needs a part that is not fake", m.brushes[0].line)
		}
		m.Solid = physics.NewTree(brushes)
		movers = append(movers, m.Mover)
	}
	pairLeaves(movers)
	passOn(movers)
	placeTriggers(movers)
	return movers, nil
}

// pairLeaves makes doors that touch open each other.
func pairLeaves(movers []Mover) {
	for i := range movers {
		for j, other := range movers {
			if m := &movers[i]; m.Kind == Door && other.Kind == Door && geom.Touch(m.Solid.Bounds(), other.Solid.Bounds()) {
				m.Opens = append(slices.Clip(m.Opens), j)
			}
		}
	}
}

// passOn gives each mover all that it sets off through others too, and never itself,
// so that the game has no chain to follow.
func passOn(movers []Mover) {
	for i := range movers {
		var reached [MaxMovers]bool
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

func placeTriggers(movers []Mover) {
	for i := range movers {
		m := &movers[i]
		pressed := func(o Mover) bool { return o.Kind == Button && slices.Contains(o.Opens, i) }
		switch {
		case m.Kind == Button:
			m.Trigger = m.Solid.Bounds().Grow(buttonReach)
		case m.Kind == Door && !slices.ContainsFunc(movers, pressed):
			m.Trigger = m.Solid.Bounds()
			size := m.Trigger.Max.Sub(m.Trigger.Min)
			thinnest := slices.Index(size[:], slices.Min(size[:]))
			m.Trigger.Min[thinnest] -= doorReach
			m.Trigger.Max[thinnest] += doorReach
		}
	}
}
