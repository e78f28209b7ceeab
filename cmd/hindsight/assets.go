package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hindsight/maps"
)

// checkAssets says which of the places cannot be read at all. One damaged archive in a folder is left to warnOfAssets.
func checkAssets(places ...string) error {
	for _, place := range places {
		info, err := os.Stat(place)
		switch {
		case err == nil && info.IsDir():
			_, err = os.ReadDir(place)
		case err == nil && maps.IsFileName(place) && !strings.EqualFold(filepath.Ext(place), ".pk3"):
			err = fmt.Errorf("%s is one map; name the folder that holds it", place)
		default:
			_, err = maps.Assets{place}.Maps()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// warnOfAssets names what is passed over.
func warnOfAssets(out io.Writer, assets maps.Assets) {
	if _, err := assets.Maps(); err != nil {
		warn(out, strings.Split(err.Error(), "\n"))
	}
}

// assetSeparator is between the places of fs_assets. Windows allows it in no name.
const assetSeparator = "|"

// savedAssets returns the places that the player has added.
func (s *shell) savedAssets() (places []string) {
	for place := range strings.SplitSeq(s.vars.Window.Assets, assetSeparator) {
		if place = strings.TrimSpace(place); place != "" {
			places = append(places, place)
		}
	}
	return places
}

// allAssets returns where maps are looked for. A dedicated server has only what its flags and its file name.
func (s *shell) allAssets() maps.Assets {
	if s.command.name == "serve" {
		return s.assets
	}
	return slices.Concat(s.savedAssets(), s.assets)
}

func (s *shell) playableMaps() []string { return s.allAssets().Playable() }
