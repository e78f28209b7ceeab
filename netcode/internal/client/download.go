package client

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"

	"hindsight/config"
	"hindsight/maps"
	"hindsight/netcode/internal/wire"
)

// download is a map on its way from the server.
type download struct {
	info   wire.LevelInfo
	source []byte
}

// maxMapSize is the largest map that a client fetches, in bytes.
const maxMapSize = 16 << 20

func (d *download) status() string {
	return fmt.Sprintf("Fetching %s: %d%%", d.info.Map, 100*len(d.source)/d.info.Size)
}

func (c *Client) beginLevel(info wire.LevelInfo) {
	info.Map = config.CleanText(info.Map, wire.MaxName)
	c.play, c.loading = nil, nil
	if m := c.localMap(info); m != nil {
		c.beginPlay(info, m)
		return
	}
	if info.Size <= 0 || info.Size > maxMapSize {
		c.fail(fmt.Errorf("map %s has %d bytes; the limit is %d", info.Map, info.Size, maxMapSize))
		return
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
	if d.source = append(d.source, part.Data...); len(d.source) < d.info.Size {
		return
	}
	c.loading = nil
	if sum := sha256.Sum256(d.source); !bytes.Equal(sum[:], d.info.Hash) {
		c.fail(fmt.Errorf("map %s arrived damaged", d.info.Map))
		return
	}
	m, err := maps.Parse(d.info.Map, d.source)
	if err != nil {
		c.fail(fmt.Errorf("the server's map cannot be played: %w", err))
		return
	}
	c.beginPlay(d.info, m)
}

func (c *Client) beginPlay(info wire.LevelInfo, m *maps.Map) {
	c.options.Known = m
	c.play = newPlay(c, info, m)
	c.probe.Began(info.Player)
}
