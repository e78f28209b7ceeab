package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"hindsight/config"
	"hindsight/netcode"
)

// shell is what every command starts from: the cvars and their console, with
// the settings file and the command line applied.
type shell struct {
	*options
	vars    config.Vars
	console *config.Console
	later   [][]string // the +COMMANDs that need the match
	quit    bool
	invite  invitation
	router  homeRouter

	unflagged config.Server // the server's cvars before the command line
}

// newShell applies, in this order, the settings file, a server file's preset, the command's own defaults,
// --preset and the other flags. Each overrides those before it, except that a preset never loosens a limit.
func newShell(o *options, out io.Writer, defaults ...[2]string) (*shell, error) {
	s := &shell{options: o, vars: config.Defaults()}
	s.console = config.NewConsole(&s.vars, out)
	s.console.Register(config.Command{Name: "quit", Help: "Leave the game.", Run: func([]string) error { s.quit = true; return nil }})
	if err := s.loadSettings(); err != nil {
		return nil, err
	}
	if o.daemon.preset != "" {
		if err := s.console.AdoptPreset(o.daemon.preset); err != nil {
			return nil, err
		}
	}
	if err := s.override(defaults); err != nil {
		return nil, err
	}
	s.unflagged = s.vars.Server
	return s, s.applyFlags()
}

func (s *shell) applyFlags() error {
	if s.preset != "" {
		if err := s.console.OverridePreset(s.preset); err != nil {
			return usageError{err}
		}
	}
	sets, err := s.flaggedCvars()
	if err != nil {
		return err
	}
	return s.override(sets)
}

func (s *shell) loadSettings() error {
	dir := s.config
	if dir == "" {
		var err error
		dir, err = config.DefaultDir()
		if err != nil {
			s.console.Printf(config.Yellow, "settings will not be saved: %v", err)
			return nil
		}
	}
	return s.console.Load(dir)
}

func (s *shell) flaggedCvars() (sets [][2]string, err error) {
	if s.flags.Changed("name") {
		sets = append(sets, [2]string{"name", s.name})
	}
	if password := cmp.Or(s.password, os.Getenv(passwordVariable)); password != "" && s.command.takes("password") {
		cvar := "password"
		if s.command.takes("listen") {
			cvar = "sv_password"
		}
		sets = append(sets, [2]string{cvar, password})
	}
	if s.flags.Changed("max-players") {
		sets = append(sets, [2]string{"sv_maxPlayers", strconv.Itoa(s.maxPlayers)})
	}
	for _, set := range s.sets {
		name, value, ok := strings.Cut(set, "=")
		if !ok {
			return nil, usagef("--set wants NAME=VALUE, not %q", set)
		}
		sets = append(sets, [2]string{name, value})
	}
	return append(sets, s.sortPlusCommands()...), nil
}

func (s *shell) override(sets [][2]string) error {
	for _, set := range sets {
		if err := s.console.Override(set[0], set[1]); err != nil {
			return usageError{err}
		}
	}
	return nil
}

func (s *shell) seedOrRandom() uint64 {
	if s.flags.Changed("seed") {
		return s.seed
	}
	return rand.Uint64()
}

// checkReport makes sure that the report can be written, before a match is played for it.
func (s *shell) checkReport() error {
	if s.report == "" {
		return nil
	}
	_, missing := os.Stat(s.report)
	file, err := os.OpenFile(s.report, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return fmt.Errorf("cannot write the report: %w", err)
	}
	if err := file.Close(); err != nil || missing == nil {
		return err
	}
	return os.Remove(s.report)
}

// finish saves the settings, and writes the report if one was asked for.
func (s *shell) finish(report netcode.Report) error {
	err := s.console.Save()
	if s.report == "" {
		return err
	}
	text, marshalErr := json.MarshalIndent(report, "", "  ")
	return errors.Join(err, marshalErr, os.WriteFile(s.report, append(text, '\n'), 0o666))
}
