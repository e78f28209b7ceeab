package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/maps"
)

// checkServerArgs warns of settings on the command line that have no effect, and fails if that would leave the server open.
func (s *shell) checkServerArgs(out io.Writer) error {
	var commands [][]string
	if s.password != "" {
		commands = append(commands, []string{"sv_password", s.password})
	}
	for _, set := range s.sets {
		commands = append(commands, strings.SplitN(set, "=", 2))
	}
	for _, words := range s.plus {
		commands = append(commands, withoutSet(words))
	}
	warnings, err := s.console.CheckServerArgs(commands, s.command.name != "serve")
	if err != nil {
		return usageError{err}
	}
	warn(out, append(warnings, faultsIn(s.vars.Server, s.unflagged, s.allAssets())...))
	return nil
}

// withoutSet drops the word set or seta, which may be left out.
func withoutSet(words []string) []string {
	if len(words) > 1 && config.IsSet(words[0]) {
		return words[1:]
	}
	return words
}

func warn(out io.Writer, warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintln(out, "hindsight: warning:", warning)
	}
}

// faultsIn lists the values that are each valid, but that a server could not act on. It skips those that are as before.
func faultsIn(v, before config.Server, assets maps.Assets) (faults []string) {
	if v.MapRotation != before.MapRotation {
		playable := assets.Playable()
		for _, name := range slices.Compact(slices.Sorted(slices.Values(maps.RotationNames(v.MapRotation)))) {
			if err := checkLoads(name, assets, playable); err != nil {
				faults = append(faults, "sv_mapRotation will skip a map: "+err.Error())
			}
		}
	}
	if v.BotFill > v.MaxPlayers && (v.BotFill != before.BotFill || v.MaxPlayers != before.MaxPlayers) {
		faults = append(faults, fmt.Sprintf("bot_fill is %d, but sv_maxPlayers leaves room for %d", v.BotFill, v.MaxPlayers))
	}
	return faults
}
