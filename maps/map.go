// Package maps reads map files and compiles them for collision and drawing.
package maps

// Map is a compiled map. It is read-only, and may be shared between goroutines.
type Map struct {
	Name string
}
