package netcode

import (
	"errors"
	"fmt"

	"hindsight/config"
	"hindsight/game/bot"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/tour"
)

// TourMap is the map that a Tour's server must run.
const TourMap = tour.Map

// Tour takes a player through the lessons of docs/tour.md, on his own server.
// His coach is a second client beside him. One goroutine owns it.
type Tour struct {
	lessons       *tour.Tour
	host          *Host
	player, coach *Player
	pilot         *bot.Brain // the player's own autopilot, which the lessons' replaces
}

// CheckLesson tells whether the tour has a lesson of this number.
func CheckLesson(number int) error { return tour.Check(number) }

// NewTour sets the cvars for a lesson, from 1. They stay the tour's until Close,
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
	t.host, t.player = host, player
	t.pilot, player.pilot = player.pilot, nil
	t.coach = NewPlayer(PlayerOptions{Vars: &t.lessons.CoachVars, Console: config.NewConsole(new(config.Vars), nil), Known: host.Map(), Seed: player.options.Seed + 1})
	return t.coach.Connect(host.LocalAddr().String())
}

// Frame stands in for the player's own, and adds the lesson's page.
func (t *Tour) Frame(in frame.Input) (*frame.Frame, error) {
	if t.pilot != nil {
		in = t.lessons.Autopilot(t.player.frame)
	}
	in = t.lessons.Play(t.player.frame, in)
	t.host.do(t.serve)
	f := t.player.Frame(in)
	t.coach.Frame(t.lessons.Coach(t.coach.frame))
	if err := t.coach.Err(); err != nil {
		return f, fmt.Errorf("the tour has lost its coach: %w", err)
	}
	if t.host.Map().Name != TourMap {
		return f, errors.New("the tour has ended, since the map changed")
	}
	if f.Map != nil {
		f.Lesson = t.lessons.Page()
	}
	return f, nil
}

func (t *Tour) serve(s *server.Server) {
	tap := &t.host.tap
	for i := range tap.events {
		t.lessons.Happened(&tap.events[i])
	}
	tap.open, tap.events = true, tap.events[:0]
	t.lessons.Arrange(s)
}

// eventTap keeps a server's events for a tour, from one of its frames to the next.
type eventTap struct {
	server.NoObserver
	open   bool
	events []rules.Event
}

// maxTapped bounds the events that are kept while a window draws nothing.
const maxTapped = 4096

// Happened implements server.Observer.
func (t *eventTap) Happened(e *rules.Event) {
	if t.open && len(t.events) < maxTapped {
		t.events = append(t.events, *e)
	}
}

// Next turns the cure on, or else goes to the next lesson. After the last it returns false.
func (t *Tour) Next() bool { return t.lessons.Next() }

// Back turns the cure off again, or else goes to the lesson before.
func (t *Tour) Back() { t.lessons.Back() }

// Page returns the present lesson, with its figures so far.
func (t *Tour) Page() *frame.Lesson { return t.lessons.Page() }

// Close sends the coach away, and gives the player his own cvars back.
func (t *Tour) Close() {
	if t.coach != nil {
		t.coach.Close()
		t.player.pilot = t.pilot
	}
	t.lessons.Leave()
}
