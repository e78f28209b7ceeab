package main

import (
	"strings"
	"testing"
)

func TestHelpListsEveryCommand(t *testing.T) {
	t.Parallel()
	for _, ask := range []string{"--help", "-h", "help"} {
		text := start(t, ask).exits(0)
		for _, c := range commands() {
			wantParts(t, text, c.synopsis(), c.help)
		}
	}
}

func TestACommandsHelpHasOnlyItsFlags(t *testing.T) {
	t.Parallel()
	text := start(t, "join", "--help").exits(0)
	wantParts(t, text, "hindsight join HOST[:PORT]", "--name", "--headless")
	if strings.Contains(text, "--listen") {
		t.Errorf("join's help offers --listen:\n%s", text)
	}
}

func TestVersionIsTheOneStampedByTheBuild(t *testing.T) {
	t.Parallel()
	if got := start(t, "--version").exits(0); got != "hindsight "+testVersion {
		t.Errorf("got %q", got)
	}
}

func TestFlagsStandBeforeOrAfterArguments(t *testing.T) {
	t.Parallel()
	server := start(t, "--listen", anyPort, "serve", "--map", corridor(t))
	address := server.address()
	for name, args := range map[string][]string{
		"Before":  {"--name", "Before", "--headless", "join", address},
		"Between": {"join", "--name=Between", "--headless", address},
		"After":   {"join", address, "--headless", "--name", "After"},
		"Plus":    {"+set", "name", "Plus", "join", address, "--headless"},
	} {
		client := start(t, append(args, "+quit")...)
		server.expect(name + " joined")
		client.exits(0)
	}
}

func TestFlagsOutweighThePreset(t *testing.T) {
	t.Parallel()
	text := start(t, "serve", "--listen", anyPort, "--set", "sv_fps=40", "--preset", "quake3", "+sv_fps", "+g_delagHitscan", "+quit").exits(0)
	wantParts(t, text, "sv_fps is 40", "g_delagHitscan is 0")
}

func TestBadUsageExitsWithTwoAndNamesTheCause(t *testing.T) {
	t.Parallel()
	const server = "serve --listen " + anyPort
	for _, c := range []struct{ args, cause string }{
		{"dance", `unknown command "dance"`},
		{"--frobnicate", "--frobnicate"},
		{"join", "needs HOST[:PORT]"},
		{"--size 5", "1280x720"},
		{server + " extra", `unexpected argument "extra"`},
		{server + " --name Bo", "does not take --name"},
		{server + " --bots -1", "--bots must be from 0"},
		{server + " --bots 5 --max-players 2", "--max-players"},
		{server + " --duration soon", "soon"},
		{server + " --set sv_fps", "NAME=VALUE"},
		{server + " --set sv_fsp=20", "did you mean sv_fps?"},
		{server + " +set sv_fps 3", "from 10 to 125"},
		{server + " --preset doom", "doom"},
	} {
		t.Run(c.args, func(t *testing.T) {
			p := start(t, strings.Fields(c.args)...)
			if out := p.exits(exitUsage); out != "" {
				t.Errorf("standard output has %q", out)
			}
			wantParts(t, p.stderr.String(), c.cause, "--help")
		})
	}
}
