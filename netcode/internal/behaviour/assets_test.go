package behaviour

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/netcode/internal/wire"
)

func TestAnOlderClientIsToldWhyItCannotPlayAMap(t *testing.T) {
	s := newStage(t, "")
	present := s.join(ping(20), 0, 0)
	s.asFirstRelease()
	early := s.join(ping(20), 0, 200)
	newer := *s.Known
	newer.NeedsNewer = true
	s.Server.Lobby.Maps.Change(&newer)
	late := s.Join(s.vars.Client, ping(20), 125, nil)
	s.Run(second)
	for _, err := range []error{early.Client.Err(), late.Client.Err()} {
		if !strings.Contains(fmt.Sprint(err), newer.Name+", which needs a newer release") {
			t.Errorf("the client is told: %v", err)
		}
	}
	if err := present.Client.Err(); err != nil || present.Frame.Map == nil {
		t.Errorf("this release's client does not play on: %v", err)
	}
}

func TestPlayersChooseAmongTheListedMapsAndNeverAPath(t *testing.T) {
	s := newStage(t, "timelimit=0.05")
	s.Server.Lobby.Maps.SetAssets(maps.Assets{"../../../cmd/hindsight/testdata/assets"}, []string{"patio", "shaft", "v1.2"})
	for wish, want := range map[string]string{
		"PATIO": "patio", "v1.2": "v1.2", "shatf": "did you mean shaft?", "maps/patio.map": "the maps are", "testdata/hall.toml": "the maps are",
	} {
		if name, err := s.Server.Lobby.Maps.Offered(wish); name != want && !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %q, %v", wish, name, err)
		}
	}
	s.Server.Lobby.Maps.SetAssets(s.Server.Lobby.Maps.Assets(), []string{"a", "b", "c", "patio"})
	p := s.join(ping(20), 0, 0)
	s.RunUntil(10*second, func() bool { return p.Frame.Agenda.NextMaps[0].Name != "" })
	at := slices.IndexFunc(p.Frame.Agenda.NextMaps[:], func(c frame.MapChoice) bool { return c.Name == "patio" })
	if err := p.Client.Vote(wire.Vote{Next: at + 1}); err != nil {
		t.Fatal(err)
	}
	if !s.RunUntil(30*second, func() bool { return p.Frame.Map != nil && p.Frame.Map.Name == "patio" }) {
		t.Errorf("the choices were %v, and the map is %s", p.Frame.Agenda.NextMaps, s.Server.Map().Name)
	}
}
