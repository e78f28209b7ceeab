package client

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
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
	return fmt.Sprintf("Fetching %s: %d%%", d.info.Map, 100*len(d.source)/d.info.Size)
}

func (c *Client) beginLevel(info wire.LevelInfo) {
	info.Map = config.CleanText(info.Map, limits.Name)
	c.play, c.loading = nil, nil
	c.net.progress.made()
	if m := c.localMap(info); m != nil {
		c.beginPlay(info, m)
		return
	}
	if info.Size <= 0 || info.Size > limits.MapSize {
		c.fail(fmt.Errorf("map %s has %d bytes; the limit is %d", info.Map, info.Size, limits.MapSize))
		return
	}
	if c.options.Cache != nil && len(info.Hash) == sha256.Size {
		if source := c.options.Cache.Load([sha256.Size]byte(info.Hash)); source != nil {
			c.compile(info, source)
			return
		}
	}
	c.loading = &download{info: info}
	c.send(wire.Message{WantMap: &info.Level})
}

// localMap returns the server's map if it is at hand. The server's name for it is never used as a path.
func (c *Client) localMap(info wire.LevelInfo) *maps.Map {
	m := c.options.Known
	if (m == nil || !bytes.Equal(m.Hash[:], info.Hash)) && slices.Contains(maps.Builtin(), info.Map) {
		m, _ = maps.Load(info.Map) // on an error the server's copy is fetched
	}
	if m == nil || !bytes.Equal(m.Hash[:], info.Hash) {
		return nil
	}
	return m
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
	c.compile(d.info, d.source)
	if c.err == nil && c.options.Cache != nil {
		c.options.Cache.Store(d.source)
	}
}

func (c *Client) compile(info wire.LevelInfo, source []byte) {
	// The name only labels the map, so it must not look like a path to the compiler.
	m, err := maps.Parse(strings.NewReplacer("/", "_", `\`, "_").Replace(info.Map), source)
	if err != nil {
		c.fail(fmt.Errorf("the server's map cannot be played: %w", err))
		return
	}
	c.beginPlay(info, m)
}

func (c *Client) beginPlay(info wire.LevelInfo, m *maps.Map) {
	c.options.Known = m
	c.play = newPlay(&c.net, info, m)
	c.net.probe.Began(info.Player)
	c.play.record(c.net.recorder)
}
