// Package tomlmap reads the TOML map format of docs/maps.md into a level.
//
// It reads the shapes first, then builds their collision, and then places the entities on
// it. It stops at the first fault, and names that fault's line.
package tomlmap

import (
	"cmp"
	"fmt"

	"hindsight/maps/internal/compile"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap/document"
)

// Vocabulary is the names that a map may give an item's "kind" and a decoration's "model".
type Vocabulary struct{ Items, Models []string }

// Read returns the level that a TOML map describes. An error starts with the file's name and a line.
func Read(file, text string, names Vocabulary) (*level.Level, error) {
	top, err := document.Parse(file, text)
	if err != nil {
		return nil, err
	}
	extras, err := parseExtras(file, text)
	if err != nil {
		return nil, err
	}
	l := readLevel(top, extras)
	l.Title = readTitle(top)
	if top.Err() != nil {
		return nil, top.Err()
	}
	if err := compile.Collision(l); err != nil {
		return nil, fmt.Errorf("%s:%w", file, err)
	}
	entityReader{Level: l, names: names}.readEntities(top, extras)
	if err := cmp.Or(top.Err(), extras.Err()); err != nil {
		return nil, err
	}
	l.BrushCount = len(l.Rooms) + len(l.Brushes)
	for _, m := range l.Movers {
		l.BrushCount += len(m.Brushes)
	}
	return l, nil
}
