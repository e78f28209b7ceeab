package wire

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/delta"
	"hindsight/netcode/internal/limits"
)

// seed adds a sound input to the corpus, and copies with a bit flipped.
func seed(f *testing.F, sound []byte) {
	f.Add(sound)
	random := rand.New(rand.NewPCG(1, uint64(len(sound))))
	for range 20 {
		b := slices.Clone(sound)
		b[random.IntN(len(b))] ^= 1 << random.IntN(8)
		f.Add(b)
	}
}

func FuzzClientDatagram(f *testing.F) {
	g := Guess{Command: 1 << 20, Snapshot: 1 << 16, Time: 1 << 20}
	for i := range 5 {
		u := rapid.Custom(func(t *rapid.T) ClientDatagram { return drawClientDatagram(t, g) }).Example(i)
		seed(f, u.Append(nil))
	}
	f.Fuzz(func(t *testing.T, b []byte) {
		var u, again ClientDatagram
		if err := u.Parse(b, g); len(u.Commands) > limits.Commands {
			t.Fatalf("%d commands", len(u.Commands))
		} else if err != nil || u.Snapshot == 0 {
			return
		}
		if err := again.Parse(u.Append(nil), g); err != nil {
			t.Fatal(err)
		}
		same(t, "written and read again", text(u), again)
	})
}

func FuzzServerDatagram(f *testing.F) {
	base, player := &game.Snapshot{ID: 3, Bodies: crowd(1, 1).Bodies[:3]}, busyPlayer()
	earlier := &game.Snapshot{ID: 1, Bodies: crowd(1, -1).Bodies[:3]}
	for i := range 5 {
		s := rapid.Custom(func(t *rapid.T) *game.Snapshot { return drawSnapshot(t, base, 4, true) }).Example(i)
		w := rapid.Custom(drawWarp).Example(i)
		seed(f, pack(1, func(p *Packer) {
			p.Snapshot(s, []delta.Basis{{}, {Base: base}, {Base: base, Earlier: earlier}}[i%3], Delivery{})
			p.Warp(&w)
			p.State(1, &player)
			for id, n := range sampleEvents(s.Time) {
				p.Event(EventID(id), &n)
			}
		})[0])
	}
	f.Fuzz(func(t *testing.T, b []byte) {
		var d ServerDatagram
		err := d.Parse(b, held{base, earlier}, Guess{})
		if len(d.Snapshot.Bodies) > rules.MaxPlayers || len(d.Warps)+len(d.Events) > len(b) {
			t.Fatalf("%d bytes gave %d bodies, %d warps and %d events", len(b), len(d.Snapshot.Bodies), len(d.Warps), len(d.Events))
		}
		if err == nil && (d.Snapshot.Time < 0 || d.State.Player.Clock < 0 || d.State.Player.Anchor.At < 0) {
			t.Fatalf("a negative time was accepted: %+v", d)
		}
	})
}

func FuzzMessage(f *testing.F) {
	for _, m := range sampleMessages() {
		seed(f, m.Bytes())
	}
	f.Add(append([]byte(`{"a":`), bytes.Repeat([]byte("["), 16000)...))
	f.Fuzz(func(t *testing.T, b []byte) {
		if m, err := ParseMessage(b); err != nil && (!errors.Is(err, ErrMalformed) || m != Message{}) {
			t.Fatalf("got %+v with %v", m, err)
		}
	})
}
