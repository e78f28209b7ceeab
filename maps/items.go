package maps

import (
	"slices"
	"strings"

	"hindsight/maps/internal/document"
	"hindsight/physics"
)

func (m *Map) readItems(top document.Table) {
	for _, t := range top.Tables("item") {
		t.Allow("kind at floating" + copyKeys)
		t.Need("kind", "at")
		kind, at, floating := readItemKind(t), readPoint(t, "at"), t.Flag("floating")
		eachCopy(t, func(p placement) {
			pos, problem := m.placeItem(p.point(at), floating)
			if problem != "" {
				t.Fail("at", "the %v at %s %s", kind, written(p.point(at)), problem)
			}
			m.Items = addOnce(t, m.Items, Item{kind, pos}, MaxItems, "items")
		})
	}
}

// spelled takes both spellings of armour, and spaces or hyphens for underscores.
func spelled(name string) string {
	return strings.NewReplacer("armor", "armour", " ", "_", "-", "_").Replace(name)
}

func readItemKind(t document.Table) ItemKind {
	names := make([]string, ItemKinds)
	for kind := range ItemKinds {
		names[kind] = kind.String()
	}
	name := t.Name("kind", "")
	i := slices.Index(names, spelled(name))
	if i < 0 {
		t.Unknown("kind", "item", name, names)
	}
	return ItemKind(max(i, 0))
}

// placeItem returns the middle of an item. One that floats, or is weightless, has its middle at the point.
func (m *Map) placeItem(at physics.Vec, floating bool) (pos physics.Vec, problem string) {
	switch pull := m.PullAt(at); {
	case !floating && pull.Strength != 0:
		pos, problem = m.settle(at, itemFigure())
	case !m.Bounds.Contains(at):
		problem = outside
	case m.Solid.Trace(at, at, itemHull(pull.Up), physics.MaskPlayer).StartSolid:
		problem = inWall + itemFigure().needs
	default:
		pos = at
	}
	if problem != "" {
		return pos, problem
	}
	return pos, m.peril(m.space(itemFigure(), pos))
}
