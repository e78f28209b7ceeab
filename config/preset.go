package config

import (
	"embed"
	"fmt"
	"slices"
	"strings"
)

//go:embed presets/*.toml
var presetFiles embed.FS

// Presets lists the presets' names, from the oldest netcode to the newest.
func Presets() []string {
	return []string{"quake", "quake3", "unlagged", "hindsight", "competitive"}
}

// ApplyPreset sets the cvars that the preset names, and resets those that only
// other presets name, so that the result does not depend on the preset before.
// It leaves a saved cvar alone if that holds a value of the player's own.
func (v *Vars) ApplyPreset(name string) error {
	values, governed, err := readPreset(name, v)
	for _, cv := range governed {
		cv.copy(v, &values)
	}
	return err
}

// readPreset returns the default cvars with the preset applied, and the list of cvars to take from them.
// Those are the ones that any preset names, but a saved one only if it must change, and now has a value that a preset gives.
func readPreset(name string, now *Vars) (Vars, cvarList, error) {
	name = strings.ToLower(name)
	if !slices.Contains(Presets(), name) {
		return Vars{}, nil, fmt.Errorf("%w (presets: %s)", unknownName("preset", name, Presets()), strings.Join(Presets(), ", "))
	}
	defaults, all := Defaults(), declaredCvars()
	var values Vars
	named, stock := map[string]bool{}, map[string]bool{}
	for _, preset := range Presets() {
		path := "presets/" + preset + ".toml"
		text, err := presetFiles.ReadFile(path)
		if err != nil {
			return Vars{}, nil, err
		}
		file, err := parseSettings(path, string(text))
		if err != nil {
			return Vars{}, nil, err
		}
		for cvar := range file.cvars {
			named[cvar] = true
		}
		applied := defaults
		file.setCvars(&applied, all)
		for _, cv := range all {
			stock[cv.Name] = stock[cv.Name] || !cv.differs(now, &applied)
		}
		if preset == name {
			values = applied
		}
	}
	return values, slices.DeleteFunc(all, func(cv Cvar) bool {
		return !named[cv.Name] || cv.saved && (!stock[cv.Name] || !cv.differs(now, &values))
	}), nil
}
