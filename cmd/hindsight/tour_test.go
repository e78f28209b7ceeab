package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// onTour starts a player with some cvars changed, and goes to a lesson.
func onTour(t *testing.T, lesson string) (p *process, settings string) {
	t.Helper()
	dir := t.TempDir()
	p = start(t, "host", "--listen", anyPort, "--headless", "--config", dir, "--set", "net_ping=7", "--map", corridor(t), "--bots", "0")
	p.expect("playing on corridor")
	p.send("cl_timenudge 9; tour " + lesson)
	p.expect("playing on range")
	return p, filepath.Join(dir, "settings.toml")
}

func (p *process) hasCvar(name, value string) {
	p.t.Helper()
	p.send(name)
	if got := p.expect(name + `\D*?(-?\d+).*`)[1]; got != value {
		p.t.Errorf("%s is %s, want %s", name, got, value)
	}
}

func TestEveryWayOutOfTheTourRestoresTheCvars(t *testing.T) {
	p, _ := onTour(t, "3")
	for _, way := range []string{"disconnect", "tour 12; tour next; tour next; tour next", "startserver " + corridor(t)} {
		p.send("tour 3")
		p.hasCvar("net_ping", "100")
		p.hasCvar("cl_timenudge", "-30")
		p.send(way)
		p.hasCvar("net_ping", "7")
		p.hasCvar("cl_timenudge", "9")
		p.hasCvar("g_damage", "1")
	}
}

func TestNothingOfTheTourIsSaved(t *testing.T) {
	for way, code := range map[string]int{"quit": 0, "kick Coach": exitFailure, "map " + corridor(t): exitFailure} {
		p, settings := onTour(t, "3")
		p.send("rate 5000; " + way)
		p.exits(code)
		text, err := os.ReadFile(settings)
		must(t, err)
		wantParts(t, string(text), "cl_timenudge = 9")
		if strings.Contains(string(text), "snaps") || strings.Contains(string(text), "rate") {
			t.Errorf("after %s the settings are:\n%s", way, text)
		}
	}
}

func TestAMistypedLessonChangesNothing(t *testing.T) {
	p, _ := onTour(t, "3")
	p.send("tour 13; tour on")
	p.expect(".*no lesson 13: they go from 0 to 12")
	p.expect(`.*usage: tour .*`)
	p.hasCvar("snaps", "5")
}

func TestTheTourOpensWithThePackets(t *testing.T) {
	p, _ := onTour(t, "")
	p.hasCvar("cl_resend", "0")
	p.send("tour 1")
	p.hasCvar("cg_nopredict", "1")
}
