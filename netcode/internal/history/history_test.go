package history

import (
	"testing"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
)

// holding has snapshots 10 ms apart, with one player whose X is the time.
func holding(ids ...game.SnapshotID) *History {
	h, s := &History{}, game.Snapshot{Bodies: []game.Body{{Flags: game.Present}}}
	for _, id := range ids {
		s.ID, s.Time, s.Bodies[0].Pos[0] = id, 10*rules.Millis(id), 10*int32(id)*game.PosGrid
		h.Add(&s)
	}
	return h
}

func TestOnlyHeldSnapshotsAreFound(t *testing.T) {
	h := holding(1, 2, Slots+1, 5)
	for id, want := range map[game.SnapshotID]bool{0: false, 1: false, 2: true, 3: false, 5: true, Slots + 1: true, Slots + 2: false} {
		if got := h.Get(id) != nil; got != want {
			t.Errorf("snapshot %d held: %v", id, got)
		}
	}
	if h.Newest().ID != Slots+1 || holding().Newest() != nil {
		t.Errorf("the newest is %d", h.Newest().ID)
	}
}

func TestAVeryLateSnapshotDoesNotPushOutANewerOne(t *testing.T) {
	if newest := holding(Slots+1, 1).Newest(); newest == nil {
		t.Error("the newest snapshot is gone")
	}
}

func TestAViewNamesTheClosestHeldPair(t *testing.T) {
	h := holding(2, 7, 3)
	for at, want := range map[rules.Millis]game.View{
		5: {From: 2, To: 2, At: 20}, 20: {From: 2, To: 3, At: 20}, 29: {From: 2, To: 3, At: 29},
		55: {From: 3, To: 7, At: 55}, 70: {From: 7, To: 7, At: 70}, 900: {From: 7, To: 7, At: 900},
	} {
		if got := h.ViewAt(at); got != want {
			t.Errorf("at %d: %+v, want %+v", at, got, want)
		}
	}
}

func TestAViewIsPosedAsNamedOrElseAtItsTime(t *testing.T) {
	h := holding(2, 3, 7)
	for view, want := range map[game.View]game.View{
		{From: 2, To: 7, At: 45}: {From: 2, To: 7, At: 45},
		{From: 4, To: 5, At: 45}: {From: 3, To: 7, At: 45},
		{}:                       {From: 2, To: 2, At: 20},
	} {
		scene := game.Scene{Map: &maps.Map{}}
		if h.Pose(&scene, view); scene.View != want || scene.Players[0].Pos[0] != float64(want.At) {
			t.Errorf("%+v was posed as %+v with %+v", view, scene.View, scene.Players)
		}
	}
}
