package main

import (
	"fmt"
	"slices"
	"sync"

	"hindsight/maps"
)

// bakedMaps makes maps ready to draw in a browser, where one thread does all. It fetches their light, and paints
// their textures one at a time. Its methods block, so call them beside the frames.
type bakedMaps struct {
	// fetch returns a file of the page's, by its relative path.
	fetch func(path string) ([]byte, error)
	// pause lets the browser draw a frame.
	pause func()

	mutex sync.Mutex  // guards ready, and lets one map be made at a time
	ready []*maps.Map // the one that was wanted last comes last
}

// keptMaps is enough for a match and the pictures of a vote.
const keptMaps = 5

// drawable returns a map with the same source as the played one, and with its scenery made.
func (b *bakedMaps) drawable(played *maps.Map, progress func(done float64)) *maps.Map {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	m := played
	if at := slices.IndexFunc(b.ready, func(m *maps.Map) bool { return m.Hash == played.Hash }); at >= 0 {
		m = b.ready[at]
		b.ready = slices.Delete(b.ready, at, at+1)
	} else {
		// A fetched map's pictures take much memory, and no menu shows it, so only the newest is kept.
		b.ready = slices.DeleteFunc(b.ready, func(old *maps.Map) bool { return isFetched(old) && isFetched(m) })
		b.prepare(m, progress)
	}
	b.ready = append(b.ready, m)
	b.ready = slices.Delete(b.ready, 0, max(0, len(b.ready)-keptMaps))
	return m
}

func isFetched(m *maps.Map) bool { return !slices.Contains(maps.Builtin(), m.Name) }

func (b *bakedMaps) prepare(m *maps.Map, progress func(done float64)) {
	m.PrepareFrom(b.light(m))
	materials := m.Scenery().Materials
	for i := range materials {
		progress(float64(i+1) / float64(len(materials)+1))
		b.pause()
		materials[i] = materials[i].Painted()
	}
	b.pause()
}

// light looks among the built-in maps', which come with the page, and then asks the server.
// With neither it returns nil, and the page has to light the map itself.
func (b *bakedMaps) light(m *maps.Map) []byte {
	if !isFetched(m) {
		if baked, err := b.fetch(fmt.Sprintf("baked/%x.gz", m.Hash)); err == nil {
			return baked
		}
	}
	baked, _ := b.fetch(fmt.Sprintf("light/%x", m.Hash))
	return baked
}

// source fetches the server's present map from its site, or returns nil. That is quicker
// than the game's own packets, which a page reads only between its frames.
func (b *bakedMaps) source(hash []byte) []byte {
	source, _ := b.fetch(fmt.Sprintf("map/%x", hash)) // the client then asks the server
	return source
}

// builtin is maps.Load, with the scenery made.
func (b *bakedMaps) builtin(name string) (*maps.Map, error) {
	b.pause()
	m, err := maps.Load(name)
	if err != nil {
		return nil, err
	}
	return b.drawable(m, func(float64) {}), nil
}

// preload makes the server's map before the player joins. The hash is empty if the server keeps it to its players.
// It returns nil if it cannot, and the map is then loaded on joining.
func (b *bakedMaps) preload(name, hash string, progress func(done float64)) *maps.Map {
	if slices.Contains(maps.Builtin(), name) {
		if m, err := maps.Load(name); err == nil && (hash == "" || hash == fmt.Sprintf("%x", m.Hash)) {
			return b.drawable(m, progress)
		}
	}
	if hash == "" {
		return nil
	}
	if source, err := b.fetch("map/" + hash); err == nil {
		if m, err := maps.Received(name, source); err == nil {
			return b.drawable(m, progress)
		}
	}
	return nil
}
