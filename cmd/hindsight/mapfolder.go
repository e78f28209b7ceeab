package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/maps"
)

// mapFolder is where a server file's relative paths start.
type mapFolder string

func isBuiltin(name string) bool { return slices.Contains(maps.Builtin(), strings.ToLower(name)) }

// find turns a map's name or path in a server file into what maps.Load takes.
func (dir mapFolder) find(name string) string {
	name = strings.TrimSpace(name)
	if name == "" || filepath.IsAbs(name) || isBuiltin(name) {
		return name
	}
	return filepath.Join(string(dir), name)
}

// findAll is find for each map of a rotation.
func (dir mapFolder) findAll(rotation string) string {
	if !strings.ContainsAny(rotation, ",.") {
		return rotation // it has no path to change
	}
	names := maps.RotationNames(rotation)
	for i := range names {
		names[i] = dir.find(names[i])
	}
	return strings.Join(names, ",")
}

// checkLoads compiles a map. For one that is not there, it names the nearest that is.
func checkLoads(path string) error {
	if isBuiltin(path) {
		return nil
	}
	_, err := maps.Load(path)
	if _, absent := os.Stat(path); !errors.Is(absent, fs.ErrNotExist) {
		return err
	}
	known := maps.Builtin()
	neighbours, _ := os.ReadDir(filepath.Dir(path)) // without them, the suggestion is a built-in map
	for _, file := range neighbours {
		if ext := strings.ToLower(filepath.Ext(file.Name())); ext == ".map" || ext == ".toml" {
			known = append(known, file.Name())
		}
	}
	if near := config.Suggest(filepath.Base(path), known); near != "" {
		return fmt.Errorf("no map or file %q; did you mean %s?", path, near)
	}
	return err
}
