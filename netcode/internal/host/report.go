package host

import (
	"slices"
	"time"

	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/server"
)

// Map returns the map that is being played.
func (d *Driver) Map() (m *maps.Map) {
	d.Do(func(s *server.Server) { m = s.Map() })
	return m
}

// SetAssets says where maps are looked for from now on. It reads their lists outside the server's lock.
func (d *Driver) SetAssets(assets maps.Assets) {
	assets = slices.Clone(assets)
	listed, _ := assets.Maps() // what cannot be read has no maps
	d.Do(func(s *server.Server) { s.Lobby.Maps.SetAssets(assets, listed) })
}

// Assets returns where maps are looked for.
func (d *Driver) Assets() (assets maps.Assets) {
	d.Do(func(s *server.Server) { assets = s.Lobby.Maps.Assets() })
	return assets
}

// Traffic returns the bytes of packet payload so far.
func (d *Driver) Traffic() (received, sent int) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.received, d.sent
}

// SinceLastFrame takes no lock, so it answers even while the server is stalled.
func (d *Driver) SinceLastFrame() time.Duration {
	return time.Since(d.start) - time.Duration(d.lastFrame.Load())
}

// Report returns the server's side of a report.
func (d *Driver) Report() (r meter.Report) {
	d.Do(func(s *server.Server) {
		stats := s.Stats(rules.Nobody)
		r = meter.Sum(stats, meter.Totals{Server: stats})
		r.Players = r.Players[:0] // a player's share is measured on that player's client
		r.MalformedPackets = s.Lobby.Connections.Malformed
		r.AddServer(&d.frameTimes, time.Since(d.start))
	})
	return r
}
