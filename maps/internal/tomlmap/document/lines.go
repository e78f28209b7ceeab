package document

import (
	"strconv"
	"strings"
)

// maxDepth limits nesting, which costs the TOML library quadratic time.
const maxDepth = 8

// locator finds the line of each table and key. The TOML library keeps one
// position for all the tables of an array, so it cannot say which is at fault.
type locator struct {
	text   string
	line   int
	lines  map[string]int // by path in lower case, such as "box.2.min"
	counts map[string]int // tables seen so far in each array
	table  string         // the path of the last header, with a dot
	open   []scope
	key    string // the path of the last key
}

// scope is a bracket or brace that is still open.
type scope struct {
	path  string
	array bool
}

// locate returns the lines by path, or else the line where nesting is too deep.
// It need not check the syntax, and only has to get through bad text.
func locate(text string) (lines map[string]int, tooDeep int) {
	l := locator{text: text, line: 1, lines: map[string]int{}, counts: map[string]int{}}
	wantKey := true
	for l.text != "" {
		c := l.text[0]
		if wantKey && !strings.ContainsRune(" \t\r\n#}", rune(c)) {
			wantKey = false
			if !l.name() {
				return nil, l.line
			}
			continue
		}
		l.token()
		switch c {
		case '\n':
			wantKey = wantKey || len(l.open) == 0
		case '[', '{':
			if len(l.open) == maxDepth {
				return nil, l.line
			}
			l.enter(c == '[')
			wantKey = c == '{'
		case ']', '}':
			l.open, wantKey = l.open[:max(0, len(l.open)-1)], false
		case ',':
			wantKey = len(l.open) > 0 && !l.open[len(l.open)-1].array
		}
	}
	return l.lines, 0
}

// token takes a string, a comment or one byte.
func (l *locator) token() string {
	n := 1
	switch c := l.text[0]; c {
	case '#':
		comment, _, _ := strings.Cut(l.text, "\n")
		n = len(comment)
	case '"', '\'':
		quote := strings.Repeat(string(c), 3)
		if !strings.HasPrefix(l.text, quote) {
			quote = quote[:1]
		}
		for n = len(quote); n < len(l.text) && !strings.HasPrefix(l.text[n:], quote); n++ {
			if c == '"' && l.text[n] == '\\' {
				n++
			}
		}
		n = min(n+len(quote), len(l.text))
		for len(quote) == 3 && n < len(l.text) && l.text[n] == c {
			n++ // the text itself may end in quotes
		}
	}
	token := l.text[:n]
	l.text, l.line = l.text[n:], l.line+strings.Count(token, "\n")
	return token
}

// name takes a header or a key, and tells whether it has few enough parts.
func (l *locator) name() bool {
	header, array := l.text[0] == '[', strings.HasPrefix(l.text, "[[")
	var name strings.Builder
	for l.text != "" && !strings.ContainsRune("=\n#", rune(l.text[0])) {
		name.WriteString(strings.Trim(l.token(), "[] \t\r\"'"))
	}
	path := strings.ToLower(name.String())
	if strings.Count(path, ".") >= maxDepth || len(path) > 256 {
		return false
	}
	switch {
	case array:
		parent, _, nested := strings.Cut(path, ".")
		if n := l.counts[parent]; nested && n > 0 {
			path = parent + "." + strconv.Itoa(n-1) + path[len(parent):]
		}
		l.mark(path)
		path = l.next(path)
		fallthrough
	case header:
		l.table = path + "."
	case len(l.open) > 0:
		path = l.open[len(l.open)-1].path + "." + path
	default:
		path = l.table + path
	}
	l.key = path
	l.mark(path)
	return true
}

// enter opens a bracket or a brace.
func (l *locator) enter(array bool) {
	path := l.key
	if n := len(l.open); n > 0 && l.open[n-1].array && !array {
		path = l.next(l.open[n-1].path)
		l.mark(path)
	}
	l.open = append(l.open, scope{path, array})
}

// next returns the path of an array's next table.
func (l *locator) next(array string) string {
	l.counts[array]++
	return array + "." + strconv.Itoa(l.counts[array]-1)
}

// mark notes the first line on which a path, and each table above it, appears.
func (l *locator) mark(path string) {
	for l.lines[path] == 0 {
		l.lines[path] = l.line
		if dot := strings.LastIndexByte(path, '.'); dot > 0 {
			path = path[:dot]
		}
	}
}
