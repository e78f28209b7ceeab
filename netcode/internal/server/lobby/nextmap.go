package lobby

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hindsight/game/frame"
	"hindsight/maps"
)

// nextMapVote is the players' choice of the next map, during an intermission. The zero value is none.
type nextMapVote struct {
	names []string // as the server itself names them; the first is what comes with no vote
	cast  map[*Slot]int
}

// The built-in map for practice, which is never offered, and the one for flags, which always is in that mode.
const practiceMap, flagMap = "range", "citadel"

// openNextMapVote offers the coming maps of the rotation. With no rotation it offers the present map,
// and by turns those that the assets list and the built-in ones.
func openNextMapVote(rotation, listed []string, present string, flags bool, turn int) nextMapVote {
	names := rotation
	if len(rotation) == 0 {
		others := slices.DeleteFunc(slices.Concat(listed, maps.Builtin()), func(name string) bool { return name == practiceMap })
		first := (max(0, slices.Index(listed, present)) + turn*(frame.MapChoices-1)) % len(others)
		names = []string{present}
		if flags {
			names = append(names, flagMap)
		}
		names = slices.Concat(names, others[first:], others[:first])
	}
	v := nextMapVote{cast: map[*Slot]int{}}
	for _, name := range names {
		same := func(other string) bool { return strings.EqualFold(mapTitle(name), mapTitle(other)) }
		if len(v.names) < frame.MapChoices && !slices.ContainsFunc(v.names, same) {
			v.names = append(v.names, name)
		}
	}
	if len(v.names) < 2 {
		return nextMapVote{}
	}
	return v
}

// take counts a player's choice, from 1.
func (v *nextMapVote) take(from *Slot, choice int) error {
	switch {
	case v.names == nil:
		return errors.New("the next map is chosen at the end of a match")
	case choice < 1 || choice > len(v.names):
		return fmt.Errorf("the next maps are numbered from 1 to %d", len(v.names))
	}
	v.cast[from] = choice - 1
	return nil
}

func (v *nextMapVote) shownTo(s *Slot) (choices [frame.MapChoices]frame.MapChoice) {
	for i, name := range v.names {
		choices[i].Name = mapTitle(name)
	}
	for voter, i := range v.cast {
		if !voter.gone {
			choices[i].Votes++
			choices[i].Chosen = choices[i].Chosen || voter == s
		}
	}
	return choices
}

// close ends the vote, and returns the map that has won, unless that is the first. A tie goes to the earlier.
func (v *nextMapVote) close() (name string, other bool) {
	best, choices, names := 0, v.shownTo(nil), v.names
	for i := range names {
		if choices[i].Votes > choices[best].Votes {
			best = i
		}
	}
	if *v = (nextMapVote{}); best == 0 {
		return "", false
	}
	return names[best], true
}
