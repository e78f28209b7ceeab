package tour

import (
	"slices"
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/netcode/internal/rig"
)

func begin(t *testing.T, number int, vars *config.Vars) *Tour {
	t.Helper()
	tour, err := New(number, vars, vars.Set)
	if err != nil {
		t.Fatal(err)
	}
	return tour
}

// onRig plays a tour in virtual time.
func onRig(t *testing.T, tour *Tour, vars *config.Vars, pupil rig.Pilot) *rig.Rig {
	t.Helper()
	m, err := maps.Load(Map)
	if err != nil {
		t.Fatal(err)
	}
	r := rig.New(m, vars.Server, 1)
	r.OnEvent = tour.Happened
	player, coach := r.Join(vars.Client, rig.Link{}, 60, nil), r.Join(tour.CoachVars, rig.Link{}, 60, tour.Coach)
	player.Pilot = func(f *frame.Frame) frame.Input {
		r.Vars, player.Vars, coach.Vars = vars.Server, vars.Client, tour.CoachVars
		tour.Arrange(r.Server)
		return tour.Play(f, pupil(f))
	}
	return r
}

const spell = 12 * time.Second

func TestEachLessonsFigureIsWorseWithoutItsCure(t *testing.T) {
	vars := config.Defaults()
	tour := begin(t, 0, &vars)
	r := onRig(t, tour, &vars, tour.Autopilot)
	var measured []frame.Lesson
	for number := range len(lessons()) {
		r.Run(spell)
		tour.Next()
		r.Run(spell)
		page := tour.Page()
		t.Logf("%d. %s. %s: %s, then %s", page.Number, page.Title, page.Figure, page.Before, page.After)
		if page.Number != number || page.Before == "" || page.After == "" || tour.reading(false).value <= margin*tour.reading(true).value {
			t.Errorf("lesson %d does not show its cure: %+v", number, page)
		}
		measured = append(measured, frame.Lesson{Number: number, Title: page.Title, Figure: page.Figure, Before: page.Before, After: page.After})
		tour.Next()
	}
	if results := tour.Page().Results; results == nil || !slices.Equal(results.Lessons, measured) || tour.Next() {
		t.Errorf("the tour ends on %+v, want %+v", results, measured)
	}
}

// margin is how many times worse a figure must be, so that chance does not pass for a cure.
const margin = 1.3

func TestNoFigureImprovesUnlessTheCureIsTurnedOn(t *testing.T) {
	for number := range len(lessons()) {
		vars := config.Defaults()
		tour := begin(t, number, &vars)
		tour.lesson().cure = tour.lesson().problem
		r := onRig(t, tour, &vars, tour.Autopilot)
		r.Run(spell)
		tour.Next()
		r.Run(spell)
		if page := tour.Page(); tour.reading(false).value > margin*tour.reading(true).value {
			t.Errorf("%s: %s, then %s with nothing changed", page.Title, page.Before, page.After)
		}
	}
}

func TestTheProjectileLessonsShowTheirCuresOnASlowScreen(t *testing.T) {
	for number, fps := range map[int]int{7: 6, 12: 25} {
		vars := config.Defaults()
		tour := begin(t, number, &vars)
		r := onRig(t, tour, &vars, tour.Autopilot)
		r.Players[0].FPS = fps
		r.Run(spell / 2)
		tour.Next()
		r.Run(spell / 2)
		if page := tour.Page(); page.After == "" || tour.reading(false).value <= 4*tour.reading(true).value {
			t.Errorf("%s: %q, then %q", page.Title, page.Before, page.After)
		}
	}
}

func TestAPlayerWhoDoesNothingGetsNoFigure(t *testing.T) {
	for _, number := range []int{0, 1, 2, 4, 5, 6, 9, 11, 12} {
		vars := config.Defaults()
		tour := begin(t, number, &vars)
		onRig(t, tour, &vars, func(*frame.Frame) frame.Input { return frame.Input{} }).Run(5 * time.Second)
		if page := tour.Page(); !tour.measuring() || page.Before != "" || page.After != "" {
			t.Errorf("measuring %v: %+v", tour.measuring(), page)
		}
	}
}

func TestLeavingAnyLessonRestoresTheCvars(t *testing.T) {
	own := defaultsWith("name=Ada net_ping=77 cl_timenudge=9 snaps=30 rate=9000 g_gametype=duel g_speed=500 sv_mapRotation=arena,works")
	for number := range len(lessons()) {
		vars := own
		tour := begin(t, number, &vars)
		if vars.Client.Rate != 0 || vars.Server.GameType != config.FreeForAll || vars.Client.Name != "Ada" {
			t.Errorf("lesson %d runs with %+v", number, vars)
		}
		tour.Next()
		vars.Client.NetLoss = 40 // as on the panel
		tour.Leave()
		if vars != own {
			t.Errorf("lesson %d leaves %+v", number, vars)
		}
	}
}

func TestBackUndoesNext(t *testing.T) {
	vars := config.Defaults()
	tour := begin(t, 0, &vars)
	first := vars
	for range 5 {
		tour.Next()
	}
	for _, number := range []int{2, 1, 0, 0} {
		tour.Back()
		if tour.Page().Number != number || tour.Page().Cured {
			t.Errorf("back at %+v, want lesson %d without its cure", tour.Page(), number)
		}
	}
	if vars != first {
		t.Errorf("the first lesson now runs with %+v", vars)
	}
}

func TestLessonsSetOnlyRealCvarsThatTheTourRestores(t *testing.T) {
	vars := config.Defaults()
	for _, l := range lessons() {
		for word := range strings.FieldsSeq(strings.Join([]string{commonCvars, l.link, l.problem, l.cure, l.coachLink}, " ")) {
			name, value, _ := strings.Cut(word, "=")
			if err := vars.Set(name, value); err != nil || personal(name) {
				t.Errorf("%s sets %s: %v", l.title, word, err)
			}
		}
	}
}
