package lobby

import (
	"errors"
	"strings"

	"hindsight/config"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// RemoteAdmin collects the commands of clients that have shown the admin password.
// It runs none: the server's driver decides which of them may run.
type RemoteAdmin struct {
	env       *env
	passwords *passwords
	waiting   []AdminCommand
}

// AdminCommand is a console command from a remote admin.
type AdminCommand struct {
	Words []string
	from  *Connection
}

const maxAdminWords = 16

func (r *RemoteAdmin) take(c *Connection, a *wire.Admin) error {
	if r.env.Vars.AdminPassword == "" {
		return errors.New("this server has no remote admin")
	}
	if err := r.passwords.check(c.Addr, a.Password, r.env.Vars.AdminPassword); err != nil {
		return errors.New("admin: " + err.Error())
	}
	if len(a.Words) == 0 || len(a.Words) > maxAdminWords {
		return errors.New("admin: give a command of at most 16 words")
	}
	for i, word := range a.Words {
		a.Words[i] = config.CleanText(word, limits.Chat)
	}
	r.env.Log.Info("remote admin", "name", c.Slot.Name, "address", c.Addr, "command", a.Words[0])
	r.waiting = append(r.waiting, AdminCommand{Words: a.Words, from: c})
	return nil
}

// TakeCommands returns the commands that have come since the last call.
func (r *RemoteAdmin) TakeCommands() (commands []AdminCommand) {
	commands, r.waiting = r.waiting, nil
	return commands
}

// Answer sends what a command printed to the client that gave it.
func (r *RemoteAdmin) Answer(command AdminCommand, text string) {
	for line := range strings.Lines(text) {
		line = config.CleanText(strings.TrimRight(line, "\n"), limits.Printed)
		command.from.Tell(r.env.Clock.Now, wire.Message{Print: line})
	}
}
