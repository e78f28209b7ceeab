package tomlmap

import (
	"slices"
	"strings"

	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
	"hindsight/physics"
)

func (r entityReader) readItems(top document.Table) {
	for _, t := range top.Tables("item") {
		t.Allow("kind at floating" + copyKeys)
		t.Need("kind", "at")
		kind, at, floating := readName(t, "kind", "item", r.names.Items), readPoint(t, "at"), t.Flag("floating")
		eachCopy(t, func(p placement) {
			pos, problem := r.placeItem(p.point(at), floating)
			if problem != "" {
				t.Fail("at", "the %v at %s %s", kind, pointText(p.point(at)), problem)
			}
			r.Items = addOnce(t, r.Items, level.Item{Kind: kind, Pos: pos}, level.MaxItems, "items")
		})
	}
}

// canonicalName takes both spellings of armour, and spaces or hyphens for underscores.
func canonicalName(name string) string {
	return strings.NewReplacer("armor", "armour", " ", "_", "-", "_").Replace(name)
}

// readName returns the name under a key, which must be a known one.
func readName(t document.Table, key, what string, known []string) string {
	name := t.Name(key, "")
	if !slices.Contains(known, canonicalName(name)) {
		t.Unknown(key, what, name, known)
	}
	return canonicalName(name)
}

// placeItem returns the middle of an item. One that floats, or is weightless, has its middle at the point.
func (r entityReader) placeItem(at physics.Vec, floating bool) (pos physics.Vec, problem string) {
	switch pull := r.PullAt(at); {
	case !floating && pull.Strength != 0:
		pos, problem = r.Settle(at, level.ItemFigure())
	case !r.Bounds.Contains(at):
		problem = level.OutsideRooms
	case r.Solid.Trace(at, at, level.ItemHull(pull.Up), physics.MaskPlayer).StartSolid:
		problem = level.InWall + level.ItemFigure().Needs
	default:
		pos = at
	}
	if problem != "" {
		return pos, problem
	}
	return pos, r.voidProblem(r.Space(level.ItemFigure(), pos))
}
