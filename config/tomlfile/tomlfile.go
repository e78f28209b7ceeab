// Package tomlfile parses a TOML file that a person wrote, and says on which line each key
// and comment is. Settings, server files and maps use it to name the line at fault.
//
// It joins two libraries. BurntSushi/toml decodes the values, but does not tell their positions,
// and its time grows at least with the square of the nesting. So go-toml's parser, which is
// linear, reads the text first: it gives the positions, and shows whether the text is safe to decode.
package tomlfile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/pelletier/go-toml/v2/unstable"
)

// Limits bound the work that a file can cause.
type Limits struct {
	Depth     int // of brackets and braces, plus the dots of the key within them
	NameBytes int // of a key or a table's name, with its dots; 0 for no limit
}

// File is a parsed file.
type File struct {
	Values   map[string]any // as BurntSushi/toml decodes them
	Top      *Position      // of the top-level table
	Comments map[int]string // by line, each from its "#"
}

// Error says where and why a file is refused.
type Error struct {
	Line      int
	Message   string
	OverLimit bool // it is not the syntax that is at fault
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Parse reads a file's text. Any error is an *Error.
func Parse(text string, limits Limits) (*File, error) {
	x := newIndexer(text, limits)
	if err := x.run(); err != nil {
		if syntax, ok := errors.AsType[*unstable.ParserError](err); ok {
			return nil, explain(text, x, syntax)
		}
		return nil, err
	}
	values, err := decode(text)
	if err != nil {
		return nil, err
	}
	return &File{Values: values, Top: x.top, Comments: x.comments}, nil
}

func decode(text string) (map[string]any, error) {
	values := map[string]any{}
	if _, err := toml.Decode(text, &values); err != nil {
		syntax, ok := errors.AsType[toml.ParseError](err)
		if !ok {
			return nil, &Error{Line: 1, Message: err.Error()}
		}
		// The decoder's own line number is one too high for a fault at the end of a line.
		before := text[:max(0, min(syntax.Position.Start, len(text)))]
		return nil, &Error{Line: 1 + strings.Count(before, "\n"), Message: syntax.Message}
	}
	return values, nil
}

// explain words a syntax error. The decoder's messages are the clearer ones, but nothing has checked the nesting
// from the broken statement on. So the decoder gets only a little of that, and go-toml's message serves if it is too little.
func explain(text string, x *indexer, syntax *unstable.ParserError) error {
	const maxUncheckedBytes = 1024
	line := x.lineAt(int(x.parser.Range(syntax.Highlight).Offset))
	end := min(len(text), x.checked+maxUncheckedBytes)
	_, err := decode(text[:end])
	if refusal, ok := errors.AsType[*Error](err); ok && (end == len(text) || max(line, refusal.Line) < x.lineAt(end)) {
		return refusal
	}
	return &Error{Line: line, Message: syntax.Message}
}
