package tomlfile

import (
	"slices"
	"strings"
)

// Position is where a key or a table is in a file, and leads to the positions of its contents.
// A nil Position stands for something that the file lacks, and is safe to use.
type Position struct {
	line   int
	keys   map[string]*Position
	folded map[string]*Position // by name in lower case: the first key that has it
	tables []*Position          // of an array
}

// Line returns the line, counted from 1, of the key or the header. A table that has neither is on
// the line that first names it. For nil and for the top-level table, Line returns 0.
func (p *Position) Line() int {
	if p == nil {
		return 0
	}
	return p.line
}

// Find follows a path of keys. A name in another letter case matches if none matches exactly.
// In an array of tables, it takes the last table that has the rest of the path.
func (p *Position) Find(path ...string) *Position {
	if p == nil || len(path) == 0 {
		return p
	}
	for _, table := range slices.Backward(p.tables) {
		if found := table.Find(path...); found != nil {
			return found
		}
	}
	key := p.keys[path[0]]
	if key == nil {
		key = p.folded[strings.ToLower(path[0])]
	}
	return key.Find(path[1:]...)
}

// Table returns the position of table i of an array.
func (p *Position) Table(i int) *Position {
	if p == nil || i < 0 || i >= len(p.tables) {
		return nil
	}
	return p.tables[i]
}

// addKey returns the position of a key, which it adds if it is new.
// A name that passes through an array means the array's latest table.
func (p *Position) addKey(name string, line int) *Position {
	if n := len(p.tables); n > 0 {
		p = p.tables[n-1]
	}
	if key := p.keys[name]; key != nil {
		return key
	}
	if p.keys == nil {
		p.keys, p.folded = map[string]*Position{}, map[string]*Position{}
	}
	key := &Position{line: line}
	p.keys[name] = key
	if lower := strings.ToLower(name); p.folded[lower] == nil {
		p.folded[lower] = key
	}
	return key
}

func (p *Position) addTable(line int) *Position {
	table := &Position{line: line}
	p.tables = append(p.tables, table)
	return table
}
