package main

import (
	"slices"
	"strings"

	"hindsight/config"
)

// sortPlusCommands returns the cvars that +COMMANDs set before anything starts, and keeps the other commands for runLater.
func (s *shell) sortPlusCommands() (sets [][2]string) {
	// With nothing that could run a variable, +set of an unknown name is a mistake.
	scripted := slices.ContainsFunc(s.plus, func(words []string) bool { return isAny(words[0], "vstr", "exec", "bind", "alias") })
	waited, afterPreset := false, false
	for _, words := range s.plus {
		waited = waited || isAny(words[0], "wait")
		afterPreset = afterPreset || isAny(words[0], "preset")
		bare := withoutSet(words)
		switch {
		case waited:
			s.later = append(s.later, words)
		case len(bare) == 2 && (isCvar(bare[0]) || len(words) == 3 && !scripted):
			sets = append(sets, [2]string{bare[0], bare[1]})
			if afterPreset && config.IsServerCvar(bare[0]) && s.command.name != "join" {
				s.later = append(s.later, words) // again, since the preset that was typed before it runs later
			}
		case isCvar(bare[0]) && len(bare) > 2 && strings.HasPrefix(strings.ToLower(bare[0]), "sv_"):
			// A password of several words must hold before the server listens.
			sets = append(sets, [2]string{bare[0], strings.Join(bare[1:], " ")})
		default:
			s.later = append(s.later, words)
		}
	}
	return sets
}

func isCvar(name string) bool {
	_, unknown := new(config.Vars).Get(name)
	return unknown == nil
}

func isAny(word string, names ...string) bool { return slices.Contains(names, strings.ToLower(word)) }

// runLater runs the +COMMANDs that have waited for the match, as one script. The console prints their errors.
func (s *shell) runLater() {
	var commands [][]string
	for _, words := range s.later {
		commands = append(commands, withActions(s.console, words)...)
	}
	s.later = nil
	_ = s.console.RunAll(commands)
}

// withActions lets an action be written as at the console. The command line has taken the sign from +forward,
// and has read a -forward as one more word of the wait or the action before it.
func withActions(console *config.Console, words []string) (commands [][]string) {
	if console.IsAction(words[0]) {
		words = append([]string{"+" + words[0]}, words[1:]...)
	}
	if !isAny(words[0], "wait", "weapon", "vstr") && strings.IndexAny(words[0], "+-") != 0 {
		return [][]string{words}
	}
	for i, word := range words {
		if name, release := strings.CutPrefix(word, "-"); i == 0 || release && console.IsAction(name) {
			commands = append(commands, nil)
		}
		commands[len(commands)-1] = append(commands[len(commands)-1], word)
	}
	return commands
}

// runEarly runs those +COMMANDs that a join depends on.
func (s *shell) runEarly() {
	s.later = slices.DeleteFunc(s.later, func(words []string) bool {
		early := isAny(words[0], "forget_key")
		if early {
			_ = s.console.Run(words)
		}
		return early
	})
}
