// Package names has the rules for players' names: which are allowed, and how a
// command names a player. Every command that takes a player goes through it.
package names

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hindsight/game/rules"
)

// Roster holds the players' names by slot. An empty slot has "".
type Roster [rules.MaxPlayers]string

// Find returns the player whom text names: by name, or by slot as in "3" or "#3".
// Text that fits two players is an error that says how to name each.
func (r *Roster) Find(text string) (rules.PlayerID, error) {
	return r.only(text, r.matches(text))
}

// Cut finds the player whom the first words name, for a command that takes
// more text after the player. It returns the words that are left.
func (r *Roster) Cut(words []string) (id rules.PlayerID, rest []string, err error) {
	text := strings.Join(words, " ")
	if whole := r.matches(text); len(whole) > 0 {
		id, err = r.only(text, whole)
		return id, nil, err
	}
	var found []rules.PlayerID
	for n := 1; n < len(words); n++ {
		if more := r.matches(strings.Join(words[:n], " ")); len(more) > 0 {
			found, rest = append(found, more...), words[n:]
		}
	}
	id, err = r.only(text, found)
	if err != nil {
		return id, nil, err
	}
	// The server numbers namesakes, so "Bob 2" may mean one who has just left. It never means Bob.
	if _, bySlot := slot(words[0]); !bySlot && isNumber(rest[0]) {
		return rules.Nobody, nil, fmt.Errorf("no player is called %q; if you mean %s, write %s", r[id]+" "+rest[0], r[id], r.selector(id))
	}
	return id, rest, nil
}

// Called returns the players whose names look the same as name.
func (r *Roster) Called(name string) (found []rules.PlayerID) {
	want := fold(name)
	for id, other := range r {
		if other != "" && fold(other) == want {
			found = append(found, rules.PlayerID(id))
		}
	}
	return found
}

func (r *Roster) matches(text string) []rules.PlayerID {
	found := r.Called(text)
	if id, ok := slot(text); ok && r[id] != "" {
		found = append(found, id)
	}
	return found
}

func (r *Roster) only(text string, found []rules.PlayerID) (rules.PlayerID, error) {
	slices.Sort(found)
	found = slices.Compact(found)
	switch len(found) {
	case 0:
		return rules.Nobody, fmt.Errorf("no player has the name or number %q", text)
	case 1:
		return found[0], nil
	}
	var choices []string
	for _, id := range found {
		choices = append(choices, fmt.Sprintf("%s for %q", r.selector(id), r[id]))
	}
	return rules.Nobody, fmt.Errorf("%q is ambiguous; write %s", text, strings.Join(choices, " or "))
}

// selector returns text that names this player alone, even if another is called "#3".
func (r *Roster) selector(id rules.PlayerID) string {
	digits := strconv.Itoa(int(id))
	for len(r.Called("#"+digits)) > 0 {
		digits = "0" + digits
	}
	return "#" + digits
}

func slot(text string) (rules.PlayerID, bool) {
	n, err := strconv.ParseUint(strings.TrimPrefix(text, "#"), 10, 8)
	return rules.PlayerID(n), err == nil && n < rules.MaxPlayers
}

func isNumber(word string) bool {
	_, err := strconv.Atoi(word)
	return err == nil
}
