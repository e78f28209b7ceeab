package wire

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/delta"
)

// nudgeEach changes each number and flag inside v in turn, calls visit, and puts it back.
func nudgeEach(v reflect.Value, path string, visit func(path string)) {
	old := reflect.New(v.Type()).Elem()
	old.Set(v)
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			nudgeEach(v.Field(i), path+"."+v.Type().Field(i).Name, visit)
		}
		return
	case v.Kind() == reflect.Pointer:
		if !v.IsNil() {
			nudgeEach(v.Elem(), path, visit)
		}
		return
	case v.Kind() == reflect.Array || v.Kind() == reflect.Slice:
		for i := range v.Len() {
			nudgeEach(v.Index(i), fmt.Sprintf("%s[%d]", path, i), visit)
		}
		return
	case v.CanInt():
		v.SetInt(v.Int() + 1)
	case v.CanUint():
		v.SetUint(v.Uint() + 1)
	case v.CanFloat():
		v.SetFloat(v.Float() + 1)
	default:
		v.SetBool(!v.Bool())
	}
	visit(path)
	v.Set(old)
}

// unsent returns the fields of v that encode does not notice.
func unsent[T any](v *T, encode func() []byte) (paths []string) {
	before := encode()
	nudgeEach(reflect.ValueOf(v).Elem(), "", func(path string) {
		if bytes.Equal(encode(), before) {
			paths = append(paths, path)
		}
	})
	return paths
}

func busyPlayer() game.Player {
	p := game.NewPlayer()
	for i := range p.Missiles {
		p.Missiles[i] = game.Missile{Live: true, Weapon: rules.Grenade}
	}
	return p
}

func TestEveryFieldOfAPlayerIsSent(t *testing.T) {
	player := busyPlayer()
	if paths := unsent(&player, func() []byte { return pack(0, func(p *Packer) { p.State(0, &player) })[0] }); paths != nil {
		t.Errorf("not sent: %v", paths)
	}
}

func TestEveryFieldOfAPlayerButTheTuningIsInTheChecksum(t *testing.T) {
	player := busyPlayer()
	for _, path := range unsent(&player, func() []byte { return fmt.Append(nil, new(Checksummer).Sum(&player)) }) {
		if !strings.HasPrefix(path, ".Tuning.") {
			t.Errorf("not in the checksum: %s", path)
		}
	}
}

func TestEveryFieldOfAWarpIsSentBySomeKind(t *testing.T) {
	w := game.Warp{Tuning: game.DefaultTuning()}
	paths := unsent(&w, func() []byte { return nil })
	for w.Kind = 0; w.Kind < game.WarpKinds; w.Kind++ {
		left := unsent(&w, func() []byte { return pack(0, func(p *Packer) { p.Warp(&w) })[0] })
		paths = slices.DeleteFunc(paths, func(path string) bool { return !slices.Contains(left, path) })
	}
	if len(paths) > 0 {
		t.Errorf("not sent: %v", paths)
	}
}

func TestEveryFieldOfABodyIsSentWholeAndAsADelta(t *testing.T) {
	base := &game.Snapshot{ID: 1, Bodies: []game.Body{{Flags: game.Present}}}
	s := &game.Snapshot{ID: 2, Time: 16, Bodies: []game.Body{{Flags: game.Present, Pos: [3]int32{1}}}}
	for _, from := range []*game.Snapshot{nil, base} {
		if paths := unsent(&s.Bodies[0], func() []byte {
			return pack(0, func(p *Packer) { p.Snapshot(s, delta.Basis{Base: from}, Delivery{}) })[0]
		}); paths != nil {
			t.Errorf("not sent, with a baseline %v: %v", from != nil, paths)
		}
	}
}

func TestEveryFieldOfACommandIsSent(t *testing.T) {
	c := game.Command{ID: 1, Msec: usualMsec, Selects: true, Acks: true, Sighted: true}
	u := ClientDatagram{Snapshot: 1, Newest: 9, Commands: []game.Command{c, c}}
	u.Commands[1].ID = 5
	for i := range u.Commands {
		if paths := unsent(&u.Commands[i], func() []byte { return u.Append(nil) }); paths != nil {
			t.Errorf("not sent in command %d: %v", i, paths)
		}
	}
}
