package wire

import (
	"errors"
	"reflect"
	"testing"

	"hindsight/game/frame"
	"hindsight/physics"
)

func TestEveryFieldOfAPackedMessageArrives(t *testing.T) {
	k := Killcam{Tested: &physics.Vec{0.1}, Flight: new(KillcamFlight)}
	for i := range k.Sides {
		k.Sides[i] = Side{Players: []frame.Player{{Pos: physics.Vec{1.0 / 3}}, {ID: 62}}, Phases: []int64{1 << 40, -3}}
	}
	for _, m := range []Message{{Killcam: &k}, {Killcam: &Killcam{Victim: -1}}, {Stats: &Stats{PublishWait: 1e12 / 3, StateHash: 1 << 63}}} {
		nudgeEach(reflect.ValueOf(&struct {
			Killcam **Killcam
			Stats   **Stats
		}{&m.Killcam, &m.Stats}).Elem(), "", func(path string) {
			if got, err := ParseMessage(m.Packed()); err != nil || !reflect.DeepEqual(got, m) {
				t.Errorf("with %s changed: got %s and error %v, want %s", path, got.Bytes(), err, m.Bytes())
			}
		})
		packed := m.Packed()
		if 4*len(packed) > len(m.Bytes()) {
			t.Errorf("%d bytes, and %d as JSON", len(packed), len(m.Bytes()))
		}
		for n := 1; n < len(packed); n++ {
			if _, err := ParseMessage(packed[:n]); !errors.Is(err, ErrMalformed) {
				t.Errorf("cut to %d bytes it gave %v", n, err)
			}
		}
	}
}
