package client

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"strings"

	"hindsight/config"
	"hindsight/maps"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// download is a map on its way from the server.
type download struct {
	info   wire.LevelInfo
	source []byte
}

// MapCache keeps maps' sources by their hash.
type MapCache interface {
	Load(hash [sha256.Size]byte) []byte
	Store(source []byte)
}

func (d *download) progress() float64 {
	if d == nil {
		return 0
	}
	return float64(len(d.source)) / float64(d.info.Size)
}

func (d *download) status() string {
	return fmt.Sprintf("Fetching %s: %d%% of %.1f MB", d.info.Map, 100*len(d.source)/d.info.Size, max(0.1, float64(d.info.Size)/1e6))
}

func (c *Client) beginLevel(info wire.LevelInfo) {
	info.Map = config.CleanText(info.Map, limits.Name)
	c.play, c.loading = nil, nil
	c.net.progress.made()
	isIt := func(m *maps.Map) bool { return m != nil && bytes.Equal(m.Hash[:], info.Hash) }
	useOrFetch := func(m *maps.Map, err error) {
		if err == nil && isIt(m) {
			c.beginPlay(info, m)
		} else {
			c.fetch(info)
		}
	}
	o := c.options
	if o.Hosted != nil {
		o.Known = o.Hosted()
	}
	if isIt(o.Known) {
		c.beginPlay(info, o.Known)
		return
	}
	c.builder.start(func() (*maps.Map, error) {
		m, err := ownCopy(o.Assets, info.Map)
		if isIt(m) || o.FetchAside == nil {
			return m, err
		}
		return received(info, o.FetchAside(info.Hash))
	}, useOrFetch)
}

// ownCopy loads the player's own map of the name that a server gave. That name is only compared, and never used as a path.
func ownCopy(assets maps.Assets, serversName string) (*maps.Map, error) {
	for _, name := range assets.Playable() {
		if strings.EqualFold(config.CleanText(name, limits.Name), serversName) {
			return assets.Load(name)
		}
	}
	return nil, fs.ErrNotExist
}

// fetch gets a map from the cache, or else asks the server for it.
func (c *Client) fetch(info wire.LevelInfo) {
	if info.Size <= 0 || info.Size > limits.MapSize {
		c.fail(fmt.Errorf("map %s has %d bytes; the limit is %d", info.Map, info.Size, limits.MapSize))
		return
	}
	if c.options.Cache != nil && len(info.Hash) == sha256.Size {
		if source := c.options.Cache.Load([sha256.Size]byte(info.Hash)); source != nil {
			c.compile(info, source, nil)
			return
		}
	}
	c.loading = &download{info: info}
	c.send(wire.Message{WantMap: &info.Level})
}

func (c *Client) receiveMapPart(part wire.MapPart) {
	d := c.loading
	if d == nil || part.Level != d.info.Level {
		return
	}
	c.net.progress.made()
	piece, err := part.Unpack()
	d.source = append(d.source, piece...)
	if err == nil && len(d.source) < d.info.Size {
		return
	}
	c.loading = nil
	if sum := sha256.Sum256(d.source); !bytes.Equal(sum[:], d.info.Hash) {
		c.fail(fmt.Errorf("map %s arrived damaged", d.info.Map))
		return
	}
	c.compile(d.info, d.source, c.options.Cache)
}

// compile stores a source that can be played in the cache, unless that is nil.
func (c *Client) compile(info wire.LevelInfo, source []byte, cache MapCache) {
	c.builder.start(func() (*maps.Map, error) { return received(info, source) }, func(m *maps.Map, err error) {
		if err != nil {
			c.fail(fmt.Errorf("the server's map cannot be played: %w", err))
			return
		}
		c.beginPlay(info, m)
		if cache != nil {
			cache.Store(source)
		}
	})
}

func received(info wire.LevelInfo, source []byte) (*maps.Map, error) {
	// The name only labels the map, so it must not look like a path to the compiler.
	return maps.Received(strings.NewReplacer("/", "_", `\`, "_").Replace(info.Map), source)
}

func (c *Client) beginPlay(info wire.LevelInfo, m *maps.Map) {
	c.options.Known = m
	c.play = newPlay(&c.net, info, m)
	c.net.probe.Began(info.Player)
	c.play.record(c.net.recorder)
}
