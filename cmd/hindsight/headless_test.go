package main

import (
	"fmt"
	"io"
	"testing"

	"hindsight/render"
)

// The corridor's spawn looks 11 degrees left of the target, and 10 frames of +right turn by 11.2.
func TestAScriptTurnsAndShootsWithNoWindow(t *testing.T) {
	t.Parallel()
	_, address := serve(t, "--map", corridor(t), "--set", "g_instagib=1", "--set", "g_warmup=0")
	join(t, address, "--name", "Target")
	script := writeFile(t, "aim.cfg", "+right\nwait 10\n-right\n")
	shooter := join(t, address, "--name", "Script", "+wait", "10", "+exec", script, "+attack", "+echo", "firing")
	shooter.expect("firing")
	shooter.send(`set look "+scores; wait 5; -scores; wait 5; vstr look"; vstr look`)
	shooter.expect(` +1 +0 +\d+ Script`)
	shooter.send("quit") // the loop does not hold it up
	shooter.exits(0)
}

func TestAWaitHoldsUpAServersPipedInput(t *testing.T) {
	t.Parallel()
	server, _ := serve(t, "--map", corridor(t), "+wait", "2", "+seta", "fraglimit", "7", "+fraglimit")
	server.expect("fraglimit is 7 .*")
	server.send("wait 5; echo first\necho second\ndevmap arena; sv_cheats\nquit")
	wantParts(t, server.exits(0), "first\nsecond\n", "sv_cheats is 1")
}

func TestActionsOnTheCommandLineAreWrittenAsAtTheConsole(t *testing.T) {
	o, err := parse([]string{"host", "--config", t.TempDir(), "+set", "go", "+moveleft", "+forward", "+wait", "2", "-forward", "+vstr", "go"})
	must(t, err)
	s, err := newShell(o, io.Discard)
	must(t, err)
	window := render.New(render.Options{Vars: &s.vars, Console: s.console})
	s.runLater()
	var moves string
	for range 3 {
		in, _ := window.Headless(0)
		moves += fmt.Sprint(in.Forward, in.Right, ";")
		s.console.Tick()
	}
	if moves != "1 0;1 0;0 -1;" {
		t.Errorf("moved %s, and printed %s", moves, s.console.Transcript())
	}
}
