package wire

import (
	"errors"
	"reflect"
	"testing"

	"hindsight/game/frame"
	"hindsight/physics"
)

func TestEveryFieldOfAPackedKillcamArrives(t *testing.T) {
	k := Killcam{Tested: &physics.Vec{0.1}, Flight: new(KillcamFlight)}
	for i := range k.Sides {
		k.Sides[i] = Side{Players: []frame.Player{{Pos: physics.Vec{1.0 / 3}}, {ID: 62}}, Phases: []int64{1 << 40, -3}}
	}
	check := func(path string) {
		if m, err := ParseMessage(k.Packed()); err != nil || !reflect.DeepEqual(m.Killcam, &k) {
			t.Errorf("with %s changed: got %+v and error %v, want %+v", path, m.Killcam, err, k)
		}
	}
	nudgeEach(reflect.ValueOf(&k).Elem(), "", check)
	packed := k.Packed()
	if text := (Message{Killcam: &k}).Bytes(); 4*len(packed) > len(text) {
		t.Errorf("%d bytes, and %d as JSON", len(packed), len(text))
	}
	for n := 1; n < len(packed); n++ {
		if _, err := ParseMessage(packed[:n]); !errors.Is(err, ErrMalformed) {
			t.Errorf("cut to %d bytes it gave %v", n, err)
		}
	}
	k = Killcam{Victim: -1}
	check("everything")
}
