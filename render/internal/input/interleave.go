package input

import (
	"cmp"
	"slices"
	"unicode"

	"hindsight/config"
)

// Stroke is the last press or the last release of a key within a frame.
type Stroke struct {
	Key   config.Key
	Down  bool
	Types bool  // the key makes a character
	Stamp int64 // counts every press and release, so a gap stands for earlier strokes of some key
}

// Interleave appends a frame's strokes and characters to events in the order in
// which they happened. The window reports the two apart, yet in a slow frame it
// matters which characters came before Enter. A key's character comes just
// before its press, so the key that opens a prompt types nothing into it.
//
// It works backwards. The last press of a key made the last character that no
// later key has claimed. The claimed ones after that are earlier presses of
// those later keys, and the gaps in the stamps say how many of them there were.
func Interleave(events []Event, strokes []Stroke, chars []rune) []Event {
	slices.SortStableFunc(strokes, func(a, b Stroke) int { return cmp.Compare(a.Stamp, b.Stamp) })
	start, left, unseen := len(events), len(chars), int64(0)
	take := func() {
		left--
		events = append(events, Event{Char: chars[left]})
	}
	claimed := func() bool {
		return left > 0 && slices.ContainsFunc(chars[left:], func(c rune) bool { return unicode.ToLower(c) == unicode.ToLower(chars[left-1]) })
	}
	for i, stroke := range slices.Backward(strokes) {
		if i+1 < len(strokes) {
			unseen += max(0, strokes[i+1].Stamp-stroke.Stamp-1)
		}
		for stroke.Down && (stroke.Types || unseen > 0) && claimed() {
			take()
			unseen -= 2 // its press and its release
		}
		events = append(events, Event{Key: stroke.Key, Down: stroke.Down})
		if stroke.Down && stroke.Types && left > 0 {
			take()
		}
	}
	for left > 0 {
		take()
	}
	slices.Reverse(events[start:])
	return events
}
