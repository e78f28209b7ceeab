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
	return strings.Fields("status serverinfo say kick ban unban banlist map map_restart nextmap addbot removebot pmove_set preset " +
		"pause resume allready shuffle eventeams")
}

// Remote runs remote admins' commands on a console of their own.
type Remote struct {
	host    *host.Driver
	console *config.Console
	vars    config.Vars
	printed bytes.Buffer
}

// NewRemote returns a Remote that runs nothing until Serve is called.
func NewRemote(d *host.Driver) *Remote {
	r := &Remote{host: d}
	r.console = config.NewConsole(&r.vars, &r.printed)
	Register(r.console, d, func() rules.PlayerID { return rules.Nobody })
	return r
}

// ShareLimits makes a preset on the server's own console, or from a remote admin, keep the limits that the other has set.
func (r *Remote) ShareLimits(local *config.Console) { r.console.ShareLimits(local) }

// Serve runs commands until the server stops.
func (r *Remote) Serve() {
	for command := range r.host.AdminCommands() {
		before := r.host.Vars()
		r.vars = config.Vars{Server: before}
		r.printed.Reset()
		if words, err := vet(r.host, command.Words); err != nil {
			r.printed.WriteString(err.Error())
		} else if r.console.Run(words) == nil && r.printed.Len() == 0 {
			r.printed.WriteString("done")
		}
		r.host.ChangeVars(before, r.vars.Server)
		r.host.Do(func(s *server.Server) { s.Lobby.Admin.Answer(command, r.printed.String()) })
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
