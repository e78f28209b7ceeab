package wire

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
	"hindsight/netcode/internal/delta"
	"hindsight/netcode/internal/limits"
	"hindsight/physics"
)

// text shows every bit of a value: unlike ==, it tells the two zeros apart.
func text[T any](v T) string { return fmt.Sprintf("%+v", v) }

func same[T any](t rapid.TB, what, want string, got T) {
	t.Helper()
	if text(got) != want {
		t.Fatalf("%s:\n got %+v\nwant %s", what, got, want)
	}
}

func drawClientDatagram(t *rapid.T, g Guess) ClientDatagram {
	u := ClientDatagram{
		Level: whole[Level](t), Resends: coin(t), WantsState: coin(t), Snapshot: g.Snapshot - in[game.SnapshotID](t, 0, 1000),
		Earlier: whole[uint16](t), EventAck: whole[EventID](t), Checksum: whole[Checksum](t), Veto: whole[VetoID](t),
	}
	last := game.Command{ID: g.Command - 100, Msec: usualMsec, View: drawView(t, g)}
	for range in[int](t, 0, limits.Commands) {
		last = drawCommand(t, last, g)
		u.Commands = append(u.Commands, last)
	}
	u.Newest = last.ID + in[rules.CommandID](t, 0, 200)
	return u
}

func TestCommandsRoundTripAcrossGapsAndWrappingCounters(t *testing.T) {
	var got ClientDatagram // reused, so that anything left from the last case shows
	rapid.Check(t, func(t *rapid.T) {
		g := drawGuess(t)
		u := drawClientDatagram(t, g)
		want, b := text(u), u.Append(nil)
		same(t, "after writing", want, u)
		if err := got.Parse(b, g); err != nil {
			t.Fatal(err)
		}
		same(t, "after reading", want, got)
		if err := got.Parse(b[:in[int](t, 0, int64(len(b)-1))], g); !errors.Is(err, ErrMalformed) {
			t.Fatalf("a datagram cut short gave %v", err)
		}
	})
}

func TestTooManyCommandsAreRefused(t *testing.T) {
	u := ClientDatagram{Snapshot: 1, Commands: make([]game.Command, limits.Commands+1)}
	if err := new(ClientDatagram).Parse(append(u.Append(nil), slices.Repeat([]byte{0xff}, 1000)...), Guess{}); !errors.Is(err, ErrMalformed) {
		t.Errorf("got %v", err)
	}
}

func TestSnapshotsRoundTripWithAndWithoutABaseline(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGuess(t)
		base := drawSnapshot(t, &game.Snapshot{ID: g.Snapshot - 200, Time: g.Time}, in[int](t, 0, 40), true)
		s := drawSnapshot(t, base, in[int](t, 0, 40), true)
		delivery := Delivery{Count: whole[uint8](t), Held: coin(t), Vitals: game.Vitals{Health: in[int](t, 0, 200), Armour: in[int](t, 0, 200)}}
		want, wantBase := text(*s), text(*base)
		for _, from := range []*game.Snapshot{nil, base} {
			d := deliver(t, held{base}, g, func(p *Packer) { p.Snapshot(s, delta.Basis{Base: from}, delivery) })
			same(t, "after writing", want, *s)
			same(t, "the baseline", wantBase, *base)
			same(t, "after reading", want, d.Snapshot)
			same(t, "the delivery", text(delivery), d.Delivery)
		}
		b := pack(0, func(p *Packer) { p.Snapshot(s, delta.Basis{Base: base}, delivery) })[0]
		if err := new(ServerDatagram).Parse(b, held{}, g); !errors.Is(err, ErrMalformed) {
			t.Fatalf("a delta without its baseline gave %v", err)
		}
	})
}

// moved returns a later snapshot, in which some of the players have only moved, by little or by much.
func moved(t *rapid.T, from *game.Snapshot) *game.Snapshot {
	s := new(game.Snapshot)
	s.CopyFrom(from)
	s.ID, s.Time = s.ID+in[game.SnapshotID](t, 2, 16), s.Time+in[rules.Millis](t, 1, 600)
	for i := range s.Bodies {
		if b, most := &s.Bodies[i], int64(1)<<in[int](t, 0, 8)-1; b.Has(game.Present) {
			for axis := range in[int](t, 0, 3) {
				b.Pos[axis], b.Vel[axis] = b.Pos[axis]*7/8+in[int32](t, -most, most), in[int16](t, -most, most)
				b.Aim[axis%2] = in[int16](t, -most, most)
			}
		}
	}
	return s
}

