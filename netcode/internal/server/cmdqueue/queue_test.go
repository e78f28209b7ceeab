package cmdqueue_test

import (
	"slices"
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/server/cmdqueue"
	"hindsight/netcode/internal/wire"
)

const step = 8 * time.Millisecond

// server drives a queue as a server does, with a player who only has a clock.
type server struct {
	*cmdqueue.Queue
	cmdqueue.Conditions
	stats  wire.Stats
	player game.Player
	ran    []game.Command
}

func newServer() *server {
	s := &server{player: game.NewPlayer(), Conditions: cmdqueue.Conditions{MaxLag: time.Second, Resends: true, Snapshot: 1}}
	s.Queue = cmdqueue.New(0, &s.stats)
	return s
}

func (s *server) run(c *game.Command) {
	s.ran = append(s.ran, *c)
	s.player.Clock += s.player.Tuning.StepLength(c.Msec)
}

// frame lets a step of time pass, in which these commands arrive.
func (s *server) frame(commands ...game.Command) (resumed bool) {
	s.Now += step
	resumed = s.Receive(s.Conditions, &wire.ClientDatagram{Snapshot: s.Snapshot, Commands: commands})
	s.Drain(s.Conditions, &s.player, func(c *game.Command, _ time.Duration) { s.run(c) })
	s.FillSilence(s.Conditions, &s.player, game.View{}, s.run)
	return resumed
}

func command(id int) game.Command { return game.Command{ID: rules.CommandID(id), Msec: 8} }

func TestALostCommandTakesTheNextOnesMovementButNotItsShot(t *testing.T) {
	s := newServer()
	s.Resends = false
	s.frame(command(1))
	s.frame(game.Command{ID: 3, Msec: 8, Forward: 127, Attack: true, Sighted: true})
	want := game.Command{ID: 2, Msec: 8, Forward: 127}
	if len(s.ran) != 3 || s.ran[1] != want || !s.ran[2].Attack || s.stats.CommandsLost != 1 {
		t.Errorf("ran %+v, with %d lost", s.ran, s.stats.CommandsLost)
	}
}

func TestTwiceTheCommandsBuyNoTime(t *testing.T) {
	s := newServer()
	for id := 1; id < 2000; id += 2 {
		s.frame(command(id), command(id+1))
	}
	allowed := rules.Millis(s.Now.Milliseconds()*1001/1000) + game.MaxStep
	if s.player.Clock > allowed || s.player.Clock < allowed/2 || s.stats.Refused == 0 {
		t.Errorf("%d ms of commands ran in %v, and %d were refused", s.player.Clock, s.Now, s.stats.Refused)
	}
}

func TestASilentPlayerIsMovedOnAndItsBacklogIsDropped(t *testing.T) {
	s := newServer()
	for id := 1; id <= 100; id++ {
		s.frame(command(id))
	}
	for range 120 {
		s.frame()
	}
	if s.Idle() || len(s.ran) != 100 {
		t.Fatalf("idle within MaxLag, after %d commands", len(s.ran))
	}
	for range 130 {
		s.frame()
	}
	if !s.Idle() || s.player.Clock < 1750 {
		t.Fatalf("idle: %v, with the clock at %d", s.Idle(), s.player.Clock)
	}
	s.ran = nil
	resumed := s.frame(command(101), command(102), command(351))
	if !resumed || s.Idle() || !slices.Equal(s.ran, []game.Command{command(351)}) || s.stats.CommandsLost != 250 {
		t.Errorf("resumed: %v; ran %+v, with %d lost", resumed, s.ran, s.stats.CommandsLost)
	}
}

func TestDatagramsThatWaitedThroughAServerStallEndNoBreak(t *testing.T) {
	s := newServer()
	s.Now += 5 * time.Second
	if s.frame(command(1)) || len(s.ran) > 0 {
		t.Fatalf("ran %+v from before the stall", s.ran)
	}
	s.Snapshot++
	if !s.frame(command(600)) || s.Executed() != 600 {
		t.Errorf("executed %d", s.Executed())
	}
}
