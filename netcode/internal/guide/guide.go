// Package guide runs the lessons of package tour on a real server, with two real clients: the student and a coach.
package guide

import (
	"errors"
	"fmt"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/host"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/tour"
	"hindsight/netcode/player"
)

// Guide steps the lessons, the student and the coach together. One goroutine owns it.
type Guide struct {
	lessons        *tour.Tour
	server         *host.Driver
	events         *Events
	student, coach *player.Player
	// The lessons steer both clients from their last frames.
	studentFrame, coachFrame *frame.Frame
	// autopilot is set if the student's own autopilot was on. The lessons' replaces it.
	autopilot bool
}

// New returns a Guide. Events must be the server's observer. The seed is the coach's.
func New(lessons *tour.Tour, server *host.Driver, events *Events, student *player.Player, seed uint64) *Guide {
	coach := player.New(player.Options{
		Vars: &lessons.CoachVars, Console: config.NewConsole(new(config.Vars), nil), Known: server.Map(), Seed: seed,
	})
	return &Guide{
		lessons: lessons, server: server, events: events, student: student, coach: coach,
		studentFrame: &frame.Frame{}, coachFrame: &frame.Frame{}, autopilot: student.SetAutopilot(false),
	}
}

// ConnectCoach has the coach join the server.
func (g *Guide) ConnectCoach() error { return g.coach.Connect(g.server.LocalAddr().String()) }

// Frame runs a frame of both clients, and returns the student's with the lesson's page.
func (g *Guide) Frame(in frame.Input) (*frame.Frame, error) {
	if g.autopilot {
		in = g.lessons.Autopilot(g.studentFrame)
	}
	in = g.lessons.Play(g.studentFrame, in)
	g.server.Do(g.arrange)
	f := g.student.Frame(in)
	g.studentFrame, g.coachFrame = f, g.coach.Frame(g.lessons.Coach(g.coachFrame))
	if err := g.coach.Err(); err != nil {
		return f, fmt.Errorf("the tour has lost its coach: %w", err)
	}
	if g.server.Map().Name != tour.Map {
		return f, errors.New("the tour has ended, since the map changed")
	}
	if f.Map != nil {
		f.Lesson = g.lessons.Page()
	}
	return f, nil
}

// arrange shows the lessons the server's events since the last frame, and lets them place the players.
func (g *Guide) arrange(s *server.Server) {
	for i := range g.events.kept {
		g.lessons.Happened(&g.events.kept[i])
	}
	g.events.wanted, g.events.kept = true, g.events.kept[:0]
	g.lessons.Arrange(s)
}

// Close disconnects the coach, and restores the student's own autopilot.
func (g *Guide) Close() {
	g.coach.Close()
	g.student.SetAutopilot(g.autopilot)
}

// Events keeps a server's events from one of a Guide's frames to the next. It keeps none until a Guide has asked.
// The server's lock guards it.
type Events struct {
	server.NoObserver
	wanted bool
	kept   []rules.Event
}

// maxEvents bounds the events that are kept while a window draws nothing.
const maxEvents = 4096

// Happened implements server.Observer.
func (e *Events) Happened(event *rules.Event) {
	if e.wanted && len(e.kept) < maxEvents {
		e.kept = append(e.kept, *event)
	}
}
