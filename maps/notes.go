package maps

import (
	"fmt"
	"strings"
)

// Notes returns what a host should know about the map: its first warnings, and what was ignored.
func (m *Map) Notes() (lines []string) {
	const mostWarnings = 10
	for _, warning := range m.Warnings[:min(len(m.Warnings), mostWarnings)] {
		lines = append(lines, "warning: "+warning)
	}
	if more := len(m.Warnings) - mostWarnings; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more, which 'hindsight map check' lists", more))
	}
	if len(m.Ignored) > 0 {
		lines = append(lines, "ignored: "+strings.Join(m.Ignored, ", "))
	}
	return lines
}
