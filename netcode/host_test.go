package netcode

import (
	"errors"
	"io"
	"slices"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
)

func hostOfArena(t *testing.T, vars config.Server) *Host {
	t.Helper()
	arena, err := maps.Load(maps.Default)
	if err != nil {
		t.Fatal(err)
	}
	host, err := Listen(HostOptions{Listen: "127.0.0.1:0", Map: arena, Vars: vars})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = host.Close() })
	return host
}

// The server's goroutine, the socket's reader and the console all run here, for the race detector to watch.
func TestConsoleSteersARunningHost(t *testing.T) {
	vars := config.Defaults()
	host := hostOfArena(t, vars.Server)
	console := config.NewConsole(&vars, io.Discard)
	console.Changed = func(config.Cvar) { host.SetVars(vars.Server) }
	host.Register(console)
	player := NewPlayer(PlayerOptions{Vars: &vars.Client, Console: console, Known: host.Map(), Autopilot: true, Measure: true})
	defer player.Close()

	after := func(line string, done func(*frame.Frame) bool) {
		t.Helper()
		if err := console.Exec(line); err != nil {
			t.Fatal(err)
		}
		for giveUp := time.Now().Add(time.Minute); !done(player.Frame(frame.Input{})); time.Sleep(4 * time.Millisecond) {
			if player.Err() != nil || time.Now().After(giveUp) {
				t.Fatalf("%q had no effect: %v", line, player.Err())
			}
		}
	}
	after("connect "+host.LocalAddr().String(), func(f *frame.Frame) bool { return f.Map != nil && !player.Cheats() })
	after("sv_cheats 1", func(*frame.Frame) bool { return player.Cheats() })
	after("addbot; addbot", func(f *frame.Frame) bool { return len(f.Scores) == 3 })
	after("kill", func(*frame.Frame) bool { return host.Report().Happened["deaths"] > 0 })
	after("map arena; status; say hello", func(*frame.Frame) bool {
		return slices.ContainsFunc(console.Lines(), func(l config.Line) bool { return l.Text == "Player: hello" })
	})
}

func TestTheMapThatWasAskedForLastStands(t *testing.T) {
	vars := config.Defaults()
	host := hostOfArena(t, vars.Server)
	console := config.NewConsole(&vars, io.Discard)
	console.NeverBlocks = true
	host.Register(console)
	settlesOn := func(want string, err error) {
		t.Helper()
		for ; console.Waiting(); time.Sleep(time.Millisecond) {
			console.Tick()
		}
		if got := host.Map().Name; got != want || err != nil {
			t.Errorf("the map is %s, want %s; error %v", got, want, err)
		}
	}
	settlesOn("works", console.Exec("map works"))
	settlesOn("range", errors.Join(console.Exec("map citadel"), console.Run([]string{"map", "range"})))
}
