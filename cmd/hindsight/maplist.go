package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/maps"
	"hindsight/render"
)

// mapList lets the player add and remove assets, and keeps the menu's list of their maps.
// The archives are read on another goroutine, so that the window never waits.
type mapList struct {
	*shell
	lobby *render.Lobby
	asked string // fs_assets, as of the last search
	found chan render.MapList
}

func newMapList(s *shell, lobby *render.Lobby) *mapList {
	l := &mapList{shell: s, lobby: lobby}
	s.console.Register(config.Command{
		Name: "addassets", Usage: "DIR", Help: "Add a folder of maps, or a .pk3 file, to fs_assets.", Run: l.add,
	})
	s.console.Register(config.Command{
		Name: "removeassets", Usage: "DIR", Help: "Remove one from fs_assets. Its files stay.", Run: l.remove, Complete: s.savedAssets,
	})
	s.console.Register(config.Command{
		Name: "findmaps", Help: "Look through the assets again, for the menu's list of maps.",
		Run: func([]string) error { l.search(); return nil },
	})
	return l
}

// wholePath takes a path as people paste it: in quotes, or from their home. The key for ~ opens the
// console, so a relative path that is not in the working folder is looked for there too.
func wholePath(args []string) (string, error) {
	path := strings.Trim(strings.Join(args, " "), `"' `)
	if path == "" {
		return "", config.ErrUsage
	}
	_, absent := os.Stat(path)
	if home, err := os.UserHomeDir(); err == nil && absent != nil && !filepath.IsAbs(path) {
		return filepath.Join(home, strings.TrimPrefix(filepath.ToSlash(path), "~/")), nil
	}
	return filepath.Abs(path)
}

func (l *mapList) add(args []string) error {
	place, err := wholePath(args)
	if err == nil {
		err = checkAssets(place)
	}
	switch {
	case err != nil:
		return err
	case strings.Contains(place, assetSeparator) || place != strings.TrimSpace(config.CleanText(place, len(place))):
		return fmt.Errorf("the settings cannot hold the name %q; rename it, or give it to --assets", place)
	case slices.Contains(l.savedAssets(), place):
		return fmt.Errorf("%s is added already", place)
	}
	return l.store(append(l.savedAssets(), place))
}

func (l *mapList) remove(args []string) error {
	place, err := wholePath(args)
	if err != nil {
		return err
	}
	before := l.savedAssets()
	after := slices.DeleteFunc(slices.Clone(before), func(saved string) bool { return saved == place || saved == args[0] })
	if len(after) == len(before) {
		return fmt.Errorf("%s is not in fs_assets", place)
	}
	return l.store(after)
}

func (l *mapList) store(places []string) error {
	if err := l.console.Run([]string{"set", "fs_assets", strings.Join(places, assetSeparator)}); err != nil {
		return err
	}
	return l.console.Save()
}

// collect applies what has been found, and searches at the start and after a change of fs_assets.
func (l *mapList) collect() {
	if l.found == nil || l.asked != l.vars.Window.Assets {
		l.search()
	}
	select {
	case l.lobby.Maps = <-l.found:
	default:
	}
}

// search replaces any search that is under way.
func (l *mapList) search() {
	found, assets, saved := make(chan render.MapList, 1), l.allAssets(), len(l.savedAssets())
	l.asked, l.found = l.vars.Window.Assets, found
	go func() { found <- listMaps(assets, saved) }()
}

// listMaps reads the assets, of which so many at the start are from the settings.
func listMaps(assets maps.Assets, saved int) (list render.MapList) {
	list.Assets, list.Names = assets, assets.Playable()[len(maps.Builtin()):]
	for i, place := range assets {
		names, err := maps.Assets{place}.Maps()
		list.Folders = append(list.Folders, render.MapFolder{Path: place, Maps: len(names), Saved: i < saved, Problem: err})
	}
	for _, place := range usualPlaces() {
		if info, err := os.Stat(place); err == nil && info.IsDir() {
			list.Installed = append(list.Installed, place)
		}
	}
	return list
}

// usualPlaces returns where Quake 3 and OpenArena keep their maps, on any system.
func usualPlaces() []string {
	places := []string{"/usr/share/games/openarena/baseoa", "/usr/share/openarena/baseoa", "/usr/share/games/quake3/baseq3"}
	const inSteam = "Steam/steamapps/common/Quake 3 Arena/baseq3"
	settings, _ := os.UserConfigDir() // without one, there is nothing in it
	home, _ := os.UserHomeDir()
	for _, within := range [][]string{
		{home, ".openarena/baseoa", ".q3a/baseq3", ".local/share/" + inSteam},
		{settings, "OpenArena/baseoa", "Quake3/baseq3"},
		{os.Getenv("ProgramFiles(x86)"), inSteam},
	} {
		for _, place := range within[1:] {
			if within[0] != "" {
				places = append(places, filepath.Join(within[0], place))
			}
		}
	}
	return places
}
