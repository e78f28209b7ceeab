package admin

import (
	"fmt"
	"slices"
	"strings"

	"hindsight/config"
)

// RegisterRefusals gives the console of a player who has no server a stand-in for each of the admin's commands,
// which says whose command it is. Connected tells whether the player is on someone else's server.
func RegisterRefusals(console *config.Console, connected func() bool) {
	for _, command := range (commands{}).all() {
		command.Run, command.Complete = func(args []string) error { return refusal(command.Name, args, connected()) }, nil
		console.Register(command)
	}
}

func refusal(name string, args []string, connected bool) error {
	if !connected {
		return fmt.Errorf("%s is the host's command, and you have no server; startserver starts one", name)
	}
	var ways string
	if name == "map" || name == "kick" {
		ways = "; to ask the others: " + strings.Join(append([]string{"vote", name}, args...), " ")
	}
	for _, r := range refereeTable() {
		if r.name == name {
			ways = "; to ask the others: vote " + string(r.call)
		}
	}
	if slices.Contains(remoteCommands(), name) {
		ways += "; with the admin password: " + strings.Join(append([]string{"admin", name}, args...), " ")
	}
	return fmt.Errorf("%s is the host's command%s", name, ways)
}
