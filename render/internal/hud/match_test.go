package hud

import (
	"math"
	"testing"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

func TestClockCountsDownThenIntoSuddenDeath(t *testing.T) {
	timed := rules.Status{Phase: rules.Playing, Began: 5000, Ends: 125000}
	for _, c := range []struct {
		match        rules.Status
		now          rules.Millis
		clock, phase string
	}{
		{timed, 5001, "2:00", ""},
		{timed, 124999, "0:01", ""},
		{timed, 132000, "0:07", "SUDDEN DEATH"},
		{rules.Status{Phase: rules.Playing, Began: 5000}, 70000, "1:05", ""},
		{rules.Status{Phase: rules.Warmup}, 3000, "0:03", "WARM-UP"},
	} {
		if clock, phase := clockOf(&c.match, c.now); clock != c.clock || phase != c.phase {
			t.Errorf("%+v: got %q, %q", c, clock, phase)
		}
	}
}

func TestEveryCauseOfDeathReadsDifferently(t *testing.T) {
	seen := map[string]bool{}
	for cause := range rules.Causes {
		how := killOf(rules.Event{Cause: cause}, &frame.Frame{}).how
		if seen[how] {
			t.Errorf("cause %d reads %q, as another does", cause, how)
		}
		seen[how] = true
	}
}

func TestScoreboardListsAFullServerOnce(t *testing.T) {
	var f frame.Frame
	for id := range rules.PlayerID(rules.MaxPlayers) {
		score := frame.Score{ID: id, Team: rules.Team(id) % rules.Teams}
		if score.Team == rules.Spectators && id < 32 {
			score.Queue = 32 - int(id)
		}
		f.Scores = append(f.Scores, score)
	}
	listed := map[rules.PlayerID]int{}
	for _, column := range boardColumns(boardRows(&f)) {
		if len(column) > 38 {
			t.Errorf("%d rows in a column are too small to read", len(column))
		}
		for _, row := range column {
			if row.heading.text == "" {
				listed[row.score.ID]++
			}
		}
	}
	for _, score := range f.Scores {
		if listed[score.ID] != 1 {
			t.Errorf("%+v is listed %d times", score, listed[score.ID])
		}
	}
}

func TestSpectatorCannotWin(t *testing.T) {
	f := frame.Frame{Scores: []frame.Score{{Name: "Ann", Team: rules.Spectators}, {Name: "Bo", Frags: -1}, {Name: "Cy", Frags: -2}}}
	if got := verdict(&f).text; got != "Bo wins" {
		t.Errorf("got %q", got)
	}
}

func TestBlowFromTheRightPointsRight(t *testing.T) {
	north := frame.Frame{Camera: frame.Camera{Orient: physics.AxisAngle(physics.Vec{0, 0, 1}, math.Pi/2)}}
	if got := bearing(&north, physics.Vec{100, 0, 0}); math.Abs(got-math.Pi/2) > 1e-6 {
		t.Errorf("east lies at %v when facing north", got)
	}
}

func TestBlowsFollowARolledView(t *testing.T) {
	f := frame.Frame{Camera: frame.Camera{Orient: physics.AxisAngle(physics.Vec{1, 0, 0}, math.Pi/2)}} // the head points south
	if got := bearing(&f, physics.Vec{0, 0, -100}); math.Abs(got-math.Pi/2) > 1e-6 {
		t.Errorf("the world's floor lies at %v, want on the right", got)
	}
	f.Self.Free = true
	if got := bearing(&f, physics.Vec{-10, -100, 0}); math.Abs(got) > 1e-6 {
		t.Errorf("in flight, one overhead lies at %v, want at the top", got)
	}
}
