package behaviour

import (
	"slices"
	"testing"

	"hindsight/game"
	"hindsight/netcode/internal/wire"
)

// FuzzAlteredClient hands the server whatever the decoders accept, as from a player who has joined.
func FuzzAlteredClient(f *testing.F) {
	seed := wire.ClientDatagram{
		Snapshot: 100,
		Newest:   9,
		Commands: []game.Command{{ID: 8, Attack: true, Sighted: true, Acks: true}, {ID: 9, Selects: true}},
	}
	f.Add(seed.Append(nil), []byte(`{"vote":{"kick":"0"}}`))
	f.Add([]byte{}, []byte(`{"settings":{"snaps":-1,"rate":1,"delag":99,"name":"\u001b"}}`))
	f.Add(seed.Append(nil), []byte(`{"team":3,"admin":{"words":[]}}`))
	f.Fuzz(func(t *testing.T, datagram, message []byte) {
		s := newStage(t, "sv_fps=20 pmove_msec=33")
		honest, altered := s.Join(s.vars.Client, ping(0), 20, bouncer), s.Join(s.vars.Client, ping(0), 20, bouncer)
		s.RunUntil(second, s.Playing)
		altered.Tamper = func(up *wire.ClientDatagram) {
			var forged wire.ClientDatagram
			if forged.Parse(datagram, wire.Guess{Command: up.Newest, Snapshot: up.Snapshot, Time: altered.Frame.ViewTime}) == nil {
				forged.Level, forged.Commands = up.Level, slices.Clone(forged.Commands)
				*up = forged
			}
		}
		if m, err := wire.ParseMessage(message); err == nil && m.MapPart == nil {
			s.Rewrite = func(sent *wire.Message) {
				if sent.Kill {
					*sent = m
				}
			}
			altered.Client.Kill()
		}
		s.Run(400 * ms)
		if honest.Frame.Map == nil {
			t.Errorf("the honest player has %q", honest.Frame.Status)
		}
	})
}
