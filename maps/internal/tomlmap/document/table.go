// Package document reads a TOML file table by table, and keeps the first fault
// with its line. After a fault the getters return harmless values, so that a
// reader checks Err once per table and not once per key.
package document

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"hindsight/config"
)

type file struct {
	name  string
	lines map[string]int
	err   error
}

// Table is one table of a file. Its keys are in lower case.
type Table struct {
	file   *file
	path   string
	values map[string]any
}

// Parse returns the top table of a file. Errors start with its name and a line.
func Parse(name, text string) (Table, error) {
	lines, tooDeep := locate(text)
	if tooDeep > 0 {
		return Table{}, fmt.Errorf("%s:%d: a name is too long, or nested more than %d deep", name, tooDeep, maxDepth)
	}
	var values map[string]any
	if _, err := toml.Decode(text, &values); err != nil {
		if syntax, ok := errors.AsType[toml.ParseError](err); ok {
			// The library's own line number is one too high for a fault at the end of a line.
			line := 1 + strings.Count(text[:max(0, min(syntax.Position.Start, len(text)))], "\n")
			return Table{}, fmt.Errorf("%s:%d: not valid TOML: %s", name, line, syntax.Message)
		}
		return Table{}, fmt.Errorf("%s: %w", name, err)
	}
	top := newTable(&file{name: name, lines: lines}, "", values)
	return top, top.Err()
}

func newTable(f *file, path string, values map[string]any) Table {
	t := Table{f, path, make(map[string]any, len(values))}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		lower := strings.ToLower(key)
		if t.Has(lower) {
			t.Fail(lower, "%q is given twice, in different letter case", lower)
		}
		t.values[lower] = values[key]
	}
	return t
}

// Err returns the first fault found anywhere in the file.
func (t Table) Err() error { return t.file.err }

// Line returns the line of a key, or of the table if it has no such key.
func (t Table) Line(key string) int {
	if line := t.file.lines[t.path+key]; line > 0 {
		return line
	}
	return max(1, t.file.lines[strings.TrimSuffix(t.path, ".")])
}

// Fail records a fault at a key, or at the table if key is empty.
func (t Table) Fail(key, format string, args ...any) {
	if t.file.err == nil {
		t.file.err = fmt.Errorf("%s:%d: %s", t.file.name, t.Line(key), fmt.Sprintf(format, args...))
	}
}

// Unknown records that a name is none of the known ones, and suggests one.
func (t Table) Unknown(key, what, name string, known []string) {
	if t.Err() != nil {
		return
	}
	if near := config.Suggest(name, known); near != "" {
		t.Fail(key, "unknown %s %.60q; did you mean %q?", what, name, near)
	} else {
		t.Fail(key, "unknown %s %.60q; use one of: %s", what, name, strings.Join(known[:min(len(known), 40)], ", "))
	}
}

// Allow records a fault if the table has a key outside the space-separated list.
func (t Table) Allow(keys string) {
	known := strings.Fields(keys)
	for _, key := range t.Keys() {
		if !slices.Contains(known, key) {
			t.Unknown(key, "key", key, known)
		}
	}
}

// Need records a fault if one of the keys is missing.
func (t Table) Need(keys ...string) {
	for _, key := range keys {
		if !t.Has(key) {
			t.Fail("", "%q is missing", key)
		}
	}
}

// Has tells whether the key is given.
func (t Table) Has(key string) bool { return t.values[key] != nil }

// Keys returns the table's keys, sorted.
func (t Table) Keys() []string { return slices.Sorted(maps.Keys(t.values)) }

// Table returns the table under a key; it is empty if there is none.
func (t Table) Table(key string) Table {
	values, ok := t.values[key].(map[string]any)
	if !ok && t.Has(key) {
		t.Fail(key, "%.60q must be one table, under a header in single brackets", key)
	}
	return newTable(t.file, t.path+key+".", values)
}

// Tables returns the array of tables under a key.
func (t Table) Tables(key string) []Table {
	list, ok := t.values[key].([]map[string]any)
	if inline, isList := t.values[key].([]any); isList {
		for _, item := range inline {
			if values, isTable := item.(map[string]any); isTable {
				list = append(list, values)
			}
		}
		ok = len(list) == len(inline)
	}
	if !ok && t.Has(key) {
		t.Fail(key, "%q must be a list of tables, such as [[%s]] in double brackets", key, key)
	}
	tables := make([]Table, len(list))
	for i, values := range list {
		tables[i] = newTable(t.file, t.path+key+"."+strconv.Itoa(i)+".", values)
	}
	return tables
}
