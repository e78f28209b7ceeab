package tour

import (
	"os"
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
)

func TestTheReleasedLessonsKeepTheirNumbers(t *testing.T) {
	for i, title := range []string{
		"No prediction", "Prediction and correction", "Interpolation and time nudge", "Leading shots against rewinding", "Hit behind cover",
		"Boxes against models", "Projectile nudge", "A skipping player", "Loss against exact views", "Zero Ping Movement at 1000 ms",
		"Walking on walls",
	} {
		if page := begin(t, i+1, new(config.Defaults())).Page(); page.Number != i+1 || page.Title != title {
			t.Errorf("tour %d opens lesson %d, %s; want %s", i+1, page.Number, page.Title, title)
		}
	}
}

func TestEachCardNamesItsCvarsAsTheyStandAndAFileThatExists(t *testing.T) {
	vars := config.Defaults()
	tour, explained := begin(t, 0, &vars), map[string]bool{}
	for page := tour.Page(); page.Results == nil; page = tour.Page() {
		if info, err := os.Stat("../../../" + page.Source); err != nil || info.IsDir() {
			t.Errorf("lesson %d names the file %q: %v", page.Number, page.Source, err)
		}
		for setting := range strings.SplitSeq(page.Cvars, "; ") {
			name, shown, _ := strings.Cut(setting, " ")
			if value, err := vars.Get(name); err != nil || value != shown {
				t.Errorf("lesson %d says %q, but the value is %q: %v", page.Number, setting, value, err)
			}
		}
		for _, term := range page.Terms {
			explained[term.Word] = true
		}
		tour.Next()
	}
	for _, word := range []string{
		"Command", "Snapshot", "u", "Upper graph", "Lower graph", "Z", "Ping", "View delay", "Command wait", "True ping", "Rewind",
		"Flight", "Backdating", "Nudge",
	} {
		if !explained[word] {
			t.Errorf("no lesson explains %q", word)
		}
	}
}

func TestTheTimelineHasThePacketsThatReallyArriveAndAreLost(t *testing.T) {
	vars := config.Defaults()
	tour := begin(t, 0, &vars)
	r := onRig(t, tour, &vars, tour.Autopilot)
	r.Run(spell)
	var up, upLost int
	var down []frame.SnapshotFate // of those that have come by now, or would have
	line := tour.Page().Timeline
	for _, p := range line.Packets {
		switch {
		case p.Arrives-p.Sent != 300*time.Millisecond:
			t.Errorf("at a ping of 600 ms a packet is %+v", p)
		case p.Up && p.Lost:
			upLost++
		case p.Up:
			up++
		case p.Arrives <= line.Now && p.Lost:
			down = append(down, frame.SnapshotLost)
		case p.Arrives <= line.Now:
			down = append(down, frame.SnapshotArrived)
		}
	}
	if upLost == 0 || up+upLost < 30 || up+upLost > 36 || len(down) < 25 {
		t.Fatalf("in 3.3 s at ten a second: %d packets went up, %d more were lost, and %d came down", up, upLost, len(down))
	}
	// The lagometer learns the same from the numbers inside the snapshots, and so of a loss only from the next that arrives.
	for down[len(down)-1] == frame.SnapshotLost {
		down = down[:len(down)-1]
	}
	columns := r.Players[0].Frame.Link.Snapshots
	for i, column := range columns[len(columns)-len(down):] {
		if (column.Fate == frame.SnapshotLost) != (down[i] == frame.SnapshotLost) {
			t.Fatalf("the timeline has %v, and the lagometer %v", down, columns[len(columns)-len(down):])
		}
	}
}

func TestALessonAboutTheCoachsLinkShowsTheCoachsPackets(t *testing.T) {
	vars := config.Defaults()
	tour := begin(t, 8, &vars)
	onRig(t, tour, &vars, tour.Autopilot).Run(5 * time.Second)
	line, up, lost := tour.Page().Timeline, 0, 0
	for _, p := range line.Packets {
		if p.Up {
			up++
		}
		if p.Lost {
			lost++
		}
	}
	if line.Client != "Coach" || lost < up*3/4 || lost >= up {
		t.Errorf("%s lost %d of %d", line.Client, lost, up)
	}
}

func TestPassingThroughALessonAgainKeepsItsFigure(t *testing.T) {
	vars := config.Defaults()
	last := len(lessons()) - 1
	tour := begin(t, last, &vars)
	onRig(t, tour, &vars, tour.Autopilot).Run(5 * time.Second)
	measured := tour.Page().Before
	for tour.Back(); tour.Next(); {
	}
	rows := tour.Page().Results.Lessons
	if measured == "" || rows[last].Before != measured || rows[last].After != "" || rows[0].Before != "" {
		t.Errorf("after measuring %q the results are %+v", measured, rows)
	}
	if tour.Back(); tour.Page().Results != nil || !tour.Page().Cured {
		t.Errorf("back from the results is %+v", tour.Page())
	}
}