func TestSnapshotsRoundTripWithTrends(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGuess(t)
		earlier := drawSnapshot(t, &game.Snapshot{ID: g.Snapshot - 200, Time: g.Time}, in[int](t, 0, 20), true)
		base := moved(t, earlier)
		for _, s := range []*game.Snapshot{moved(t, base), drawSnapshot(t, base, in[int](t, 0, 20), true)} {
			write := func(p *Packer) { p.Snapshot(s, delta.Basis{Base: base, Earlier: earlier}, Delivery{}) }
			same(t, "after reading", text(*s), deliver(t, held{base, earlier}, g, write).Snapshot)
			if err := new(ServerDatagram).Parse(pack(0, write)[0], held{base}, g); !errors.Is(err, ErrMalformed) {
				t.Fatalf("a delta without its earlier snapshot gave %v", err)
			}
		}
	})
}

// crowd has every slot filled, and each body as far as can be from the crowd of the other sign.
func crowd(id game.SnapshotID, sign int16) *game.Snapshot {
	pos, vel := int32(sign)*game.MaxCoordinate, sign*game.MaxVelocity
	b := game.Body{
		Flags: game.Present,
		Life:  game.Life(sign),
		Pos:   [3]int32{pos, pos, pos},
		Vel:   [3]int16{vel, vel, vel},
		Aim:   [2]int16{255 * sign, 255 * sign},
	}
	return &game.Snapshot{ID: id, Time: rules.Millis(id) * 100, Gravity: 10000, Bodies: slices.Repeat([]game.Body{b}, rules.MaxPlayers)}
}

func TestAFullServerOfUprightBodiesFitsOneDatagram(t *testing.T) {
	fits := func(t rapid.TB, s, base *game.Snapshot) {
		for _, from := range []*game.Snapshot{nil, base} {
			b := pack(0, func(p *Packer) {
				p.Snapshot(s, delta.Basis{Base: from}, Delivery{Vitals: game.Vitals{Health: 200, Armour: 200}})
			})
			if len(b) != 1 || len(b[0]) > limits.Datagram {
				t.Fatalf("%d datagrams, the first of %d bytes", len(b), len(b[0]))
			}
		}
	}
	fits(t, crowd(math.MaxUint32, 1), crowd(math.MaxUint32-511, -1))
	rapid.Check(t, func(t *rapid.T) {
		base := crowd(1, 1)
		fits(t, drawSnapshot(t, base, rules.MaxPlayers, false), base)
	})
}

func TestSnapshotCodingDoesNotAllocate(t *testing.T) {
	base, s := crowd(1, -1), crowd(2, 1)
	var baselines delta.Baselines = held{base}
	var p Packer
	var d ServerDatagram
	read := func(b []byte) {
		if err := d.Parse(b, baselines, Guess{}); err != nil {
			t.Fatal(err)
		}
	}
	for _, from := range []*game.Snapshot{nil, base} {
		n := testing.AllocsPerRun(10, func() {
			s.ID++ // or the packer would encode it only once
			p.Begin(0, 0, read)
			p.Snapshot(s, delta.Basis{Base: from}, Delivery{})
			p.Flush()
		})
		if n != 0 {
			t.Errorf("%v allocations, with a baseline: %v", n, from != nil)
		}
	}
}

func TestStatesRoundTripBitForBit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGuess(t)
		s := State{Command: g.Command - 3, Veto: whole[VetoID](t), Player: drawPlayer(t)}
		want, checksum := text(s), new(Checksummer).Sum(&s.Player)
		d := deliver(t, nil, g, func(p *Packer) { p.State(s.Veto, &s.Player) })
		same(t, "after writing", want, s)
		same(t, "after reading", want, d.State)
		same(t, "the checksum", text(checksum), new(Checksummer).Sum(&d.State.Player))
	})
}

func TestAStateThatWouldBreakTheSimulationIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*game.Player){
		"not a number":       func(p *game.Player) { p.Pos[0] = math.NaN() },
		"infinite":           func(p *game.Player) { p.Vel[2] = math.Inf(-1) },
		"massless":           func(p *game.Player) { p.Tuning.Move.Mass = 0 },
		"a rail in flight":   func(p *game.Player) { p.Missiles[0] = game.Missile{Live: true, Weapon: rules.Rail} },
		"a clock that wraps": func(p *game.Player) { p.Clock = math.MaxInt64 },
	} {
		player := game.NewPlayer()
		spoil(&player)
		if err := new(ServerDatagram).Parse(pack(0, func(p *Packer) { p.State(0, &player) })[0], held{}, Guess{}); !errors.Is(err, ErrMalformed) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestWarpsRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		warps := []game.Warp{drawWarp(t), drawWarp(t)}
		want := text(warps)
		d := deliver(t, nil, drawGuess(t), func(p *Packer) { p.Warp(&warps[0]); p.Warp(&warps[1]) })
		same(t, "after writing", want, warps)
		same(t, "after reading", want, d.Warps)
	})
}

// sampleEvents has every kind of reliable event, on the grids that they travel on.
func sampleEvents(at rules.Millis) []ReliableEvent {
	pos := physics.Vec{-15999.5, 3, 16000}
	rocket := game.Missile{
		Live:   true,
		Weapon: rules.Rocket,
		Shot:   65535,
		Age:    70,
		Pos:    physics.Vec{0.125, -16000, 9},
		Vel:    physics.Vec{-899.75, 0, 21},
	}
	dump := Dump{
		Target:    63,
		Rewound:   true,
		At:        at,
		FromTime:  at - 1,
		ToTime:    at + 15,
		Frac:      1.0 / 3,
		Pos:       pos,
		From:      rocket.Pos,
		To:        rocket.Vel,
		LevelTime: at + 90,
		RealTime:  at + 99,
	}
	return []ReliableEvent{
		{Time: at, Kind: KindHitReport, HitReport: HitReport{Command: 4, FromDead: true}},
		{Time: at, Kind: KindHitReport, HitReport: HitReport{Command: 5, Dead: 1<<63 | 1, Hurt: 1 << 7}},
		{Time: at, Event: rules.Event{Kind: rules.EventFire, Player: 3, Other: rules.Nobody, Weapon: rules.Rail, Pos: pos}},
		{
			Time: at,
			Event: rules.Event{
				Kind:   rules.EventTrail,
				Player: 3,
				Other:  63,
				Weapon: rules.Rail,
				Pos:    pos,
				End:    physics.Vec{1, 2, 3},
				Normal: physics.Vec{0, -1, 0},
			},
		},
		{Time: at - 50, Event: rules.Event{Kind: rules.EventExplosion, Weapon: rules.Rocket, Shot: 9, Normal: physics.Vec{0, 0, 1}}},
		{
			Time:  at + 900,
			Event: rules.Event{Kind: rules.EventDeath, Player: 1, Other: rules.Nobody, Cause: rules.CauseVoid, Amount: 800, Pos: pos},
		},
		{Kind: KindFlight, Time: at, Flight: game.Flight{Missile: rocket, Owner: 5, Time: at}},
		{Kind: KindFlight, Time: at, Flight: game.Flight{Missile: game.Missile{Shot: 4}, Owner: 5, Time: at}},
		{Kind: KindScore, Time: at, Score: frame.Score{ID: 63, Frags: -4, Deaths: 900, Ping: 1500, LossPercent: 55}},
		{Kind: KindVerdict, Time: at, Verdict: Verdict{Command: 11, Weapon: rules.Rail, Void: true}},
		{
			Kind:    KindVerdict,
			Time:    at,
			Verdict: Verdict{Command: 12, Weapon: rules.Shotgun, Hits: game.Verdict{1, rules.Nobody, 10: 63}, Dump: dump, Dumped: true},
		},
	}
}

func TestATimingComesAsItWasSent(t *testing.T) {
	for _, want := range []Timing{
		{}, {Launches: Launches{Backdated: true, Delay: 700, Next: 700}, Offset: 1 << 40},
		{Launches: Launches{Backdated: true, Delay: 700, From: 1 << 40}, Offset: -90},
	} {
		var d ServerDatagram
		err := d.Parse(pack(5, func(p *Packer) { p.Timing(want) })[0], held{}, Guess{})
		if err != nil || !d.HasTiming || d.Timing != want {
			t.Errorf("got %+v and error %v, want %+v", d.Timing, err, want)
		}
	}
}

