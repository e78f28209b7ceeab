package replication_test

import (
	"slices"
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/server/replication"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// fakeLink keeps what it is sent.
type fakeLink struct {
	loss      float64
	flawless  bool
	bytes     int
	datagrams [][]byte
}

func (l *fakeLink) Send(_ time.Duration, datagram []byte) {
	l.datagrams, l.bytes = append(l.datagrams, slices.Clone(datagram)), l.bytes+len(datagram)
}
func (l *fakeLink) Sent() int                           { return l.bytes }
func (l *fakeLink) Loss() float64                       { return l.loss }
func (l *fakeLink) Flawless() bool                      { return l.flawless }
func (l *fakeLink) RoundTrip() time.Duration            { return 50 * time.Millisecond }
func (l *fakeLink) Silence(time.Duration) time.Duration { return 0 }
func (l *fakeLink) Budget(time.Duration) int            { return 0 }
func (l *fakeLink) OverBudget(time.Duration) bool       { return false }

// server has eight players who stand still, and one client.
type server struct {
	*replication.Stream
	link    fakeLink
	current replication.Frame
}

func newServer(settings wire.Settings) *server {
	world := &game.Snapshot{Bodies: slices.Repeat([]game.Body{{Flags: game.Present}}, 8)}
	s := &server{current: replication.Frame{Length: 16, Snapshot: world, History: new(history.History), Packer: new(wire.Packer)}}
	s.Stream = replication.NewStream(&s.link, &settings)
	return s
}

// frame runs a frame, and returns its datagrams as the client reads them.
func (s *server) frame() (sent []*wire.ServerDatagram) {
	f := &s.current
	f.Snapshot.ID, f.Snapshot.Time = f.Snapshot.ID+1, f.Snapshot.Time+f.Length
	f.Now = timing.Duration(f.Snapshot.Time)
	f.History.Add(f.Snapshot)
	s.link.datagrams = nil
	s.Send(f, replication.Personal{}, func() {})
	for _, b := range s.link.datagrams {
		d := new(wire.ServerDatagram)
		if err := d.Parse(b, f.History, wire.Guess{Snapshot: f.Snapshot.ID, Time: f.Snapshot.Time}); err != nil {
			panic(err)
		}
		sent = append(sent, d)
	}
	return sent
}

func TestSnapshotsShrinkOnceOneIsAcknowledged(t *testing.T) {
	s := newServer(wire.Settings{})
	s.frame()
	s.frame()
	whole := len(s.link.datagrams[0])
	s.Acknowledge(&wire.ClientDatagram{Snapshot: 1})
	s.frame()
	if small := len(s.link.datagrams[0]); small*5 > whole {
		t.Errorf("%d bytes with a baseline, and %d without", small, whole)
	}
}

func TestTrendsShrinkSnapshotsOnlyForAClientThatCanReadThem(t *testing.T) {
	size := func(features wire.Features, earlier uint16) int {
		s := newServer(wire.Settings{Features: features})
		for range 8 {
			world := s.current.Snapshot
			for i := range world.Bodies {
				world.Bodies[i].Aim[0] += 20
			}
			s.Acknowledge(&wire.ClientDatagram{Snapshot: world.ID, Earlier: earlier})
			if got := s.frame()[0].Snapshot.Bodies; !slices.Equal(got, world.Bodies) {
				t.Fatalf("read %v for %v", got, world.Bodies)
			}
		}
		return len(s.link.datagrams[0])
	}
	plain := size(0, 0)
	if old, lacking, trends := size(0, 2), size(wire.FeatureTrends, 0), size(wire.FeatureTrends, 2); old != plain || lacking != plain ||
		trends > plain*3/4 {
		t.Errorf("%d bytes; %d without the feature, %d without the earlier snapshot, and %d with both", plain, old, lacking, trends)
	}
}

func TestSnapsAndRateLeaveOutWholeSnapshots(t *testing.T) {
	for _, c := range []struct {
		settings    wire.Settings
		least, most int
		held        bool
	}{{wire.Settings{}, 250, 250, false}, {wire.Settings{Snaps: 20}, 80, 82, false}, {wire.Settings{Rate: 2000}, 45, 55, true}} {
		s := newServer(c.settings)
		var all []*wire.ServerDatagram
		for range 250 {
			all = append(all, s.frame()...)
		}
		last := all[len(all)-1]
		if len(all) < c.least || len(all) > c.most || int(last.Delivery.Count) != len(all) || last.Delivery.Held != c.held {
			t.Errorf("%+v: %d snapshots in 4 s, the last with %+v", c.settings, len(all), last.Delivery)
		}
	}
}

func TestAFloodOfEventsIsSpreadOverFramesAndAllArrive(t *testing.T) {
	const count = 2000
	s := newServer(wire.Settings{})
	for i := range count {
		s.Post(&wire.ReliableEvent{Kind: wire.KindGame, Event: rules.Event{Kind: rules.EventPain, Amount: i}})
	}
	frames, got := 0, 0
	for ; s.Unacknowledged() > 0 && frames < 100; frames++ {
		for _, d := range s.frame() {
			for _, e := range d.Events {
				if e.Event.Amount == got {
					got++
				}
			}
		}
		s.Acknowledge(&wire.ClientDatagram{EventAck: wire.EventID(got)})
	}
	if got != count || frames < 3 || frames > 20 {
		t.Errorf("%d of %d events in %d frames", got, count, frames)
	}
}

func TestOnlyAFlawlessLinkWaitsForTheAcknowledgementBeforeARepeat(t *testing.T) {
	for flawless, want := range map[bool][]int{false: {0, 4}, true: {0, 7}} {
		s := newServer(wire.Settings{})
		s.link.flawless = flawless
		s.frame()
		s.Acknowledge(&wire.ClientDatagram{Snapshot: 1})
		s.Post(&wire.ReliableEvent{Kind: wire.KindGame})
		var frames []int
		for i := range 8 {
			if len(s.frame()[0].Events) > 0 {
				frames = append(frames, i)
			}
		}
		if !slices.Equal(frames, want) {
			t.Errorf("flawless %v: sent in frames %v, want %v", flawless, frames, want)
		}
	}
}
