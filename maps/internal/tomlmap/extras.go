package tomlmap

import (
	"fmt"
	"strings"

	"hindsight/maps/internal/tomlmap/document"
)

// The first release refuses a map with a key that it does not know, and its client must still play every map that a server sends it.
// So all that was added to the format since then stands in comments, between these two lines, and makes a TOML document of its own.
// Nothing in that document may change what both releases simulate: the collision, spawns, items, triggers and movers.
const (
	extrasStart = "# /// extras"
	extrasEnd   = "# ///"
)

// extraKeys are the tables that only the extras may have.
const extraKeys = "flag team_spawn"

// parseExtras returns the top table of a file's extras, which is empty if there are none. Its lines have the file's numbers.
func parseExtras(file, text string) (document.Table, error) {
	var extras strings.Builder
	number, openedAt := 0, 0
	for line := range strings.Lines(text) {
		number++
		content, isComment := strings.CutPrefix(strings.TrimSpace(line), "#")
		switch {
		case openedAt == 0:
			if isMarker(line, extrasStart) {
				openedAt = number
			}
		case isMarker(line, extrasEnd):
			openedAt = 0
		case isComment:
			extras.WriteString(content)
		case content != "":
			return document.Table{}, fmt.Errorf("%s:%d: start this line with \"#\", or end the extras of line %d with %q before it",
				file, number, openedAt, extrasEnd)
		}
		extras.WriteByte('\n')
	}
	if openedAt != 0 {
		return document.Table{}, fmt.Errorf("%s:%d: these extras have no line %q to end them", file, openedAt, extrasEnd)
	}
	top, err := document.Parse(file, extras.String())
	if err != nil {
		return top, err
	}
	top.Allow(extraKeys + " material")
	return top, top.Err()
}

// isMarker compares a line with a marker, whatever its spaces and letter case.
func isMarker(line, marker string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	return strings.Contains(line, "///") && strings.EqualFold(squeeze(line), squeeze(marker))
}

// refuseBareExtras tells the author where a table of the extras belongs.
func refuseBareExtras(top document.Table) {
	for key := range strings.FieldsSeq(extraKeys) {
		if top.Has(key) {
			top.Fail(key, "older clients could not read %q here: put it between the lines %q and %q, with \"#\" before each line",
				key, extrasStart, extrasEnd)
		}
	}
}
