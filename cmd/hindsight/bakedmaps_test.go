package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"testing"

	"hindsight/maps"
)

func TestAPageDrawsTheServersLightAndFetchesItOnce(t *testing.T) {
	served, err := maps.Load(corridor(t))
	must(t, err)
	served.Scenery().Lightmap.Pix[0] ^= 0xff // which lighting the map again would not give
	light, err := served.Baked()
	must(t, err)
	hash := fmt.Sprintf("%x", served.Hash)
	files := map[string][]byte{"map/" + hash: served.Source, "light/" + hash: light}
	var asked []string
	b := bakedMaps{pause: func() {}, fetch: func(path string) ([]byte, error) {
		if asked = append(asked, path); files[path] == nil {
			return nil, fs.ErrNotExist
		}
		return files[path], nil
	}}

	preloaded := b.preload("corridor", hash, func(float64) {})
	if preloaded == nil || !bytes.Equal(preloaded.Scenery().Lightmap.Pix, served.Scenery().Lightmap.Pix) {
		t.Fatal("the page does not have the server's light")
	}
	if !bytes.Equal(preloaded.Scenery().Materials[0].Texture(), served.Scenery().Materials[0].Texture()) {
		t.Error("a texture that was painted beforehand differs")
	}
	played, err := maps.Parse("corridor", served.Source)
	must(t, err)
	if b.drawable(played, func(float64) {}) != preloaded || !slices.Equal(asked, []string{"map/" + hash, "light/" + hash}) {
		t.Errorf("the map was made again; the page asked for %q", asked)
	}
}

func TestAPageKeepsOnlyTheNewestFetchedMap(t *testing.T) {
	builtin, first := &maps.Map{Name: maps.Default}, &maps.Map{Name: "first", Hash: [32]byte{1}}
	b := bakedMaps{pause: func() {}, fetch: func(string) ([]byte, error) { return nil, fs.ErrNotExist }, ready: []*maps.Map{builtin, first}}
	next, err := maps.Load(corridor(t))
	must(t, err)
	if b.drawable(next, func(float64) {}); !slices.Equal(b.ready, []*maps.Map{builtin, next}) {
		t.Errorf("the page keeps %d maps", len(b.ready))
	}
}
