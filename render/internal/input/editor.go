package input

import (
	"slices"

	"hindsight/config"
)

// maxLine is the most characters that can be typed on a line.
const maxLine = 1000

// Editor is a line of text with a cursor. The zero value is empty.
type Editor struct {
	runes  []rune
	cursor int
}

// Text returns the line.
func (e *Editor) Text() string { return string(e.runes) }

// Cursor returns the number of characters before the cursor.
func (e *Editor) Cursor() int { return e.cursor }

// Set replaces the line, and puts the cursor at its end.
func (e *Editor) Set(text string) {
	e.runes = []rune(text)
	e.cursor = len(e.runes)
}

// Insert types a character.
func (e *Editor) Insert(char rune) {
	if len(e.runes) < maxLine {
		e.runes = slices.Insert(e.runes, e.cursor, char)
		e.cursor++
	}
}

// Edit applies a key, and reports whether it is one that edits.
func (e *Editor) Edit(key config.Key, ctrl bool) bool {
	left, right := e.step(-1, ctrl), e.step(1, ctrl)
	switch {
	case key == "leftarrow":
		e.cursor = left
	case key == "rightarrow":
		e.cursor = right
	case key == "home", ctrl && key == "a":
		e.cursor = 0
	case key == "end", ctrl && key == "e":
		e.cursor = len(e.runes)
	case key == "backspace", ctrl && key == "w":
		e.remove(left, e.cursor)
	case key == "del":
		e.remove(e.cursor, right)
	case ctrl && key == "u":
		e.remove(0, e.cursor)
	case ctrl && key == "k":
		e.remove(e.cursor, len(e.runes))
	default:
		return false
	}
	return true
}

func (e *Editor) remove(from, to int) { e.runes, e.cursor = slices.Delete(e.runes, from, to), from }

// step returns the place a character or a word away from the cursor, to the
// left (-1) or the right (1).
func (e *Editor) step(way int, word bool) int {
	at, inWord := e.cursor, false
	for {
		passed := min(at, at+way)
		if passed < 0 || passed >= len(e.runes) || inWord && e.runes[passed] == ' ' {
			return at
		}
		at, inWord = at+way, e.runes[passed] != ' '
		if !word {
			return at
		}
	}
}
