package config

import (
	"errors"
	"fmt"
	"strings"
)

// CheckServerArgs does for a server's command line what ReadServerFile does for its
// file. Each of commands is a cvar's or a command's name and then its words; those
// that set a server's cvar have been applied. A listen server has a player, who
// uses the player's cvars. A password that has no effect is an error, unless the
// server is locked anyway.
func (c *Console) CheckServerArgs(commands [][]string, listen bool) (warnings []string, err error) {
	var lostPassword error
	for _, words := range commands {
		name, _, _ := strings.Cut(words[0], "=")
		value := strings.Join(words[1:], " ")
		secret := holdsPassword(name, value) || len(words) == 1 && holdsPassword(name, name)
		var why string
		switch cv, known := c.cvars.find(name); {
		case c.runnable(strings.ToLower(words[0])):
		case known && name != words[0] && secret:
			why = fmt.Sprintf("+%s takes its value after a space, not after =", cv.Name)
		case !known && secret:
			why = unknownName("cvar", name, c.cvars.names()).Error()
		case !known: // the console reports it, once it has the server's commands
		case !cv.Server && (!listen || cv.Name == "password"):
			why = notForServers(cv)
		case cv.Name == "sv_password" && len(words) == 1:
			why = "+sv_password has no value; for one that starts with + or --, use --set sv_password=TEXT"
		case cv.Server && secret && len(words) > 1 && strings.TrimSpace(value) == "":
			return nil, fmt.Errorf(`%s is only blanks, which is no password; write "" to have none`, cv.Name)
		}
		if why == "" {
			continue
		}
		if secret && !strings.Contains(why, "sv_") {
			why += "; the server's password is sv_password"
		}
		if secret && lostPassword == nil {
			lostPassword = errors.New(why)
		}
		warnings = append(warnings, why)
	}
	if lostPassword != nil && c.vars.Server.Password == "" {
		return nil, lostPassword
	}
	return warnings, nil
}