func TestReliableEventsSpillIntoDatagramsThatEachStandAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, id := Guess{Time: drawGuess(t).Time}, EventID(math.MaxUint16-100)
		samples := rapid.SampledFrom(sampleEvents(g.Time))
		var sent, got []NumberedEvent
		for range 200 {
			id += in[EventID](t, 1, 40)
			sent = append(sent, NumberedEvent{id, samples.Draw(t, "event")})
		}
		want := text(sent)
		datagrams := pack(5, func(p *Packer) {
			p.Snapshot(&game.Snapshot{ID: 1, Time: g.Time, Bodies: crowd(1, 1).Bodies}, delta.Basis{}, Delivery{})
			for i := range sent {
				p.Event(sent[i].ID, &sent[i].ReliableEvent)
			}
		})
		var d ServerDatagram
		for i, b := range datagrams {
			if err := d.Parse(
				b,
				held{},
				g,
			); err != nil || len(b) > limits.Datagram || d.Executed != 5 || d.HasSnapshot != (i == 0) ||
				len(datagrams) < 2 {
				t.Fatalf("datagram %d of %d: %d bytes, executed %d, error %v", i, len(datagrams), len(b), d.Executed, err)
			}
			got = append(got, d.Events...)
		}
		same(t, "after writing", want, sent)
		same(t, "after reading", want, got)
	})
}

func TestEventsArriveTheSameIfTheyAreSharedOrLeanOnASnapshot(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := Guess{Snapshot: 4, Time: 1000, Command: 5}
		events := rapid.SliceOfN(rapid.SampledFrom(sampleEvents(g.Time)), 1, 6).Draw(t, "events")
		earlier, base := &game.Snapshot{ID: 1}, &game.Snapshot{ID: 4, Time: g.Time}
		arrived := func(s *game.Snapshot, from delta.Basis) []NumberedEvent {
			return deliver(t, held{base, earlier}, g, func(p *Packer) {
				p.Snapshot(s, from, Delivery{})
				for i := range events {
					p.Event(EventID(i), &events[i])
				}
			}).Events
		}
		want := text(arrived(base, delta.Basis{}))
		for id := range game.SnapshotID(3) {
			s := &game.Snapshot{ID: 5 + id, Time: 1100, Bodies: []game.Body{drawBody(t, false), drawBody(t, false), drawBody(t, false)}}
			for range 2 {
				same(t, "with trends", want, arrived(s, delta.Basis{Base: base, Earlier: earlier}))
				same(t, "without", want, arrived(s, delta.Basis{Base: base}))
			}
			for i := range events {
				if id == 0 && coin(t) {
					events[i].Share()
				}
			}
		}
	})
}

func TestAnEventsPlaceAndNormalArriveClose(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := ReliableEvent{Event: rules.Event{Kind: rules.EventExplosion, Pos: physics.Scale(drawVec(t), 16000/bitpack.MaxReal)}}
		n.Event.Normal, _, _ = drawAim(t).Axes(physics.Quat{W: 1})
		want := text(n)
		got := deliver(t, nil, Guess{Command: 3}, func(p *Packer) { p.Event(1, &n) }).Events[0].Event
		same(t, "after writing", want, n)
		if got.Pos != Place(n.Event.Pos) || physics.Distance(got.Pos, n.Event.Pos) > 0.44 || physics.Distance(got.Normal, n.Event.Normal) > 0.05 {
			t.Fatalf("%+v arrived as %+v", n.Event, got)
		}
	})
}

func sampleMessages() []Message {
	level := Level(0)
	return []Message{
		{
			Settings: &Settings{
				Features:     FeatureZeroPing,
				Name:         "Zoë \"<x>\"",
				Snaps:        20,
				Rate:         8000,
				Delag:        16,
				CmdTimeNudge: 5,
				DebugDelag:   true,
				Audit:        true,
			},
		},
		{Say: &Say{Text: "こんにちは\\n"}},
		{Kill: true},
		{WantMap: &level},
		{Print: "%s"},
		{Level: &LevelInfo{Level: 255, Player: 63, Map: "yard", Hash: []byte{0, 255}, Size: 9}},
		{MapPart: &MapPart{Level: 1, Packed: []byte{0xff, 0xfe, 0}}},
		{ServerInfo: &ServerInfo{Hostname: "h", Cheats: true, FrameTime: 16}},
		{Roster: &Roster{Player: 2, Name: "n", Bot: true}},
		{Said: &Said{Name: "n", Say: Say{Text: "t"}}},
		{Stats: &Stats{Vetoes: 1, PublishWait: 0.1, StateHash: math.MaxUint64, Happened: rules.Counts{1, 2}}},
	}
}

