// Package playercmd has the console commands that a player uses in a match, and those that steer a demo.
package playercmd

import (
	"errors"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/names"
)

// ErrOffline is the error of a command that needs a connection.
var ErrOffline = errors.New("not connected")

// Target is what the commands act on at present.
type Target struct {
	Client   *client.Client // nil unless connected
	Scores   []frame.Score  // of the client's last frame
	Map      string         // the name of that frame's map, if it has one
	Playback *demo.Player   // nil unless a demo is playing
}

// commands adds commands to a console, and finds their Target each time that one runs.
type commands struct {
	console *config.Console
	target  func() Target
}

// Register gives a console the commands.
func Register(console *config.Console, target func() Target) {
	c := commands{console, target}
	c.online(config.Command{Name: "say", Usage: "TEXT", Help: "Send a line of chat."}, say(false))
	c.online(config.Command{Name: "say_team", Usage: "TEXT", Help: "Send a line of chat to your team."}, say(true))
	c.online(config.Command{Name: "kill", Help: "Die, at the cost of a frag."}, kill)
	c.online(config.Command{
		Name: "team", Usage: "red|blue|free|spectator", Help: "Join a team, any place in the match, or the spectators.",
		Complete: teamNames,
	}, joinTeam)
	c.registerVotes()
	console.Register(config.Command{
		Name: "follow", Usage: "[PLAYER]", Help: "As a spectator, follow a player, or the next one.", Run: c.follow,
	})
	console.Register(config.Command{
		Name: "why", Usage: "[death|shot]", Run: c.why, Complete: func() []string { return []string{"death", "shot"} },
		Help: "Show a shot from three sides, or stop: the later of the one that killed you and your own last one, or a recording's last.",
	})
	c.registerDemoCommands()
}

// online adds a command that needs a connection.
func (c commands) online(command config.Command, run func(to *client.Client, args []string) error) {
	command.Run = func(args []string) error {
		to := c.target().Client
		if to == nil {
			return ErrOffline
		}
		return run(to, args)
	}
	c.console.Register(command)
}

func say(teamOnly bool) func(*client.Client, []string) error {
	return func(to *client.Client, args []string) error {
		if len(args) == 0 {
			return config.ErrUsage
		}
		to.Say(strings.Join(args, " "), teamOnly)
		return nil
	}
}

func kill(to *client.Client, _ []string) error {
	to.Kill()
	return nil
}

func (c commands) why(args []string) error {
	t := c.target()
	switch which := strings.ToLower(strings.Join(args, " ")); {
	case which == "death" && t.Client != nil:
		return t.Client.ExplainDeath()
	case which == "shot" && t.Client != nil:
		return t.Client.ExplainShot()
	case which != "" && which != "death" && which != "shot":
		return config.ErrUsage
	case t.Playback != nil && t.Playback.ToggleWhy(), t.Client != nil && t.Client.ToggleWhy():
		return nil
	}
	return client.ErrNoShot
}

func (c commands) follow(args []string) error {
	t, player := c.target(), strings.Join(args, " ")
	switch {
	case t.Playback != nil:
		return t.Playback.Follow(player)
	case t.Client == nil:
		return ErrOffline
	case player == "":
		return t.Client.Follow("")
	}
	var roster names.Roster
	for _, row := range t.Scores {
		roster[row.ID] = row.Name
	}
	id, err := roster.Find(player)
	if err != nil {
		return err
	}
	return t.Client.Follow(roster[id])
}

func teamNames() (names []string) {
	for team := range rules.Teams {
		names = append(names, team.String())
	}
	return names
}

func joinTeam(to *client.Client, args []string) error {
	word := strings.ToLower(strings.Join(args, " "))
	team := slices.IndexFunc(teamNames(), func(name string) bool { return word == name || word == name[:1] }) // as in Quake's "team s"
	if team < 0 {
		return config.ErrUsage
	}
	to.JoinTeam(rules.Team(team))
	return nil
}
