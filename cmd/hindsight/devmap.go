package main

import "hindsight/config"

const devmapUsage = "NAME_OR_FILE"

// devmap changes the map of the player's own server, or else leaves the match and starts one.
func (m *match) devmap(args []string) error {
	switch {
	case len(args) != 1:
		return config.ErrUsage
	case m.host != nil:
		return m.cheatOnMap(args)
	}
	if err := m.hostMatch(args); err != nil {
		return err
	}
	return m.console.Run([]string{"sv_cheats", "1"})
}

// cheatOnMap is devmap for a server that is running. A map that does not load leaves sv_cheats as it was.
func (s *shell) cheatOnMap(args []string) error {
	if len(args) != 1 {
		return config.ErrUsage
	}
	return s.console.RunThen([]string{"map", args[0]}, func(err error) error {
		if err != nil {
			return err
		}
		return s.console.Run([]string{"sv_cheats", "1"})
	})
}
