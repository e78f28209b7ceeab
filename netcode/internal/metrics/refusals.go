//go:build !js

package metrics

import (
	"strconv"

	"github.com/prometheus/client_golang/prometheus"

	"hindsight/game/rules"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/wire"
)

// refusals collects the refusals by kind, for the whole server and for each person on it.
// A player's label is the slot. A name would let a client make a new series with every rename.
type refusals struct {
	locked           func(func(*server.Server))
	byKind, byPlayer *prometheus.Desc
}

func newRefusals(locked func(func(*server.Server))) refusals {
	return refusals{
		locked: locked,
		byKind: prometheus.NewDesc("hindsight_refused_by_kind_total",
			"Refusals by kind, with those of players who have left.", []string{"kind"}, nil),
		byPlayer: prometheus.NewDesc("hindsight_player_refused_total",
			"Refusals by kind of the person in each slot, since that person joined.", []string{"slot", "kind"}, nil),
	}
}

// Describe implements prometheus.Collector.
func (r refusals) Describe(out chan<- *prometheus.Desc) {
	out <- r.byKind
	out <- r.byPlayer
}

// Collect implements prometheus.Collector. It sends nothing while it holds the server's lock.
func (r refusals) Collect(out chan<- prometheus.Metric) {
	var all wire.Refusals
	players := map[rules.PlayerID]wire.Refusals{}
	r.locked(func(s *server.Server) {
		all = s.Stats(rules.Nobody).RefusedByKind
		for slot := range s.Lobby.Slots.All() {
			if slot.Kind == lobby.Person {
				players[slot.ID] = s.Stats(slot.ID).RefusedByKind
			}
		}
	})
	for kind, n := range all.All() {
		out <- prometheus.MustNewConstMetric(r.byKind, prometheus.CounterValue, float64(n), kind.String())
		for id, counts := range players {
			out <- prometheus.MustNewConstMetric(r.byPlayer, prometheus.CounterValue, float64(counts[kind]), strconv.Itoa(int(id)), kind.String())
		}
	}
}
