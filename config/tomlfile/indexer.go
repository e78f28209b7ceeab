package tomlfile

import (
	"fmt"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

// indexer walks go-toml's syntax tree. It notes the lines, and checks the limits.
type indexer struct {
	parser   unstable.Parser
	limits   Limits
	lineEnds []int // the offset of each "\n"

	top      *Position
	comments map[int]string
	checked  int // the offset up to which the text is known to be within the limits
}

func newIndexer(text string, limits Limits) *indexer {
	x := &indexer{limits: limits, top: &Position{}, comments: map[int]string{}}
	x.parser.KeepComments = true
	x.parser.Reset([]byte(text))
	for offset, c := range x.parser.Data() {
		if c == '\n' {
			x.lineEnds = append(x.lineEnds, offset)
		}
	}
	return x
}

// lineAt does what Parser.Shape does, without a pass over the text for each call.
func (x *indexer) lineAt(offset int) int {
	before, _ := slices.BinarySearch(x.lineEnds, offset)
	return before + 1
}

// run returns an *Error for a limit, or the parser's error.
func (x *indexer) run() error {
	table := x.top
	for x.parser.NextExpression() {
		// A statement's sibling is the comment that ends its line.
		for node := x.parser.Expression(); node.Valid(); node = node.Next() {
			var err error
			if node.Kind == unstable.Table || node.Kind == unstable.ArrayTable {
				table, err = x.header(node)
			} else {
				err = x.visit(node, table, 0)
			}
			if err != nil {
				return err
			}
			x.checked = max(x.checked, int(node.Raw.Offset+node.Raw.Length))
		}
	}
	return x.parser.Error()
}

// header returns the table that a [name] or a [[name]] starts.
func (x *indexer) header(node *unstable.Node) (*Position, error) {
	table, err := x.key(node, x.top, 1)
	if err != nil {
		return nil, err
	}
	x.checked = int(node.Child().Raw.Offset)
	line := x.lineAt(x.checked)
	if node.Kind == unstable.ArrayTable {
		return table.addTable(line), nil
	}
	table.line = line // [a.b] may have named it before [a]
	return table, nil
}

// key adds the dotted key of a node to a table, and returns the position of its last part.
func (x *indexer) key(node *unstable.Node, table *Position, depth int) (*Position, error) {
	nameBytes := 0
	for parts, dots := node.Key(), 0; parts.Next(); dots++ {
		part := parts.Node()
		line := x.lineAt(int(part.Raw.Offset))
		if depth+dots > x.limits.Depth {
			return nil, x.tooDeep(line)
		}
		nameBytes += len(part.Data)
		if limit := x.limits.NameBytes; limit > 0 && nameBytes+dots > limit {
			return nil, &Error{Line: line, Message: fmt.Sprintf("a name is longer than %d bytes", limit), OverLimit: true}
		}
		table = table.addKey(string(part.Data), line)
	}
	return table, nil
}

// visit indexes a node that belongs to a table or a key. Depth counts the brackets and braces around it.
func (x *indexer) visit(node *unstable.Node, at *Position, depth int) error {
	switch node.Kind {
	case unstable.KeyValue:
		key, err := x.key(node, at, depth)
		if err != nil {
			return err
		}
		return x.visit(node.Value(), key, depth)
	case unstable.Comment:
		x.comments[x.lineAt(int(node.Raw.Offset))] = string(node.Data)
	case unstable.Array, unstable.InlineTable:
		depth++
		if depth > x.limits.Depth {
			return x.tooDeep(at.line)
		}
	}
	for children := node.Children(); children.Next(); {
		child, within := children.Node(), at
		if node.Kind == unstable.Array && child.Kind == unstable.InlineTable {
			within = at.addTable(x.lineAt(int(child.Raw.Offset)))
		}
		if err := x.visit(child, within, depth); err != nil {
			return err
		}
	}
	return nil
}

func (x *indexer) tooDeep(line int) error {
	return &Error{Line: line, Message: fmt.Sprintf("tables or arrays nest more than %d deep", x.limits.Depth), OverLimit: true}
}
