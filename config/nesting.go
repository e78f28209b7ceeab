package config

import (
	"regexp"
	"strings"
)

// overNestedLine returns the line where TOML text first nests deeper than
// maxTOMLDepth, by brackets or by dotted keys, or 0. It runs before the TOML
// library, whose time grows at least with the square of the depth.
func overNestedLine(text string) int {
	// Strings and comments are matched too, so that the signs inside them are passed over.
	token := regexp.MustCompile(`(?s)"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*|[][{}.,=\n]`)
	brackets, dots := 0, 0
	for _, span := range token.FindAllStringIndex(text, -1) {
		switch text[span[0]] {
		case '[', '{':
			brackets++
		case ']', '}':
			brackets--
		case '.':
			dots++
		case ',', '=', '\n':
			dots = 0
		}
		if brackets+dots > maxTOMLDepth {
			return 1 + strings.Count(text[:span[0]], "\n")
		}
	}
	return 0
}
