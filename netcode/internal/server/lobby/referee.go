package lobby

import (
	"errors"
	"fmt"
	"strings"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// Referee does to a match what an admin has ordered or a vote has decided, and tells the players.
type Referee struct {
	env   *env
	slots *Slots
	chat  *Chat
}

// Do carries out a call.
func (r *Referee) Do(call wire.Call) error {
	if err := r.check(call); err != nil {
		return err
	}
	match, line := r.env.match, ""
	switch call {
	case wire.CallRestart:
		match.Restart()
		line = "the match starts again"
	case wire.CallShuffle:
		match.Shuffle()
		line = "the teams are shuffled"
	case wire.CallEven:
		line = r.even()
	case wire.CallPause:
		match.Pause()
		line = "the match is paused"
	case wire.CallResume:
		match.Resume()
		line = "the match goes on in 3 seconds"
	case wire.CallStart:
		for _, s := range match.Seats {
			s.Ready = true
		}
		line = "everyone counts as ready"
	}
	r.chat.announce(line)
	return nil
}

// check says why a call makes no sense now.
func (r *Referee) check(call wire.Call) error {
	match := r.env.match
	paused, resumes := match.Paused()
	awaitsReady, _ := match.AwaitsReady()
	switch stands := paused && resumes == 0; {
	case call.About() == "":
		return fmt.Errorf("this server knows no vote on %.20q", call)
	case (call == wire.CallShuffle || call == wire.CallEven) && !game.ModeOf(match.Status().Mode).Teams:
		return errors.New("this mode has no teams")
	case call == wire.CallPause && match.Status().Phase == rules.Intermission:
		return errors.New("the match is over")
	case call == wire.CallPause && stands:
		return errors.New("the match is paused already")
	case call == wire.CallResume && !stands:
		return errors.New("the match is not paused")
	case call == wire.CallStart && !awaitsReady:
		return errNoReadyUp
	}
	return nil
}

var errNoReadyUp = errors.New("the match is not waiting for anyone to be ready")

func (r *Referee) even() string {
	moved := r.env.match.EvenTeams()
	if len(moved) == 0 {
		return "the teams are even already"
	}
	var names []string
	for _, s := range moved {
		names = append(names, r.slots.Get(s.ID).Name)
	}
	return fmt.Sprintf("to even the teams, %s gets %s", moved[0].Wish, strings.Join(names, ", "))
}

// ready takes a player's word on being ready.
func (r *Referee) ready(s *Slot, ready bool) error {
	awaits, _ := r.env.match.AwaitsReady()
	switch {
	case !awaits:
		return errNoReadyUp
	case s.Seat.Spectating():
		return errors.New("the match does not wait for a spectator")
	case s.Seat.Ready == ready:
	case ready:
		r.chat.announce(s.Name + " is ready")
	default:
		r.chat.announce(s.Name + " is not ready")
	}
	s.Seat.Ready = ready
	return nil
}
