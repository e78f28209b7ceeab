package maps

import (
	"slices"
	"strings"
)

// RotationNames splits a map rotation into the names and paths that Load takes.
// Commas separate them, or spaces if there is no comma and the first is built in.
func RotationNames(rotation string) []string {
	words := strings.Fields(rotation)
	if !strings.Contains(rotation, ",") && len(words) > 1 && slices.Contains(Builtin(), words[0]) {
		return words // built-in names have no spaces, so this can only mean a list
	}
	names := strings.Split(rotation, ",")
	for i := range names {
		names[i] = strings.TrimSpace(names[i])
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}
