package tour

import (
	"reflect"
	"strings"

	"hindsight/config"
)

// commonCvars is what every lesson sets: a match that starts at once, never ends and hurts nobody.
const commonCvars = "sv_cheats=1 g_warmup=0 fraglimit=0 timelimit=0 g_damage=0"

// settings changes the player's cvars for each lesson, and can restore them.
type settings struct {
	vars *config.Vars
	own  config.Vars // as they were before the tour
	set  func(name, value string) error
}

// personal tells whether the tour leaves a cvar alone. It takes over every other
// cvar of the client and the server, so that none can spoil a lesson.
func personal(name string) bool {
	switch name {
	case "name", "color", "password", "admin_password", "sv_password", "cl_timeout",
		"com_maxfps", "cg_autoSwitch", "cg_specView", "cg_netPanel":
		return true
	}
	return false
}

// apply sets the cvars that differ from want's.
func (s *settings) apply(want config.Vars) {
	for _, name := range append(differing(s.vars.Server, want.Server), differing(s.vars.Client, want.Client)...) {
		if value, err := want.Get(name); err == nil && !personal(name) {
			_ = s.set(name, value) // a cvar takes any value that Get gives
		}
	}
}

func differing[T config.Server | config.Client](a, b T) (names []string) {
	x, y := reflect.ValueOf(a), reflect.ValueOf(b)
	for i := range x.NumField() {
		if !x.Field(i).Equal(y.Field(i)) {
			names = append(names, x.Type().Field(i).Tag.Get("cvar"))
		}
	}
	return names
}

// defaultsWith applies a lesson's NAME=VALUE words. A test holds that they are all valid.
func defaultsWith(words string) config.Vars {
	vars := config.Defaults()
	for word := range strings.FieldsSeq(words) {
		name, value, _ := strings.Cut(word, "=")
		_ = vars.Set(name, value)
	}
	return vars
}
