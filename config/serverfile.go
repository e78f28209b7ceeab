package config

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
)

// ServerFile is what a host writes down about his server. A field that it leaves out is zero.
type ServerFile struct {
	Listen, Map, Metrics string
	Bots                 int
	// Cvars holds names and values, each of which Vars.Set takes.
	Cvars [][2]string
	// Dir is the folder that the file's paths start from.
	Dir string
}

// ReadServerFile reads a server file. Unknown keys come back as warnings.
func ReadServerFile(path string) (ServerFile, []string, error) {
	text, err := readText(path)
	if err != nil {
		return ServerFile{}, nil, err
	}
	return parseServerFile(path, text)
}

func parseServerFile(path, text string) (ServerFile, []string, error) {
	var raw struct {
		Listen  string `toml:"listen"`
		Map     string `toml:"map"`
		Metrics string `toml:"metrics"`
		Bots    int    `toml:"bots"`
		Cvars   table  `toml:"cvars"`
	}
	warnings, err := parseRecord(path, text, &raw)
	if err != nil {
		return ServerFile{}, nil, err
	}
	f := ServerFile{Listen: raw.Listen, Map: raw.Map, Metrics: raw.Metrics, Bots: raw.Bots, Dir: filepath.Dir(path)}
	for _, name := range slices.Sorted(maps.Keys(raw.Cvars)) {
		where := fmt.Sprintf("%s:%d", path, lineOfKey(text, []string{"cvars", name}))
		if _, unknown := new(Vars).Get(name); unknown != nil {
			warnings = append(warnings, fmt.Sprintf("%s: %v", where, unknown))
			continue
		}
		value, ok := scalarText(raw.Cvars[name])
		if !ok {
			return ServerFile{}, nil, fmt.Errorf("%s: %s takes one number or text", where, name)
		}
		if err := new(Vars).Set(name, value); err != nil {
			return ServerFile{}, nil, fmt.Errorf("%s: %w", where, err)
		}
		f.Cvars = append(f.Cvars, [2]string{name, value})
	}
	return f, warnings, nil
}
