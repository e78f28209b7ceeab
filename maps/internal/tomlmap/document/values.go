package document

import (
	"math"
	"slices"
	"strings"
)

// Range is the least and the greatest value that a number may have.
type Range struct{ Min, Max float64 }

// Text returns the string under a key.
func (t Table) Text(key, fallback string) string {
	if text, ok := t.values[key].(string); ok {
		return text
	}
	if t.Has(key) {
		t.Fail(key, "%q must be text in quotes", key)
	}
	return fallback
}

// Name is Text in lower case, without spaces around it.
func (t Table) Name(key, fallback string) string { return tidy(t.Text(key, fallback)) }

// IsText tells whether a key holds a string.
func (t Table) IsText(key string) bool {
	_, ok := t.values[key].(string)
	return ok
}

func tidy(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// Names returns a list of names, as Name would give each. One name needs no brackets.
func (t Table) Names(key string) (names []string) {
	list, ok := t.values[key].([]any)
	if !ok && t.Has(key) {
		list = []any{t.values[key]}
	}
	for _, item := range list {
		name, ok := item.(string)
		if !ok {
			t.Fail(key, "%q must be a list of names in quotes", key)
			return nil
		}
		names = append(names, tidy(name))
	}
	return names
}

// Choice returns which of the names the key has. The first is the default.
func (t Table) Choice(key string, names ...string) int {
	name := t.Name(key, names[0])
	i := slices.Index(names, name)
	if i < 0 {
		t.Unknown(key, key, name, names)
	}
	return max(i, 0)
}

// Flag returns the boolean under a key.
func (t Table) Flag(key string) bool {
	flag, ok := t.values[key].(bool)
	if !ok && t.Has(key) {
		t.Fail(key, "%q must be true or false, without quotes", key)
	}
	return flag
}

// Number returns the whole or decimal number under a key.
func (t Table) Number(key string, fallback float64, r Range) float64 {
	if !t.Has(key) {
		return fallback
	}
	return t.number(key, t.values[key], r)
}

// Count returns the whole number under a key; 3.0 is as good as 3.
func (t Table) Count(key string, fallback int, r Range) int {
	n := t.Number(key, float64(fallback), r)
	if n != math.Trunc(n) {
		t.Fail(key, "%q must be a whole number, not %v", key, n)
	}
	return int(n)
}

// Numbers returns a list of n numbers, which are zero if the key is missing.
func (t Table) Numbers(key string, n int, r Range) []float64 {
	if !t.Has(key) {
		return make([]float64, n)
	}
	return t.numbers(key, t.values[key], n, r)
}

// Pairs returns a list of lists of two numbers.
func (t Table) Pairs(key string, r Range) [][2]float64 {
	list, ok := t.values[key].([]any)
	if !ok {
		t.Fail(key, "%q must be a list of pairs, such as [[0, 0], [64, 0], [0, 64]]", key)
	}
	pairs := make([][2]float64, len(list))
	for i, item := range list {
		pairs[i] = [2]float64(t.numbers(key, item, 2, r))
	}
	return pairs
}

func (t Table) numbers(key string, value any, n int, r Range) []float64 {
	numbers := make([]float64, n)
	list, _ := value.([]any)
	if len(list) != n {
		t.Fail(key, "%q needs %d numbers in brackets", key, n)
		return numbers
	}
	for i, item := range list {
		numbers[i] = t.number(key, item, r)
	}
	return numbers
}

func (t Table) number(key string, value any, r Range) float64 {
	n, ok := value.(float64)
	if whole, isWhole := value.(int64); isWhole {
		n, ok = float64(whole), true
	}
	switch {
	case !ok:
		t.Fail(key, "%q must be given in numbers, without quotes", key)
	case n >= r.Min && n <= r.Max: // false for NaN
		return n
	default:
		t.Fail(key, "%q must be from %v to %v, not %v", key, r.Min, r.Max, n)
	}
	return r.Min
}
