package netcode

import (
	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/netcode/internal/guide"
	"hindsight/netcode/internal/tour"
)

// TourMap is the map that a Tour's server must run.
const TourMap = tour.Map

// Tour takes a player through the lessons of docs/tour.md, on the player's own server.
// The coach is a second client in the same process. One goroutine owns it.
type Tour struct {
	lessons *tour.Tour
	guide   *guide.Guide // nil before Begin
}

// CheckLesson tells whether the tour has a lesson of this number.
func CheckLesson(number int) error { return tour.Check(number) }

// NewTour sets the cvars for a lesson, from 0, which is the opening one. They stay the tour's until Close,
// and are set as overrides, so the console does not save them.
func NewTour(number int, vars *config.Vars, console *config.Console) (*Tour, error) {
	lessons, err := tour.New(number, vars, console.Override)
	if err != nil {
		return nil, err
	}
	return &Tour{lessons: lessons}, nil
}

// Begin has the coach join the player on a server. It comes before Frame.
func (t *Tour) Begin(host *Host, player *Player) error {
	t.guide = guide.New(t.lessons, host.driver, &host.events, player.Player, host.seed+1)
	return t.guide.ConnectCoach()
}

// Frame stands in for the player's own, and adds the lesson's page.
func (t *Tour) Frame(in frame.Input) (*frame.Frame, error) { return t.guide.Frame(in) }

// Next turns the lesson's technique on, or else goes to the next lesson.
// After the last comes a page with the Results, and then it returns false.
func (t *Tour) Next() bool { return t.lessons.Next() }

// Back turns the technique off again, or else goes to the lesson before.
func (t *Tour) Back() { t.lessons.Back() }

// Page returns the present lesson, with its figures so far.
func (t *Tour) Page() *frame.Lesson { return t.lessons.Page() }

// Close sends the coach away, and restores the player's own cvars.
func (t *Tour) Close() {
	if t.guide != nil {
		t.guide.Close()
	}
	t.lessons.Leave()
}
