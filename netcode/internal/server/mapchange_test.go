package server

import (
	"strings"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
)

// slowDisk is a server with bots, whose maps load only when the test lets them.
type slowDisk struct {
	*Server
	waiting  []func()
	warnings string
}

func newSlowDisk(t *testing.T, rotation string) *slowDisk {
	m, err := maps.Load("arena")
	if err != nil {
		t.Fatal(err)
	}
	d, vars := &slowDisk{}, config.Defaults().Server
	vars.MapRotation, vars.Warmup, vars.Intermission, vars.TimeLimit = rotation, 0, 1, 0.001
	d.Server = New(0, Options{
		Vars: &vars, Map: m, Warn: func(line string) { d.warnings += line },
		Background: func(work func()) { d.waiting = append(d.waiting, work) },
	})
	for range 2 {
		if err := d.Bots.Add(); err != nil {
			t.Fatal(err)
		}
	}
	d.run(50 * time.Millisecond)
	d.Match().Suicide(d.Seat(0)) // a tie would play on
	d.run(200 * time.Millisecond)
	if phase := d.Match().Status().Phase; phase != rules.Intermission || len(d.waiting) != 1 {
		t.Fatalf("phase %v, with %d loads", phase, len(d.waiting))
	}
	vars.TimeLimit = 0
	return d
}

func (d *slowDisk) run(span time.Duration) {
	for now, end := d.clock.Now, d.clock.Now+span; now < end; {
		now = d.Tick(now)
	}
}

func (d *slowDisk) finishLoads() {
	for _, work := range d.waiting {
		work()
	}
	d.waiting = nil
	d.run(50 * time.Millisecond)
}

func TestFramesGoOnWhileTheNextMapLoads(t *testing.T) {
	d := newSlowDisk(t, "arena,missing,crucible,range")
	before := d.sim.snapshot.ID
	d.run(3 * time.Second)
	if frames := d.sim.snapshot.ID - before; frames < 180 || d.Map().Name != "arena" || len(d.waiting) != 1 {
		t.Errorf("%d frames on %s, with %d loads", frames, d.Map().Name, len(d.waiting))
	}
	for _, want := range []string{"crucible", "range", "arena"} {
		d.finishLoads()
		if d.Map().Name != want || !strings.Contains(d.warnings, "missing") {
			t.Errorf("on %s, want %s; warnings: %s", d.Map().Name, want, d.warnings)
		}
		d.Lobby.Maps.Next()
	}
}

func TestAMapLoadedEarlyWaitsForTheIntermissionAndYieldsToTheAdmin(t *testing.T) {
	for want, meanwhile := range map[string]func(*slowDisk){
		"crucible": func(*slowDisk) {},
		"arena":    func(d *slowDisk) { d.Match().Restart() },
		"range":    func(d *slowDisk) { d.sim.vars.MapRotation = "range" },
	} {
		d := newSlowDisk(t, "crucible")
		d.finishLoads()
		if d.Map().Name != "arena" {
			t.Errorf("the intermission was cut short for %s", d.Map().Name)
		}
		meanwhile(d)
		d.run(2 * time.Second)
		d.finishLoads()
		if d.Map().Name != want {
			t.Errorf("on %s, want %s", d.Map().Name, want)
		}
	}
}
