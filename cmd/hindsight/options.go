package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode"
)

// options is a parsed command line.
type options struct {
	command  command
	argument string
	plus     [][]string // the +COMMANDs
	flags    *pflag.FlagSet

	help, version  bool
	sets           []string
	preset, config string

	mapName, listen  string
	assets           []string
	bots, maxPlayers int
	seed             uint64

	name                string
	size                windowSize
	autopilot, headless bool
	duration            time.Duration
	report              string

	record, stats string
	verify        bool
	openPort      bool
	password      string
	daemon        daemonOptions
	web           webOptions
	lab           labOptions
	json          bool
}

func (o *options) declare() {
	f := pflag.NewFlagSet("hindsight", pflag.ContinueOnError)
	f.SortFlags, o.flags = false, f
	f.SetOutput(io.Discard)
	f.StringArrayVar(&o.sets, "set", nil, "set a cvar for this run, as `NAME=VALUE`; repeatable")
	f.StringVar(&o.preset, "preset", "", "set a group of cvars by `NAME`: "+strings.Join(config.Presets(), ", "))
	f.StringVar(&o.config, "config", "", "keep settings in `DIR` instead of the user's folder")
	f.StringVar(&o.mapName, "map", maps.Default, "play the map `NAME_OR_FILE`; built in: "+strings.Join(maps.Builtin(), ", "))
	f.StringArrayVar(&o.assets, "assets", nil, "find maps and their pictures in `DIR`, a folder or a .pk3; repeatable")
	f.IntVar(&o.bots, "bots", 0, "add `N` bots")
	f.Uint64Var(&o.seed, "seed", 0, "make spawns and bots follow from `N`")
	f.StringVar(&o.listen, "listen", fmt.Sprintf(":%d", netcode.DefaultPort), "listen on `ADDR`; port 0 takes any free one")
	f.IntVar(&o.maxPlayers, "max-players", 0, "take at most `N` players, bots included")
	f.StringVar(&o.name, "name", "", "play under the name `TEXT`")
	f.Var(&o.size, "size", "open a window of `WxH` pixels")
	f.BoolVar(&o.autopilot, "autopilot", false, "let a bot play, from the drawn frames")
	f.BoolVar(&o.headless, "headless", false, "run the client with no window or sound")
	f.DurationVar(&o.duration, "duration", 0, "leave after this `TIME` in the match, such as 30s")
	f.StringVar(&o.report, "report", "", "on leaving, write a report as JSON to `FILE`")
	f.StringVar(&o.password, "password", "", "the `TEXT` that lets a player in; also from "+passwordVariable)
	f.StringVar(&o.record, "record", "", "record the match into `FILE`")
	f.StringVar(&o.stats, "stats", "", "add a line of JSON to `FILE` for each match that ends")
	f.BoolVar(&o.verify, "verify", false, "simulate the recording again, with no window, and check every verdict")
	f.BoolVar(&o.openPort, "open-port", false, "ask the home router to forward the ports, by UPnP or NAT-PMP")
	o.web.declare(f)
	o.daemon.declare(f)
	o.lab.declare(f)
	f.BoolVar(&o.json, "json", false, "print JSON")
	f.BoolVarP(&o.help, "help", "h", false, "print this text")
	f.BoolVar(&o.version, "version", false, "print the version")
}

func parse(args []string) (*options, error) {
	o := &options{}
	o.declare()
	if err := o.flags.Parse(o.takePlusCommands(args)); err != nil {
		return nil, usageError{err}
	}
	words, err := o.takeCommand(o.flags.Args())
	if err != nil || o.help || o.version {
		return o, err
	}
	if o.command.argument != "" {
		if len(words) == 0 {
			return nil, usagef("%s needs %s", o.command.name, o.command.argument)
		}
		o.argument, words = words[0], words[1:]
	}
	if len(words) > 0 {
		return nil, usagef("unexpected argument %q", words[0])
	}
	return o, o.check()
}

// takeCommand finds the command that the words begin with, and returns the rest.
func (o *options) takeCommand(words []string) ([]string, error) {
	all := commands()
	o.command = all[0]
	if len(words) > 0 && words[0] == "help" {
		o.help, words = true, words[1:]
	}
	if len(words) == 0 {
		return nil, nil
	}
	var names []string
	for _, c := range all[1:] {
		name := strings.Fields(c.name)
		if len(words) >= len(name) && slices.Equal(words[:len(name)], name) {
			o.command = c
			return words[len(name):], nil
		}
		names = append(names, c.name)
	}
	if o.help && slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, words[0]+" ") }) {
		return nil, nil
	}
	return nil, usagef("unknown command %q; there are: %s", strings.Join(words[:min(2, len(words))], " "), strings.Join(names, ", "))
}

// takePlusCommands removes each +COMMAND with its words, which run up to the next one or the next flag.
func (o *options) takePlusCommands(args []string) (rest []string) {
	for i := 0; i < len(args); i++ {
		if len(args[i]) < 2 || args[i][0] != '+' {
			rest = append(rest, args[i])
			f := o.flags.Lookup(strings.TrimPrefix(args[i], "--"))
			if f != nil && args[i][0] == '-' && f.NoOptDefVal == "" && i+1 < len(args) {
				i++
				rest = append(rest, args[i]) // a flag's value may start with a plus
			}
			continue
		}
		words := []string{args[i][1:]}
		for i+1 < len(args) && continuesCommand(words, args[i+1]) {
			i++
			words = append(words, args[i])
		}
		o.plus = append(o.plus, words)
	}
	return rest
}

func continuesCommand(words []string, next string) bool {
	switch name := strings.ToLower(words[0]); {
	case strings.HasPrefix(next, "--"), config.IsSet(name) && len(words) == 3:
		return false
	case name == "bind" && len(words) == 2, config.IsSet(name) && len(words) == 2 && !isCvar(words[1]):
		return true // as in +bind mouse2 +attack, or +set fire "+attack; wait; -attack"
	}
	return !strings.HasPrefix(next, "+")
}

func (o *options) check() (err error) {
	o.flags.Visit(func(f *pflag.Flag) {
		if !o.command.takes(f.Name) {
			err = usagef("'%s' does not take --%s", o.command.synopsis(), f.Name)
		}
	})
	switch {
	case err != nil:
		return err
	case o.bots < 0 || o.bots > rules.MaxPlayers:
		return usagef("--bots must be from 0 to %d", rules.MaxPlayers)
	case o.duration < 0:
		return usagef("--duration must not be negative")
	}
	if err := checkAssets(o.assets...); err != nil {
		return fmt.Errorf("--assets: %w", err)
	}
	return nil
}

// passwordVariable keeps a password out of the list of processes.
const passwordVariable = "HINDSIGHT_PASSWORD"

// windowSize is the value of --size.
type windowSize struct{ width, height int }

const (
	minWindow = 64
	maxWindow = 16384
)

func (s *windowSize) Type() string { return "WxH" }

func (s *windowSize) String() string {
	if *s == (windowSize{}) {
		return ""
	}
	return fmt.Sprintf("%dx%d", s.width, s.height)
}

func (s *windowSize) Set(text string) error {
	_, err := fmt.Sscanf(strings.ToLower(text)+"\n", "%dx%d\n", &s.width, &s.height)
	if err != nil || min(s.width, s.height) < minWindow || max(s.width, s.height) > maxWindow {
		return fmt.Errorf("want WxH, such as 1280x720, each from %d to %d", minWindow, maxWindow)
	}
	return nil
}
