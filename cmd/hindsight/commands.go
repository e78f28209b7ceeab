package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"hindsight/netcode/lab"
)

// command is a way to run the binary.
type command struct {
	name, argument, help string
	flags                string // besides those of every command
	live                 bool   // it runs a match, which its output must neither stall nor end
	run                  func(context.Context, *options, streams) error
}

const (
	everyFlag   = "set preset config help version"
	matchFlags  = " map assets bots seed"
	serverFlags = matchFlags + " listen max-players stats open-port" + webFlags
	playerFlags = " name size autopilot headless password"
	timedFlags  = " duration report record"
)

// commands lists the commands. The first is the one with no name.
func commands() []command {
	return []command{
		{help: "open the menu; with --map or --bots, play at once", flags: matchFlags + " name size", live: true, run: runMenu},
		{name: "host", help: "start a server and play on it", flags: serverFlags + playerFlags + timedFlags, live: true, run: runHost},
		{name: "join", argument: "HOST[:PORT]", help: "play on a server", flags: " assets" + playerFlags + timedFlags, live: true, run: runJoin},
		{
			name: "serve", help: "start a server with no window",
			flags: serverFlags + " password" + daemonFlags + timedFlags, live: true, run: runServe,
		},
		{name: "demo", argument: "FILE", help: "play a recording", flags: " verify size duration", live: true, run: runDemo},
		{name: "status", argument: "HOST[:PORT]", help: "ask a server for its name, map, players and ping", flags: " json", run: runStatus},
		{name: "lab", help: "measure the netcode on a simulated network", flags: matchFlags + labFlags, run: runLab},
		{name: "map check", argument: "FILE", help: "compile a map, and list its counts and problems", flags: " assets json", run: runMapCheck},
		{name: "map trenchbroom", argument: "DIR", help: "write what the TrenchBroom editor needs", run: runTrenchBroom},
	}
}

func (c command) takes(flag string) bool {
	return slices.Contains(strings.Fields(everyFlag+" "+c.flags), flag)
}

func (c command) synopsis() string {
	return strings.Join(strings.Fields("hindsight "+c.name+" "+c.argument), " ")
}

func usage(o *options) string {
	var b strings.Builder
	b.WriteString("Hindsight: an arena shooter in which what you see is what you hit.\n\nUsage:\n")
	for _, c := range commands() {
		if o.command.name == "" || c.name == o.command.name {
			fmt.Fprintf(&b, "  %-30s %s\n", c.synopsis(), c.help)
		}
	}
	shown := pflag.NewFlagSet("", pflag.ContinueOnError)
	shown.SortFlags = false
	o.flags.VisitAll(func(f *pflag.Flag) {
		if o.command.name == "" || o.command.takes(f.Name) {
			shown.AddFlag(f)
		}
	})
	b.WriteString("\nFlags, before or after the arguments:\n" + shown.FlagUsages())
	if o.command.takes("scenario") {
		b.WriteString("\nScenarios:\n")
		for _, s := range lab.Scenarios() {
			fmt.Fprintf(&b, "  %-9s %s\n", s.Name, s.About)
		}
	}
	b.WriteString("\n+COMMAND ARGS runs a console command, as in '+set cg_drawBBox 1'.\n")
	if o.command.name == "" {
		b.WriteString("'hindsight COMMAND --help' lists the flags of one command.\n")
	}
	return b.String()
}
