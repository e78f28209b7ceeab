package maps

import (
	"sync"

	"hindsight/physics"
)

// Opaque returns the fixed brushes that can be neither seen nor shot through. That is Solid without its glass,
// invisible walls, curved patches, clips and liquids. The first call builds the tree.
func (m *Map) Opaque() *physics.Tree {
	o := m.opaque
	if o == nil {
		return physics.NewTree(nil)
	}
	o.once.Do(func() { o.tree, o.brushes = physics.NewTree(o.brushes), nil })
	return o.tree
}

// opaqueBrushes becomes a tree when that is first needed, which few matches do.
type opaqueBrushes struct {
	once    sync.Once
	brushes []physics.Brush
	tree    *physics.Tree
}