func TestMessagesRoundTrip(t *testing.T) {
	for _, m := range sampleMessages() {
		if got, err := ParseMessage(m.Bytes()); err != nil || !reflect.DeepEqual(got, m) {
			t.Errorf("%s came back as %s, error %v", m.Bytes(), got.Bytes(), err)
		}
	}
	if m, err := ParseMessage([]byte(`{"unheard_of":{"a":[1]}}`)); err != nil || m != (Message{}) {
		t.Errorf("an unknown message gave %+v, %v", m, err)
	}
}

func TestASnapshotTooLargeForADatagramArrivesInFragmentsInAnyOrder(t *testing.T) {
	s := crowd(7, 1)
	s.Items = slices.Repeat([]game.ItemCount{201}, 500)
	datagrams := pack(0, func(p *Packer) { p.Snapshot(s, delta.Basis{}, Delivery{}) })
	var d ServerDatagram
	for i, b := range slices.Backward(datagrams) {
		if err := d.Parse(b, held{}, Guess{}); err != nil || len(b) > limits.Datagram || d.HasSnapshot != (i == 0) {
			t.Fatalf("fragment %d of %d, %d bytes: whole %v, error %v", i, len(datagrams), len(b), d.HasSnapshot, err)
		}
	}
	if len(datagrams) < 2 || !slices.Equal(d.Snapshot.Bodies, s.Bodies) || !slices.Equal(d.Snapshot.Items, s.Items) {
		t.Errorf("%d fragments gave %+v", len(datagrams), d.Snapshot)
	}
}

func TestItemsAndTheMatchRoundTripAgainstABaseline(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		draw := func(id game.SnapshotID) *game.Snapshot {
			s := &game.Snapshot{
				ID:     id,
				Time:   rules.Millis(id),
				Status: rules.Status{Phase: in[rules.Phase](t, 0, 3), Ends: in[rules.Millis](t, 0, 1), TeamFrags: [2]int{in[int](t, -1, 1)}},
			}
			for range in[int](t, 1, 30) {
				s.Items = append(s.Items, in[game.ItemCount](t, 0, 2)*127)
			}
			s.Drops[in[int](t, 0, 2)] = game.Drop{Weapon: rules.Rail, Pos: [3]int16{whole[int16](t)}}
			return s
		}
		base, s := draw(1), draw(2)
		write := func(p *Packer) { p.Snapshot(s, delta.Basis{Base: base}, Delivery{}) }
		same(t, "after reading", text(*s), deliver(t, held{base}, Guess{}, write).Snapshot)
	})
}

func TestOnePackerServesEachBaselineAndEachFrame(t *testing.T) {
	older, old := crowd(1, -1), crowd(2, 1)
	var p Packer
	for _, s := range []*game.Snapshot{crowd(3, 1), crowd(4, -1)} {
		for health, base := range []*game.Snapshot{older, nil, old, older, old} {
			delivery := Delivery{Vitals: game.Vitals{Health: 70 * health}} // of several lengths, which shift the snapshot's bits
			var shared [][]byte
			p.Begin(0, 0, func(b []byte) { shared = append(shared, slices.Clone(b)) })
			p.Snapshot(s, delta.Basis{Base: base}, delivery)
			p.Flush()
			var d ServerDatagram
			if err := d.Parse(shared[0], held{older, old}, Guess{}); err != nil {
				t.Fatal(err)
			}
			same(t, "the snapshot", text(*s), d.Snapshot)
		}
	}
}

func BenchmarkSnapshotOf64Players(b *testing.B) {
	base, next := crowd(1, 1), [...]*game.Snapshot{crowd(2, 1), crowd(3, 1)}
	for _, s := range next {
		for i := range s.Bodies {
			s.Bodies[i].Vel[0], s.Bodies[i].Aim[0] = s.Bodies[i].Vel[0]/2, int16(i)
		}
	}
	var p Packer
	var datagram []byte
	keep := func(sent []byte) { datagram = append(datagram[:0], sent...) }
	write := func(i int) {
		p.Begin(0, 0, keep)
		p.Snapshot(next[i%len(next)], delta.Basis{Base: base}, Delivery{}) // by turns, or the packer would code it only once
		p.Flush()
	}
	write(0)
	b.Run("write", func(b *testing.B) {
		for i := 1; b.Loop(); i++ {
			write(i)
		}
	})
	b.Run("read", func(b *testing.B) {
		var d ServerDatagram
		var baselines delta.Baselines = held{base}
		for b.Loop() {
			if err := d.Parse(datagram, baselines, Guess{}); err != nil {
				b.Fatal(err)
			}
		}
	})
}
