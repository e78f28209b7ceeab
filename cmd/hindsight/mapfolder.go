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

// mapFolder finds the maps that a server file names.
type mapFolder struct {
	path     string   // where relative paths start
	playable []string // the maps that need no path
}

func (dir mapFolder) resolve(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir.path, path)
}

// find turns a map's name or path in a server file into what Assets.Load takes.
func (dir mapFolder) find(name string) string {
	name = strings.TrimSpace(name)
	if name == "" || slices.Contains(dir.playable, strings.ToLower(name)) {
		return name
	}
	// The assets' maps may be named with their extension too.
	path, bare := dir.resolve(name), strings.ToLower(strings.TrimSuffix(name, filepath.Ext(name)))
	if _, err := os.Stat(path); err != nil && slices.Contains(dir.playable, bare) && !slices.Contains(maps.Builtin(), bare) {
		return name
	}
	return path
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

// checkLoads compiles a map's file. For one that is not there, it names the nearest that is.
// A name among the playable ones is enough, since compiling a whole game's maps would hold up the start.
func checkLoads(path string, assets maps.Assets, playable []string) error {
	if slices.Contains(playable, strings.ToLower(path)) {
		return nil
	}
	_, err := assets.Load(path)
	if _, absent := os.Stat(path); err == nil || !errors.Is(absent, fs.ErrNotExist) {
		return err
	}
	known := slices.Clone(playable)
	neighbours, _ := os.ReadDir(filepath.Dir(path)) // without them, the suggestion is a playable map
	for _, file := range neighbours {
		if maps.IsFileName(file.Name()) {
			known = append(known, file.Name())
		}
	}
	if near := config.Suggest(filepath.Base(path), known); near != "" {
		return fmt.Errorf("no map or file %q; did you mean %s?", path, near)
	}
	return err
}
