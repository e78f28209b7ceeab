package lagcomp_test

import (
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/server/lagcomp"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

const target rules.PlayerID = 1

func room() *maps.Map {
	m, err := maps.Parse("room", []byte(`format = 1
room = [{ min = [-500, -500, 0], max = [500, 500, 300] }]
spawn = [{ at = [0, 0, 0] }]`))
	if err != nil {
		panic(err)
	}
	return m
}

// snapshot has the target 300 u east of the origin, running north.
func snapshot(id game.SnapshotID) *game.Snapshot {
	state := physics.State{Body: physics.Quat{W: 1}, Pos: physics.Vec{300, 4*float64(id) - 30, 24}, Vel: physics.Vec{0, 250, 0}}
	return &game.Snapshot{ID: id, Time: 16 * rules.Millis(id), Bodies: []game.Body{target: game.Publish(&state, physics.Aim{})}}
}

// rail is a shot due east from the origin.
func rail() *game.Shot {
	return &game.Shot{Weapon: rules.Rail, Eye: physics.Vec{0, 0, 30}, Body: physics.Quat{W: 1}}
}

// server has 40 snapshots, the last at 640 ms, and one shooter.
type server struct {
	*lagcomp.Shooter
	past     *lagcomp.Compensator
	vars     config.Server
	settings wire.Settings
	stats    wire.Stats
}

const now = 640 * time.Millisecond

func newServer() *server {
	s := &server{vars: config.Defaults().Server, settings: wire.Settings{Delag: 1}}
	past := lagcomp.New(&s.vars)
	past.StartMap(room())
	for id := game.SnapshotID(1); id <= 40; id++ {
		past.Record(snapshot(id))
	}
	s.past, s.Shooter = past, past.NewShooter(&s.settings, &s.stats)
	return s
}

func TestEachSettingPicksItsPast(t *testing.T) {
	aimed := game.View{From: 7, To: 10, At: 120} // 8 and 9 were lost
	for name, c := range map[string]struct {
		set  func(*server, *game.Shot)
		want game.View
	}{
		"the defaults":     {func(*server, *game.Shot) {}, aimed},
		"by time":          {func(s *server, _ *game.Shot) { s.vars.DelagRule = config.DelagTime }, game.View{From: 7, To: 8, At: 120}},
		"100 ms":           {func(s *server, _ *game.Shot) { s.vars.DelagRule = config.Delag100ms }, game.View{From: 33, To: 34, At: 540}},
		"a cap":            {func(s *server, _ *game.Shot) { s.vars.MaxDelagPing = 200 }, game.View{From: 21, To: 22, At: 340}},
		"a nudge":          {func(s *server, _ *game.Shot) { s.settings.CmdTimeNudge = 50 }, game.View{From: 10, To: 11, At: 170}},
		"the shotgun only": {func(s *server, _ *game.Shot) { s.settings.Delag = 4 }, game.View{From: 39, To: 40, At: 624}},
		"a ping at a cap":  {func(s *server, _ *game.Shot) { s.vars.MaxDelagPing, s.Link.RoundTrip = 450, 450 }, aimed},
		"a ping over a cap": {
			func(s *server, _ *game.Shot) { s.vars.MaxDelagPing, s.Link.RoundTrip = 450, 510 }, game.View{From: 10, To: 11, At: 170},
		},
		"a cap of 0": {func(s *server, _ *game.Shot) { s.vars.MaxDelagPing = 0 }, game.View{From: 40, To: 40, At: 640}},
	} {
		s, shot := newServer(), rail()
		c.set(s, shot)
		s.CheckAndPose(now, now, &game.Command{ID: 1, View: aimed}, at(0))
		if got := s.SceneFor(shot, aimed).View; got != c.want || s.stats.Refused != 0 {
			t.Errorf("%s: tested in %+v, want %+v; %d refused", name, got, c.want, s.stats.Refused)
		}
	}
}

func TestAProjectileStartsAtItsViewAsFarAsTheCapReaches(t *testing.T) {
	for name, c := range map[string]struct {
		limit, delag int
		aimed, want  rules.Millis
	}{
		"within the cap": {250, 1, 400, 400}, "past the cap": {250, 1, 120, 290}, "a view in the future": {250, 1, 700, 640},
		"a cap of 0": {0, 1, 400, 640}, "cg_delag 0": {250, 0, 400, 640},
	} {
		s := newServer()
		s.vars.MaxDelagProjectile, s.settings.Delag = c.limit, c.delag
		if got := s.SceneFor(&game.Shot{Weapon: rules.Rocket}, game.View{At: c.aimed}).View.At; got != c.want {
			t.Errorf("%s: it starts at %d, want %d", name, got, c.want)
		}
	}
}

// at returns a player whose command clock reads this.
func at(clock rules.Millis) *game.Player {
	p := game.NewPlayer()
	p.Clock = clock
	return &p
}

// play runs a command in each of so many frames, from a client with this ping.
func (s *server) play(frames int, ping rules.Millis) {
	for range frames {
		next := snapshot(s.past.History.Newest().ID + 1)
		s.past.Record(next)
		if s.Link.RoundTrip != ping {
			s.Restart() // the view jumps
		}
		s.Link.RoundTrip = ping
		command := game.Command{View: s.past.History.ViewAt(next.Time - ping - 30)}
		arrived := time.Duration(next.Time) * time.Millisecond
		s.CheckAndPose(arrived, arrived, &command, at(command.View.At))
	}
}

func TestALaunchDelayIsAnnouncedBeforeItTakesEffect(t *testing.T) {
	s := newServer()
	s.play(70, 480)
	l := s.Launches()
	if !l.Backdated || l.From <= s.past.History.Newest().Time || l.Start(l.From-1) != l.From-1 || l.Start(l.From) != l.From+220+16 {
		t.Errorf("%+v, want the ping's 220 ms over the cap and a step, from a view that is yet to come", l)
	}
	s.play(100, 480)
	aimed := game.View{At: s.past.History.Newest().Time - 480}
	if got, want := s.SceneFor(&game.Shot{Weapon: rules.Rocket}, aimed).View.At, aimed.At+220+16; got != want {
		t.Errorf("a rocket starts at %d, want %d as announced", got, want)
	}
	s.play(300, 100)
	if l := s.Launches(); l.Delay != 0 || l.Next != 0 {
		t.Errorf("%+v after the ping has fallen, want no delay", l)
	}
}

func TestAShortSpellOfLagBringsNoLaunchDelay(t *testing.T) {
	s := newServer()
	s.play(70, 100)
	s.play(25, 600)
	for range 200 {
		s.play(1, 100)
		if l := s.Launches(); l.Next != 0 {
			t.Fatalf("%+v, want no delay", l)
		}
	}
}

func TestAViewThatNoHonestClientDrewIsReplaced(t *testing.T) {
	// The last command named the time 320.
	for name, c := range map[string]struct {
		later       rules.Millis
		named, want game.View
	}{
		"earlier than the last":     {8, game.View{From: 7, To: 8, At: 120}, game.View{From: 20, To: 21, At: 328}},
		"too slow":                  {200, game.View{From: 21, To: 22, At: 340}, game.View{From: 27, To: 28, At: 432}},
		"a jump":                    {16, game.View{From: 37, To: 38, At: 600}, game.View{From: 21, To: 22, At: 336}},
		"across an acknowledgement": {72, game.View{From: 24, To: 26, At: 390}, game.View{From: 24, To: 25, At: 390}},
		"outside its snapshots":     {184, game.View{From: 21, To: 22, At: 500}, game.View{From: 31, To: 32, At: 500}},
		"far in the future":         {1000, game.View{From: 40, To: 40, At: 1320}, game.View{From: 40, To: 40, At: 890}},
	} {
		s := newServer()
		s.Acknowledge(&wire.ClientDatagram{Snapshot: 25, Newest: 1})
		// A client's first view may be from before a pause. This one comes so late that none can have followed it.
		s.CheckAndPose(now+time.Second, now+time.Second, &game.Command{ID: 1, Msec: 8, View: game.View{From: 19, To: 20, At: 312}}, at(0))
		s.CheckAndPose(now, now, &game.Command{ID: 2, Msec: 8, View: game.View{From: 20, To: 21, At: 320}}, at(8))
		command := game.Command{ID: 3, Msec: 8, View: c.named}
		if scene := s.CheckAndPose(now, now, &command, at(8+c.later)); scene.View != c.want || command.View != c.want || s.stats.Refused != 1 {
			t.Errorf("%s: ran in %+v, want %+v; %d refused", name, scene.View, c.want, s.stats.Refused)
		}
	}
}

func TestAViewMayStandOnlyWithinOneFrame(t *testing.T) {
	// Six commands arrive together, and name one view. They are one slow frame, unless each was the newest of a datagram.
	for _, sentApart := range []bool{false, true} {
		s := newServer()
		s.CheckAndPose(now, now, &game.Command{ID: 1, Msec: 8, View: game.View{From: 19, To: 20, At: 312}}, at(0))
		for id := rules.CommandID(2); id <= 7; id++ {
			if sentApart {
				s.Acknowledge(&wire.ClientDatagram{Newest: id})
			}
			s.CheckAndPose(now, now, &game.Command{ID: id, Msec: 8, View: game.View{From: 20, To: 21, At: 320}}, at(8*rules.Millis(id-1)))
		}
		if refused := s.stats.Refused > 0; refused != sentApart {
			t.Errorf("sent apart %v: %d refused, want some %v", sentApart, s.stats.Refused, sentApart)
		}
	}
}
