package importer

import (
	"fmt"
	"strings"
	"unicode"

	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
)

// notes counts the warnings of each kind, so that many of one do not bury the others.
type notes struct {
	kinds map[string]*repeats
	quiet bool
}

type repeats struct {
	shown, hidden int
	last          int // in Level.Warnings
}

// warn reports a fault in the file. The first few of a kind are shown, each with its line.
func (im *importer) warn(line int, format string, args ...any) {
	im.note(format, maxRepeats, line, fmt.Sprintf(format, args...))
}

// differs reports, once for a class, how an entity plays otherwise than in its own game. How completes "the func_door".
func (im *importer) differs(e *quake.Entity, how string) {
	if text := fmt.Sprintf("the %s %s", oneLine(e.Class), how); im.faithful() {
		im.note(text, 1, e.Line, text)
	}
}

func (im *importer) note(kind string, most, line int, text string) {
	n := &im.notes
	if n.quiet {
		return
	} else if n.kinds == nil {
		n.kinds = map[string]*repeats{}
	}
	if n.kinds[kind] == nil {
		n.kinds[kind] = &repeats{}
	}
	if r := n.kinds[kind]; r.shown == most {
		r.hidden++
	} else {
		r.shown, r.last = r.shown+1, len(im.Warnings)
		im.Warnings = append(im.Warnings, fmt.Sprintf("%s:%d: %s", im.file, line, text))
	}
}

// quietly does something again that has had its warnings, or will have them.
func (im *importer) quietly(do func()) {
	was := im.notes.quiet
	im.notes.quiet = true
	do()
	im.notes.quiet = was
}

func (im *importer) countRepeats() {
	for _, r := range im.notes.kinds {
		if r.hidden > 0 {
			im.Warnings[r.last] += fmt.Sprintf(" (and %d more like it)", r.hidden)
		}
	}
}

// oneLine makes a file's text fit to be shown.
func oneLine(text string) string {
	words := strings.FieldsFunc(strings.ReplaceAll(text, `\n`, " "), func(r rune) bool { return !unicode.IsPrint(r) || r == ' ' })
	letters := []rune(strings.Join(words, " "))
	return string(letters[:min(len(letters), level.MaxTitle)])
}
