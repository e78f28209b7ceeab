// Package tour teaches the netcode in short playable lessons. A lesson sets the
// link and the switches, lets the player feel a problem, turns the cure on, and
// measures one figure both ways.
//
// The tour is a state machine over drawn frames. It owns no goroutine, socket or
// clock: its caller runs a server on Map and two clients, the player and the
// coach. It passes each one's input through Play and Coach, and the server's events to Happened.
package tour

import (
	"fmt"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/server"
	"hindsight/physics"
)

// Map is where the lessons take place.
const Map = "range"

// Tour is a player's way through the lessons.
type Tour struct {
	// CoachVars are the cvars of the coach's client.
	CoachVars config.Client

	settings settings
	lessons  []lesson
	index    int
	cured    bool
	gauges   [2]gauge    // without the cure, and with it
	figures  [][2]string // each lesson's last readings, in the same order
	finished bool        // the page of results is showing

	playerPackets, coachPackets timeline

	placed         bool
	switched, seen time.Duration // the player's clock when the switches changed, and now
	player, coach  rules.PlayerID
}

// Check tells whether there is a lesson of this number.
func Check(number int) error {
	if last := len(lessons()) - 1; number < 0 || number > last {
		return fmt.Errorf("there is no lesson %d: they go from 0 to %d", number, last)
	}
	return nil
}

// New starts at a lesson, from 0. The tour reads vars, and changes them only through set.
func New(number int, vars *config.Vars, set func(name, value string) error) (*Tour, error) {
	if err := Check(number); err != nil {
		return nil, err
	}
	t := &Tour{settings: settings{vars: vars, own: *vars, set: set}, lessons: lessons(), player: rules.Nobody, coach: rules.Nobody}
	t.figures = make([][2]string, len(t.lessons))
	t.open(number)
	return t, nil
}

func (t *Tour) lesson() *lesson { return &t.lessons[t.index] }

func (t *Tour) open(index int) {
	t.keepFigures()
	t.index, t.placed, t.gauges = index, false, [2]gauge{}
	t.turnCure(false)
}

func (t *Tour) turnCure(on bool) {
	t.keepFigures()
	l := t.lesson()
	t.cured, t.switched, t.gauges[side(on)] = on, t.seen, l.gauge()
	t.settings.apply(defaultsWith(commonCvars + " " + l.link + " " + [...]string{l.problem, l.cure}[side(on)]))
	t.CoachVars = defaultsWith("name=Coach color=3 cl_timeout=3600 " + l.coachLink).Client
	t.CoachVars.Password = t.settings.vars.Server.Password
}

func side(cured bool) int {
	if cured {
		return 1
	}
	return 0
}

// Next turns the cure on, or else goes to the next lesson. After the last comes the page of results, and then it returns false.
func (t *Tour) Next() bool {
	switch {
	case !t.cured:
		t.turnCure(true)
	case t.index+1 < len(t.lessons):
		t.open(t.index + 1)
	case !t.finished:
		t.keepFigures()
		t.finished = true
	default:
		return false
	}
	return true
}

// Back turns the cure off again, or else goes to the lesson before.
func (t *Tour) Back() {
	switch {
	case t.finished:
		t.finished = false
	case t.cured:
		t.turnCure(false)
	default:
		t.open(max(0, t.index-1))
	}
}

// Leave restores the player's own cvars.
func (t *Tour) Leave() { t.settings.apply(t.settings.own) }

// Play takes the player's frame on screen and the input that followed it, and returns the input for the player's client.
func (t *Tour) Play(f *frame.Frame, in frame.Input) frame.Input {
	t.seen = f.Time
	if f.Map == nil {
		t.player, t.placed = rules.Nobody, false
		return in
	}
	t.player = f.Self.ID
	t.playerPackets.add(f)
	if t.measuring() {
		t.gauges[side(t.cured)].player(f, in, t.coach)
	}
	return raise(t.lesson().weapon, f, in)
}

// Coach takes the coach's frame on screen, and returns the input for the coach's client.
func (t *Tour) Coach(f *frame.Frame) frame.Input {
	if f.Map == nil {
		t.coach, t.placed = rules.Nobody, false
		return frame.Input{}
	}
	t.coach = f.Self.ID
	t.coachPackets.add(f)
	l := t.lesson()
	return raise(l.coachWeapon, f, l.coach(f, l.coachPost, find(f, t.player)))
}

// Happened takes an event of the server's. It must come after Play has had the frame that showed the predicted event.
func (t *Tour) Happened(e *rules.Event) {
	if isRayOf(e, t.player) || isBurstOf(e, t.player) {
		t.gauges[side(t.cured)].judged(e.Shot, e.Other)
	}
}

// Autopilot does what the lesson asks of the player.
func (t *Tour) Autopilot(f *frame.Frame) frame.Input {
	if f.Map == nil {
		return frame.Input{}
	}
	return t.lesson().pupil(f, t.lesson().post, find(f, t.coach))
}

// measuring tells whether the last change has had time to reach both ends and come back.
func (t *Tour) measuring() bool {
	ping := time.Duration(t.settings.vars.Client.NetPing+t.CoachVars.NetPing) * time.Millisecond
	return t.placed && t.seen-t.switched > 500*time.Millisecond+2*ping
}

// Arrange does the server's part, and is called once a frame: it puts the two at
// their posts when a lesson opens, and keeps them armed.
func (t *Tour) Arrange(s *server.Server) {
	l, player, coach := t.lesson(), s.Seat(t.player), s.Seat(t.coach)
	if player == nil || coach == nil || !player.Alive() || !coach.Alive() {
		t.placed = false
		return
	}
	if !t.placed {
		t.placed, t.switched = true, t.seen
		for _, row := range s.Players() {
			if row.Bot {
				s.Lobby.Slots.Kick(row.ID)
			}
		}
		l.post.take(player)
		l.coachPost.take(coach)
	}
	arm(player, l.weapon)
	arm(coach, l.coachWeapon)
}

// post is where someone stands on the floor when a lesson opens.
type post struct{ x, y, yaw float64 }

func (p post) take(s *game.Seat) {
	const standing = 25 // u from the floor to a player's origin, with a little to spare
	s.God = true
	s.Teleport(physics.Vec{p.x, p.y, standing}, physics.AngleOf(p.yaw))
}

// arm tops a weapon up while it has two seconds of fire left, which covers the grant's way to the client.
func arm(s *game.Seat, w rules.Weapon) {
	gun := &s.Player.Gun
	if w != anyWeapon && len(s.Warps) == 0 && (!gun.Owned.Has(w) || rules.Millis(gun.Ammo[w])*w.Spec().Refire < 2000) {
		s.Give(w.Item())
	}
}

func raise(w rules.Weapon, f *frame.Frame, in frame.Input) frame.Input {
	if w != anyWeapon {
		in.Select, in.Selects, in.Cycle = w, f.Self.Owned.Has(w) && f.Self.Next != w, 0
	}
	return in
}

// find returns a player as drawn, or nil.
func find(f *frame.Frame, id rules.PlayerID) *frame.Player {
	for i := range f.Players {
		if f.Players[i].ID == id {
			return &f.Players[i]
		}
	}
	return nil
}
