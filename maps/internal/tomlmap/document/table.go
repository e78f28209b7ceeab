// Package document reads a TOML file table by table, and keeps the first fault
// with its line. After a fault the getters return harmless values, so that a
// reader checks Err once per table and not once per key.
package document

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/config/tomlfile"
)

// Limits on what is costly to decode. No valid map comes near them.
const (
	maxDepth     = 8
	maxNameBytes = 256
)

type file struct {
	name string
	err  error
}

// Table is one table of a file. Its keys are in lower case.
type Table struct {
	file     *file
	position *tomlfile.Position
	values   map[string]any
}

// Parse returns the top table of a file. Errors start with its name and a line.
func Parse(name, text string) (Table, error) {
	parsed, err := tomlfile.Parse(text, tomlfile.Limits{Depth: maxDepth, NameBytes: maxNameBytes})
	if refusal, ok := errors.AsType[*tomlfile.Error](err); ok && refusal.OverLimit {
		return Table{}, fmt.Errorf("%s:%d: %s", name, refusal.Line, refusal.Message)
	} else if ok {
		return Table{}, fmt.Errorf("%s:%d: not valid TOML: %s", name, refusal.Line, refusal.Message)
	}
	top := newTable(&file{name: name}, parsed.Top, parsed.Values)
	return top, top.Err()
}

func newTable(f *file, position *tomlfile.Position, values map[string]any) Table {
	t := Table{f, position, make(map[string]any, len(values))}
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
	return cmp.Or(t.position.Find(key).Line(), t.position.Line(), 1)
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
	return newTable(t.file, t.position.Find(key), values)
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
		tables[i] = newTable(t.file, t.position.Find(key).Table(i), values)
	}
	return tables
}
