package demo

import (
	"bytes"
	"testing"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
)

func TestALongWaitForTheFirstStepWritesNothingAndKeepsLittle(t *testing.T) {
	var sample [wire.RecordLevel + 1]*wire.Record // the first of each kind, and of the reliable events a game event
	if err := read(bytes.NewReader(kept(t, "brawl")), func(r *wire.Record) error {
		if sample[r.Kind] == nil && (r.Event == nil || r.Event.Kind == wire.KindGame) {
			sample[r.Kind] = r
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	r := NewRecorder(&file)
	r.Level(&maps.Map{Name: "old"})
	r.Name(wire.Roster{Player: 1, Name: "Ada"})
	r.Level(&maps.Map{Name: "new"})
	for id := range game.SnapshotID(3 * history.Slots) {
		s := sample[wire.RecordSnapshot].Snapshot
		s.ID, s.Time = id+1, rules.Millis(id+1)*16
		r.Snapshot(s)
		r.Event(&wire.ReliableEvent{Kind: wire.KindScore})
		r.Event(sample[wire.RecordEvent].Event)
	}
	if err := r.Flush(); err != nil || file.Len() > 0 {
		t.Fatalf("wrote %d bytes, %v", file.Len(), err)
	}
	r.Before(1, sample[wire.RecordState].State, nil)
	r.After(1, sample[wire.RecordStep].Command, sample[wire.RecordState].State)
	if err := r.Flush(); err != nil {
		t.Fatal(err)
	}
	counts := map[wire.RecordKind]int{}
	if err := read(&file, func(r *wire.Record) error { counts[r.Kind]++; return nil }); err != nil {
		t.Fatal(err)
	}
	for kind, want := range map[wire.RecordKind]int{
		wire.RecordLevel: 1, wire.RecordName: 1, wire.RecordSnapshot: history.Slots, wire.RecordEvent: 1 + preludeEvents, wire.RecordStep: 1,
	} {
		if counts[kind] != want {
			t.Errorf("%d records of kind %d, want %d", counts[kind], kind, want)
		}
	}
}
