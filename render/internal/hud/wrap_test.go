package hud

import (
	"slices"
	"strings"
	"testing"
)

func TestWrapKeepsALabelWithItsFigures(t *testing.T) {
	const position = "origin2: -1234.50 1234.25 -24.00"
	const line = "frac: 0.4375, origin1: -1230.50 1234.25 -24.00, " + position
	for columns := len(position) + 1; columns < len(line); columns++ {
		rows := wrap(line, columns)
		if !strings.HasSuffix(rows[len(rows)-1], position) || strings.Join(rows, " ") != line {
			t.Errorf("%d columns: %q", columns, rows)
		}
	}
}

func TestWrapBreaksALongWordOutsideItsNumbers(t *testing.T) {
	if got := wrap("at=(-1234.50,77.25,-8)", 10); !slices.Equal(got, []string{"at=(", "-1234.50,", "77.25,-8)"}) {
		t.Errorf("got %q", got)
	}
}
