package level

import (
	"reflect"
	"slices"
)

// PlaysAs tells whether a client that has the one level can play on a server that has the other.
// It compares what a client predicts with, and not what the server alone decides: spawns, what sets a mover off, and when an item is there.
func (l *Level) PlaysAs(other *Level) bool {
	sameItem := func(a, b Item) bool { return a.Kind == b.Kind && a.Pos == b.Pos }
	sameMotion := func(a, b Mover) bool { return reflect.DeepEqual(a.predicted(), b.predicted()) }
	return reflect.DeepEqual(l.Solid, other.Solid) && slices.EqualFunc(l.Movers, other.Movers, sameMotion) &&
		reflect.DeepEqual(l.predictedTriggers(), other.predictedTriggers()) && slices.EqualFunc(l.Items, other.Items, sameItem) &&
		slices.Equal(l.Gravities, other.Gravities) && slices.Equal(l.Flags, other.Flags)
}

func (m *Mover) predicted() Mover {
	return Mover{
		Kind: m.Kind, Solid: m.Solid, Shift: m.Shift, Pivot: m.Pivot, Axis: m.Axis, Turn: m.Turn,
		Stroke: m.Stroke, Path: m.Path, Damage: m.Damage, Swings: m.Swings, Lead: m.Lead,
	}
}

// predictedTriggers leaves out the switches. They come last, so the others keep their numbers.
func (l *Level) predictedTriggers() (triggers []Trigger) {
	for _, t := range l.Triggers {
		if t.Kind != Switch {
			triggers = append(triggers, t)
		}
	}
	return triggers
}
