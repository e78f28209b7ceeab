package config

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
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
		Listen  listenAddress `toml:"listen"`
		Map     string        `toml:"map"`
		Metrics string        `toml:"metrics"`
		Bots    botCount      `toml:"bots"`
		Cvars   table         `toml:"cvars"`
	}
	warnings, err := parseRecord(path, text, &raw)
	if err != nil {
		return ServerFile{}, nil, err
	}
	f := ServerFile{Listen: string(raw.Listen), Map: raw.Map, Metrics: raw.Metrics, Bots: int(raw.Bots), Dir: filepath.Dir(path)}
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

// listenAddress takes a port with no quotes too.
type listenAddress string

func (a *listenAddress) UnmarshalTOML(value any) error {
	text, ok := scalarText(value)
	if *a = listenAddress(text); !ok {
		return errors.New(`listen takes one address, such as ":27970"`)
	}
	return nil
}

// botCount takes 4.0 and "4" too, as cvars do.
type botCount int

func (c *botCount) UnmarshalTOML(value any) error {
	text, _ := scalarText(value)
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if *c = botCount(n); err != nil || n < 0 {
		return errors.New("bots takes a whole number from 0")
	}
	return nil
}
