package config

import (
	"embed"
	"fmt"
	"slices"
	"strings"
)

//go:embed presets/*.toml
var presetFiles embed.FS

// Presets lists the presets' names: the generations of netcode from the oldest, and then the newest with limits.
func Presets() []string {
	return []string{"quake", "quake3", "unlagged", "hindsight", "competitive", "public"}
}

// ApplyPreset sets the cvars that the preset names, and resets those that only
// other presets name, so that the result does not depend on the preset before.
// It leaves a saved cvar alone if that holds a value of the player's own. A limit
// whose value no preset gives is the host's own, and a preset only tightens that.
func (v *Vars) ApplyPreset(name string) error {
	p, err := readPreset(name, v)
	if err != nil {
		return err
	}
	own := Defaults()
	for _, cv := range p.governed {
		if !p.stock[cv.Name] {
			cv.copy(&own, v)
		}
	}
	values := p.within(&own)
	for _, cv := range p.governed {
		cv.copy(v, &values)
	}
	return nil
}

// preset is a preset as it applies to the present cvars.
type preset struct {
	name   string
	values Vars            // the defaults, with the preset applied
	names  map[string]bool // the cvars in its file
	stock  map[string]bool // the cvars that now have a value that some preset gives
	// governed are the cvars that it sets: those that any preset names, but a saved one only if it must change and is stock.
	governed cvarList
}

func checkPreset(name string) error {
	if slices.Contains(Presets(), strings.ToLower(name)) {
		return nil
	}
	return fmt.Errorf("%w (presets: %s)", unknownName("preset", strings.ToLower(name), Presets()), strings.Join(Presets(), ", "))
}

func readPreset(name string, now *Vars) (*preset, error) {
	if err := checkPreset(name); err != nil {
		return nil, err
	}
	p := &preset{name: strings.ToLower(name), names: map[string]bool{}, stock: map[string]bool{}}
	defaults, all := Defaults(), declaredCvars()
	named := map[string]bool{}
	for _, each := range Presets() {
		path := "presets/" + each + ".toml"
		text, err := presetFiles.ReadFile(path)
		if err != nil {
			return nil, err
		}
		file, err := parseSettings(path, string(text))
		if err != nil {
			return nil, err
		}
		for cvar := range file.cvars {
			named[cvar] = true
			p.names[cvar] = p.names[cvar] || each == p.name
		}
		applied := defaults
		file.setCvars(&applied, all)
		for _, cv := range all {
			p.stock[cv.Name] = p.stock[cv.Name] || !cv.differs(now, &applied)
		}
		if each == p.name {
			p.values = applied
		}
	}
	p.governed = slices.DeleteFunc(all, func(cv Cvar) bool {
		return !named[cv.Name] || cv.saved && (!p.stock[cv.Name] || !cv.differs(now, &p.values))
	})
	return p, nil
}

// within returns the preset's values for a host who has set the limits in own.
// Each limit is the host's, unless the preset names a stricter one.
func (p *preset) within(own *Vars) Vars {
	values := p.values
	for _, cv := range p.governed {
		if cv.isLimit() && (!p.names[cv.Name] || cv.stricter(own, &p.values)) {
			cv.copy(&values, own)
		}
	}
	return values
}
