package config

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// Cvar describes one field of Vars.
type Cvar struct {
	Name   string // in its declared letter case
	Server bool   // it is a field of Server
	Cheat  bool   // it needs sv_cheats 1
	Debug  bool   // it is a Cheat that sv_allowDebug 1 allows too

	saved     bool
	help      string
	initial   string
	kind      valueKind
	low, high float64
	choices   []string
	group     string // the name of its struct
	index     []int  // its place in Vars
}

type valueKind uint8

const (
	switchKind valueKind = iota
	wholeKind
	decimalKind
	choiceKind
	textKind
)

type cvarList []Cvar

func declaredCvars() cvarList { return slices.Clone(readTags()) }

// readTags reads the tags of Vars, once. It trusts them; a test checks each one.
var readTags = sync.OnceValue(func() cvarList {
	var list cvarList
	for group := range reflect.TypeFor[Vars]().Fields() {
		for field := range group.Type.Fields() {
			list = append(list, describeField(group, field))
		}
	}
	return list
})

func describeField(group, field reflect.StructField) Cvar {
	cv := Cvar{
		Name:    field.Tag.Get("cvar"),
		Server:  group.Type == reflect.TypeFor[Server](),
		Cheat:   hasFlag(field.Tag, "cheat"),
		Debug:   hasFlag(field.Tag, "debug"),
		saved:   hasFlag(field.Tag, "saved"),
		help:    field.Tag.Get("help"),
		initial: field.Tag.Get("default"),
		choices: strings.Fields(field.Tag.Get("choices")),
		group:   group.Name,
		index:   []int{group.Index[0], field.Index[0]},
	}
	if low, high, ok := strings.Cut(field.Tag.Get("range"), ".."); ok {
		cv.low, _ = strconv.ParseFloat(low, 64)
		cv.high, _ = strconv.ParseFloat(high, 64)
	}
	switch field.Type.Kind() {
	case reflect.Bool:
		cv.kind = switchKind
	case reflect.Int:
		cv.kind = wholeKind
	case reflect.Float64:
		cv.kind = decimalKind
	case reflect.Uint8:
		cv.kind = choiceKind
	default:
		cv.kind = textKind
	}
	return cv
}

func hasFlag(tag reflect.StructTag, flag string) bool {
	return strings.Contains(tag.Get("flags"), flag)
}

func (l cvarList) find(name string) (Cvar, bool) {
	if strings.EqualFold(name, "rconpassword") { // Quake's name
		name = "admin_password"
	} else if strings.EqualFold(name, "cg_enemyUpperColor") { // Quake Live's later name
		name = "cg_enemyColor"
	}
	for _, cv := range l {
		if strings.EqualFold(cv.Name, name) {
			return cv, true
		}
	}
	return Cvar{}, false
}

func (l cvarList) lookup(name string) (Cvar, error) {
	if cv, ok := l.find(name); ok {
		return cv, nil
	}
	return Cvar{}, unknownName("cvar", name, l.names())
}

func (l cvarList) names() []string {
	names := make([]string, len(l))
	for i, cv := range l {
		names[i] = cv.Name
	}
	return names
}

func (cv Cvar) field(v *Vars) reflect.Value {
	return reflect.ValueOf(v).Elem().FieldByIndex(cv.index)
}

func (cv Cvar) reset(v *Vars) { cv.store(cv.field(v), cv.initial) }

func (cv Cvar) copy(to, from *Vars) { cv.field(to).Set(cv.field(from)) }

func (cv Cvar) differs(a, b *Vars) bool { return !cv.field(a).Equal(cv.field(b)) }

func (cv Cvar) get(v *Vars) string {
	field := cv.field(v)
	switch cv.kind {
	case switchKind:
		if field.Bool() {
			return "1"
		}
		return "0"
	case wholeKind:
		return strconv.FormatInt(field.Int(), 10)
	case decimalKind:
		return formatNumber(field.Float())
	case choiceKind:
		if i := int(field.Uint()); i < len(cv.choices) {
			return cv.choices[i]
		}
		return strconv.FormatUint(field.Uint(), 10)
	default:
		return field.String()
	}
}

func (cv Cvar) set(v *Vars, value string) error {
	if !cv.store(cv.field(v), strings.TrimSpace(value)) {
		return fmt.Errorf("%s takes %s, not %s", cv.Name, cv.accepts(), excerpt(value))
	}
	return nil
}

// store writes the value to the field if the cvar accepts it.
func (cv Cvar) store(field reflect.Value, value string) bool {
	switch cv.kind {
	case switchKind:
		if on, ok := parseSwitch(value); ok {
			field.SetBool(on)
			return true
		}
	case wholeKind:
		if n, ok := cv.parseNumber(value); ok && n == math.Trunc(n) {
			field.SetInt(int64(n))
			return true
		}
	case decimalKind:
		if n, ok := cv.parseNumber(value); ok {
			field.SetFloat(n)
			return true
		}
	case choiceKind:
		if i := slices.Index(cv.choices, strings.ToLower(value)); i >= 0 {
			field.SetUint(uint64(i))
			return true
		}
	case textKind:
		text := strings.TrimSpace(CleanText(value, maxLineBytes))
		if text != "" && (cv.Name == "name" || cv.Name == "sv_hostname") {
			text = cmp.Or(strings.TrimSpace(CleanName(text, maxLineBytes)), cv.initial)
		}
		if cv.within(float64(utf8.RuneCountInString(text))) {
			field.SetString(text)
			return true
		}
	}
	return false
}

// within tells whether a number is in the cvar's range. NaN is not.
func (cv Cvar) within(n float64) bool { return n >= cv.low && n <= cv.high }

func (cv Cvar) parseNumber(value string) (float64, bool) {
	n, err := strconv.ParseFloat(value, 64)
	if n == 0 {
		n = 0 // not -0
	}
	return n, err == nil && cv.within(n)
}

func parseSwitch(value string) (on, ok bool) {
	switch strings.ToLower(value) {
	case "1", "true", "on", "yes":
		return true, true
	case "0", "false", "off", "no":
		return false, true
	}
	return false, false
}

// accepts says in words which values are valid.
func (cv Cvar) accepts() string {
	span := formatNumber(cv.low) + " to " + formatNumber(cv.high)
	switch cv.kind {
	case switchKind:
		return "0 or 1"
	case wholeKind:
		return "a whole number from " + span
	case decimalKind:
		return "a number from " + span
	case choiceKind:
		return "one of " + strings.Join(cv.choices, ", ")
	default:
		return "text of " + span + " characters"
	}
}

func formatNumber(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
