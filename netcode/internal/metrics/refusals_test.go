//go:build !js

package metrics

import (
	"fmt"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/rig"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/wire"
)

func TestRefusalsAreBySlotAndTheirTotalOutlastsThePlayer(t *testing.T) {
	m, err := maps.Load("../behaviour/testdata/hall.toml")
	if err != nil {
		t.Fatal(err)
	}
	vars := config.Defaults()
	r := rig.New(m, vars.Server, 1)
	registry := prometheus.NewPedanticRegistry()
	registry.MustRegister(newRefusals(func(read func(*server.Server)) { read(r.Server) }))
	has := func(format string, args ...any) bool {
		page := httptest.NewRecorder()
		promhttp.HandlerFor(registry, promhttp.HandlerOpts{}).ServeHTTP(page, httptest.NewRequestWithContext(t.Context(), "GET", "/", nil))
		return strings.Contains(page.Body.String(), fmt.Sprintf(format, args...))
	}
	honest, cheater := r.Join(vars.Client, rig.Link{}, 60, nil), r.Join(vars.Client, rig.Link{}, 60, nil)
	cheater.Gain = 0.2
	r.Run(10 * time.Second)

	const player = "hindsight_player_refused_total{kind=\"time\",slot=\"%d\"} %d\n"
	slot := cheater.ID()
	n := r.Server.Stats(slot).RefusedByKind[wire.RefusedTime]
	if n == 0 || !has(player, slot, n) || !has(player, honest.ID(), 0) {
		t.Errorf("the metrics do not give %d refusals to the cheater alone", n)
	}
	r.Server.Lobby.Slots.Kick(slot)
	r.Run(time.Second)
	total := r.Server.Stats(rules.Nobody).RefusedByKind[wire.RefusedTime]
	if has(`slot="%d"`, slot) || total < n || !has("hindsight_refused_by_kind_total{kind=\"time\"} %d\n", total) {
		t.Errorf("the cheater has left, and the metrics keep the slot or lose the %d refusals", n)
	}
}
