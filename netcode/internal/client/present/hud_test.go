package present_test

import (
	"fmt"
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/client/prediction"
	"hindsight/netcode/internal/client/present"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

func TestAPickupShowsAtOnceAndDropsOutIfRefused(t *testing.T) {
	var v present.Vitals
	v.Receive(game.Vitals{Health: 50}, 0)
	picked := &game.Outcome{Pickups: []game.Pickup{{Kind: maps.SmallHealth}}}
	v.Predicted(prediction.Result{Command: &game.Command{ID: 9}, After: playerAt(0), Outcome: picked})
	equal(t, "health at once", v.Shown().Health, 55)
	v.Receive(game.Vitals{Health: 40}, 8)
	equal(t, "health after damage", v.Shown().Health, 45)
	v.Receive(game.Vitals{Health: 40}, 9)
	equal(t, "health after the refusal", v.Shown().Health, 40)
}

func TestTheLagometerTellsALostSnapshotFromAnOvertakenOne(t *testing.T) {
	var l present.Lagometer
	for _, d := range []wire.Delivery{{Count: 1}, {Count: 4, Held: true}, {Count: 2}} {
		l.Snapshot(d, 80)
	}
	for i := range rules.Millis(200) {
		l.Frame(i)
	}
	var f frame.Frame
	l.Draw(&f)
	want := []frame.SnapshotSample{{RoundTrip: 80}, {RoundTrip: 80}, {Fate: frame.SnapshotLost}, {Fate: frame.SnapshotHeld, RoundTrip: 80}}
	equal(t, "the lower graph", fmt.Sprint(f.Link.Snapshots), fmt.Sprint(want))
	equal(t, "the oldest column of the upper graph", f.Link.Leads[0], 200-frame.LagometerColumns)
}

// fourPlayers are Me and Watcher, who spectate, and Ada and Bo.
func fourPlayers() *present.Scoreboard {
	b := present.NewScoreboard(&present.Roster{{Name: "Me"}, {Name: "Ada"}, {Name: "Watcher"}, {Name: "Bo"}})
	b.Receive(1, frame.Score{ID: 0, Team: rules.Spectators, Frags: 9})
	b.Receive(2, frame.Score{ID: 2, Team: rules.Spectators})
	return b
}

func TestTheScoreboardIsInOrderAndIgnoresAnOvertakenScore(t *testing.T) {
	b := fourPlayers()
	b.Receive(65535, frame.Score{ID: 3, Frags: -1})
	b.Receive(4, frame.Score{ID: 3, Frags: 2}) // the IDs have wrapped
	b.Receive(3, frame.Score{ID: 3, Frags: 1})
	var f frame.Frame
	b.Draw(&f)
	rows := ""
	for _, row := range f.Scores {
		rows += fmt.Sprintf("%s %d, ", row.Name, row.Frags)
	}
	equal(t, "the rows", rows, "Bo 2, Ada 0, Me 9, Watcher 0, ")
}

func TestASpectatorFollowsTheClickedPlayerAndThenThePlayersInTurn(t *testing.T) {
	s, scene := present.NewSpectator(0, fourPlayers(), new(history.History), defaults()), sceneOf(t, -50, 400, -50, 200)
	press := func(b frame.Buttons) *frame.Frame {
		s.Steer(frame.Input{Tapped: b}, physics.Spectator)
		f := &frame.Frame{Camera: frame.Camera{Eye: physics.Vec{0, 0, standing}, Orient: physics.Quat{W: 1}}}
		scene.Show(f, 0, nil)
		s.Draw(f, scene)
		return f
	}
	equal(t, "pointed at", press(0).Self.Pointed, 3)
	equal(t, "the eye after a click", press(frame.Attack).Camera.Eye[0], 200)
	equal(t, "followed after a second click", press(frame.Attack).Self.ID, 1)
	equal(t, "followed after a third click", press(frame.Attack).Self.ID, 3)
	equal(t, "following after a jump", press(frame.Jump).Self.Following, false)
	equal(t, "Ada can be followed", s.Follow("ada") == nil, true)
	equal(t, "a spectator can be followed", s.Follow("Watcher") == nil, false)
}

func TestGhostsShowEachPlaceOfAPlayer(t *testing.T) {
	var g present.Ghosts
	var f frame.Frame
	sceneOf(t, 0, 100).Show(&f, 0, nil)
	g.Receive([]wire.Truth{{Player: 1, Pos: physics.Vec{130, 0, 0}}})
	g.Draw(&f, snapshotOf(0, 110), frame.Player{Pos: physics.Vec{50, 0, 0}}, playerAt(20))
	type ghost struct {
		player rules.PlayerID
		source frame.Source
		x      float64
	}
	var got []ghost
	for _, o := range f.Outlines {
		got = append(got, ghost{o.Player, o.Source, o.Pos[0]})
	}
	want := []ghost{{1, frame.Drawn, 100}, {1, frame.Newest, 110}, {1, frame.Server, 130}, {0, frame.Drawn, 50}, {0, frame.Confirmed, 20}}
	equal(t, "the ghosts", fmt.Sprint(got), fmt.Sprint(want))
}

func TestAnImpactStandsForFourSeconds(t *testing.T) {
	var m present.Impacts
	m.Add(0, frame.Server, wire.Impact{Target: 0}, sceneOf(t, 100))
	for i, at := range []time.Duration{4 * time.Second, 5 * time.Second} {
		f := &frame.Frame{Time: at}
		m.Draw(f)
		equal(t, "lines and outlines", [2]int{len(f.Lines), len(f.Outlines)}, [2]int{1 - i, 1 - i})
	}
}

func TestTheHitCounterComparesEachVerdictWithItsOwnShot(t *testing.T) {
	var h present.HitCounter
	for id := range rules.CommandID(3) {
		h.Fired(0, id, game.Verdict{1}, true)
	}
	for _, v := range []wire.Verdict{{Command: 0, Hits: game.Verdict{1}}, {Command: 1}, {Command: 2, Void: true}, {Command: 7}} {
		v.Weapon = rules.Rail
		h.Receive(&v)
	}
	equal(t, "judged and agreed", [2]int{h.Judged, h.Agreed}, [2]int{2, 1})
}

func TestTheKillcamShowsOnlyAWellFormedDeath(t *testing.T) {
	var k present.Killcam
	m, roster := sceneOf(t).Map, &present.Roster{{Name: "Me"}, {Name: "Ada"}}
	equal(t, "a shooter out of range is taken", k.Receive(&wire.Killcam{Shooter: 99, Orient: physics.Quat{W: 1}}, m, roster, nil), false)
	equal(t, "there is one to show", k.ShowDeath(), false)
	k.Receive(&wire.Killcam{Shooter: 1, Orient: physics.Quat{W: 1}}, m, roster, nil)
	k.ShowDeath()
	var shown, hidden frame.Frame
	k.Draw(&shown)
	k.Hide()
	k.Draw(&hidden)
	if shown.Moment == nil || shown.Moment.Shooter != "Ada" || hidden.Moment != nil || !hidden.CanExplain {
		t.Errorf("shown: %v; hidden: %v", shown.Moment != nil, hidden.Moment != nil)
	}
}
