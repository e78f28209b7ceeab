package device

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
	"golang.org/x/text/unicode/norm"

	"hindsight/render/internal/input"
)

// readChars reads the typed characters. It leaves out what the console's key types, whatever the layout puts there.
func (d *Devices) readChars() {
	const consoleKey = ebiten.KeyBackquote
	d.chars = ebiten.AppendInputChars(d.chars[:0])
	first, presses := firstTyping(d.strokes)
	if ebiten.IsKeyPressed(consoleKey) || inpututil.IsKeyJustReleased(consoleKey) {
		own, before := "`~^"+ebiten.KeyName(consoleKey), len(d.chars)
		d.chars = slices.DeleteFunc(d.chars, func(c rune) bool { return presses == 0 || strings.ContainsRune(own, c) })
		d.accentPending = len(d.chars) == before && (d.accentPending || inpututil.IsKeyJustPressed(consoleKey))
	}
	if d.accentPending && presses > 0 {
		key := d.buttons[slices.IndexFunc(d.buttons, func(b button) bool { return b.name == first.Key })]
		d.chars, d.accentPending = undoAccent(d.chars, presses, ebiten.KeyName(ebiten.Key(key.code))), false
	}
}

// firstTyping returns the earliest press of a key that types, and how many there are.
func firstTyping(strokes []input.Stroke) (first input.Stroke, presses int) {
	for _, s := range strokes {
		if s.Down && s.Types {
			if presses == 0 || s.Stamp < first.Stamp {
				first = s
			}
			presses++
		}
	}
	return first, presses
}

// undoAccent corrects the characters after a dead key, such as the German ^. The
// system has swallowed the first, or put the accent before it or on it. plain
// is what that first key types by itself.
func undoAccent(chars []rune, presses int, plain string) []rune {
	switch {
	case len(chars) < presses:
		return append([]rune(plain), chars...)
	case chars[0] == '^':
		return chars[1:]
	case string(chars[0]) != plain:
		chars[0], _ = utf8.DecodeRuneInString(norm.NFKD.String(string(chars[0])))
	}
	return chars
}
