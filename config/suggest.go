package config

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns the known name that word is most likely a typo of, or "" if none is near. Letter case does not count. In a
// tie, the first name wins.
func Suggest(word string, known []string) string {
	word = strings.ToLower(word)
	if word == "" || len(word) > maxNameBytes {
		return ""
	}
	best := nearest(word, known)
	if best != "" || len(word) < 3 {
		return best
	}
	// A name typed without its prefix or its end: "fov" for "cg_fov".
	for _, name := range known {
		if strings.Contains(strings.ToLower(name), word) && (best == "" || len(name) < len(best)) {
			best = name
		}
	}
	return best
}

// nearest returns the known name that is the fewest edits from a lower-case word, or "" if all are many edits away.
func nearest(word string, known []string) string {
	// Two swapped letters are two edits, so at least two are allowed.
	best, bestEdits := "", min(max(2, len(word)/3), len(word)-1)+1
	for _, name := range known {
		if edits := levenshtein.ComputeDistance(word, strings.ToLower(name)); edits < bestEdits {
			best, bestEdits = name, edits
		}
	}
	return best
}

func unknownName(what, word string, known []string) error {
	if near := Suggest(word, known); near != "" {
		return fmt.Errorf("unknown %s %s; did you mean %s?", what, excerpt(word), near)
	}
	return fmt.Errorf("unknown %s %s", what, excerpt(word))
}
