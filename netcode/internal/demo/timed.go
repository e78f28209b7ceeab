package demo

import (
	"slices"
	"sort"

	"hindsight/game/rules"
)

// timed is an entry of a list that is in order of time.
type timed[T any] struct {
	at    rules.Millis
	value T
}

func (t timed[T]) time() rules.Millis { return t.at }

// upTo returns how many of a list's n entries lie at or before a time.
func upTo(n int, at rules.Millis, timeOf func(int) rules.Millis) int {
	return sort.Search(n, func(i int) bool { return timeOf(i) > at })
}

// countUpTo is upTo for a whole list.
func countUpTo[T any](list []T, at rules.Millis, timeOf func(T) rules.Millis) int {
	return upTo(len(list), at, func(i int) rules.Millis { return timeOf(list[i]) })
}

// latest returns the last value at or before a time.
func latest[T any](list []timed[T], at rules.Millis) (value T) {
	if n := countUpTo(list, at, timed[T].time); n > 0 {
		value = list[n-1].value
	}
	return value
}

// insert adds an entry after all that are not later.
func insert[T any](list []T, entry T, timeOf func(T) rules.Millis) []T {
	return slices.Insert(list, countUpTo(list, timeOf(entry), timeOf), entry)
}

// inForce copies the entries after a time, and the last one before them.
func inForce[T any](list []T, at rules.Millis, timeOf func(T) rules.Millis) []T {
	return append([]T(nil), list[max(0, countUpTo(list, at, timeOf)-1):]...)
}

// lastOfEach copies the entries after a time, and of those before them the last with each key.
func lastOfEach[T any, K comparable](list []T, at rules.Millis, timeOf func(T) rules.Millis, keyOf func(T) K) (kept []T) {
	past, met := countUpTo(list, at, timeOf), map[K]bool{}
	for _, entry := range slices.Backward(list[:past]) {
		if key := keyOf(entry); !met[key] {
			met[key], kept = true, append(kept, entry)
		}
	}
	slices.Reverse(kept)
	return append(kept, list[past:]...)
}
