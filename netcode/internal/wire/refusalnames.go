package wire

import (
	"encoding/json"
	"fmt"
	"iter"
	"strings"
)

// All yields every kind and its count, in order.
func (r Refusals) All() iter.Seq2[Refusal, int] {
	return func(yield func(Refusal, int) bool) {
		for kind, n := range r {
			if !yield(Refusal(kind), n) {
				return
			}
		}
	}
}

// String lists the kinds that have a count, as in "view 3, eye 10".
func (r Refusals) String() string {
	var counts []string
	for kind, n := range r.All() {
		if n != 0 {
			counts = append(counts, fmt.Sprintf("%v %d", kind, n))
		}
	}
	if len(counts) == 0 {
		return "none"
	}
	return strings.Join(counts, ", ")
}

// MarshalJSON writes an object with every kind, by name.
func (r Refusals) MarshalJSON() ([]byte, error) {
	byName := map[string]int{}
	for kind, n := range r.All() {
		byName[kind.String()] = n
	}
	return json.Marshal(byName)
}

// UnmarshalJSON skips the kinds that a later release may add.
func (r *Refusals) UnmarshalJSON(text []byte) error {
	var byName map[string]int
	if err := json.Unmarshal(text, &byName); err != nil {
		return err
	}
	for kind := range r.All() {
		r[kind] = byName[kind.String()]
	}
	return nil
}
