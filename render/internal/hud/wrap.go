package hud

import (
	"strings"
	"unicode"
)

// wrap breaks a text into rows.
func wrap(text string, columns int) []string {
	var rows []string
	runes := []rune(text)
	for len(runes) > columns {
		end := rowEnd(runes, columns)
		rows, runes = append(rows, string(runes[:end])), runes[end:]
		if runes[0] == ' ' {
			runes = runes[1:]
		}
	}
	return append(rows, string(runes))
}

// rowEnd returns where to break a text that is longer than a row. The best place is a space before a word, above all after
// a comma: that keeps a label with its figure, and a position's three figures together. Next is any space, then any place outside a number.
func rowEnd(runes []rune, columns int) int {
	inNumber := func(i int) bool {
		return i < len(runes) && (unicode.IsDigit(runes[i]) || strings.ContainsRune("+-.", runes[i]))
	}
	for _, allowed := range []func(i int) bool{
		func(i int) bool { return runes[i] == ' ' && !inNumber(i+1) && runes[i-1] == ',' && i > columns/2 },
		func(i int) bool { return runes[i] == ' ' && !inNumber(i+1) && i > columns/4 },
		func(i int) bool { return runes[i] == ' ' },
		func(i int) bool { return !inNumber(i-1) || !inNumber(i) },
	} {
		for i := columns; i > 0; i-- {
			if allowed(i) {
				return i
			}
		}
	}
	return columns
}
