package level

import (
	"reflect"
	"slices"
)

// PlaysAs tells whether a client that has the one level can play on a server that has the other.
func (l *Level) PlaysAs(other *Level) bool {
	sameMotion := func(a, b Mover) bool {
		a.Brushes, a.Sheets, b.Brushes, b.Sheets = nil, nil, nil, nil
		return reflect.DeepEqual(a, b)
	}
	return reflect.DeepEqual(l.Solid, other.Solid) && slices.EqualFunc(l.Movers, other.Movers, sameMotion) &&
		reflect.DeepEqual(l.Triggers, other.Triggers) && slices.Equal(l.Items, other.Items)
}
