package maps

import (
	"path/filepath"
	"slices"
	"strings"
)

// RotationNames splits a map rotation into the names and paths that Load takes. Commas
// separate them. With no comma spaces do, if the first is built in or nothing looks like a path.
func RotationNames(rotation string) []string {
	words := strings.Fields(rotation)
	isList := len(words) > 1 && (slices.Contains(Builtin(), words[0]) || !strings.ContainsAny(rotation, `./\`))
	if isList && !strings.Contains(rotation, ",") {
		return words
	}
	names := strings.Split(rotation, ",")
	for i := range names {
		names[i] = strings.TrimSpace(names[i])
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// IsFileName tells whether a name has the extension of a file that Load takes.
func IsFileName(name string) bool {
	return slices.Contains([]string{".bsp", ".map", ".toml", ".pk3"}, strings.ToLower(filepath.Ext(name)))
}

// Playable returns the names that Load takes: those of the built-in maps, and then the others that can be listed.
func (a Assets) Playable() []string {
	builtin := Builtin()
	listed, _ := a.Maps() // what cannot be read has no maps
	return append(builtin, slices.DeleteFunc(listed, func(name string) bool { return slices.Contains(builtin, name) })...)
}
