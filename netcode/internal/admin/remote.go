package admin

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/netcode/internal/host"
	"hindsight/netcode/internal/server"
)

// remoteCommands are all that a remote admin may run, besides setting the
// server's cvars. None of them takes a path or runs a further command.
func remoteCommands() []string {
	return strings.Fields("status serverinfo say kick ban unban banlist map map_restart nextmap addbot pmove_set preset")
}

// ServeRemote runs remote admins' commands on a console of their own, until the server stops.
func ServeRemote(d *host.Driver) {
	var vars config.Vars
	var printed bytes.Buffer
	console := config.NewConsole(&vars, &printed)
	Register(console, d, func() rules.PlayerID { return rules.Nobody })
	for command := range d.AdminCommands() {
		before := d.Vars()
		vars = config.Vars{Server: before}
		printed.Reset()
		if words, err := vet(d, command.Words); err != nil {
			printed.WriteString(err.Error())
		} else if console.Run(words) == nil && printed.Len() == 0 {
			printed.WriteString("done")
		}
		d.ChangeVars(before, vars.Server)
		d.Do(func(s *server.Server) { s.Lobby.Admin.Answer(command, printed.String()) })
	}
}

// vet returns the words to run for a remote command, or why it may not run.
func vet(d *host.Driver, words []string) (vetted []string, err error) {
	if strings.EqualFold(words[0], "set") && len(words) > 1 {
		words = words[1:]
	}
	switch name := strings.ToLower(words[0]); {
	case name == "map" && len(words) == 2:
		d.Do(func(s *server.Server) { words[1], err = s.Lobby.Maps.Offered(words[1]) })
		return words, err
	case slices.Contains(remoteCommands(), name):
		return words, nil
	case name == "sv_maprotation" || name == "sv_adminpassword":
		return nil, errors.New("that is set only on the server's own console")
	case config.IsServerCvar(name):
		return words, nil
	}
	return nil, fmt.Errorf("a remote admin can set the server's cvars, and run: %s", strings.Join(remoteCommands(), ", "))
}
