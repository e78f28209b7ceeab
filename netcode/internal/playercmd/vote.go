package playercmd

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hindsight/config"
	"hindsight/netcode/internal/client"
	"hindsight/netcode/internal/wire"
)

// registerVotes adds the commands with which the players run a match.
func (c commands) registerVotes() {
	c.online(config.Command{
		Name: "vote", Usage: "map NAME | mode NAME | kick PLAYER | restart | shuffle | even | pause | resume | start | next NUMBER | yes | no",
		Help: "Call a vote, choose the next map at the end of a match, or answer the vote that is open.",
		Complete: func() []string {
			return strings.Fields("even kick map mode next no pause restart resume shuffle start yes")
		},
	}, vote)
	c.online(config.Command{
		Name: "callvote", Usage: quakeVotes, Help: "Call a vote, in Quake's words.",
		Complete: func() []string { return strings.Fields("clientkick g_gametype kick map map_restart shuffle") },
	}, c.callVote)
	c.online(config.Command{Name: "ready", Help: "Say that you are ready for the match to start."},
		func(to *client.Client, _ []string) error { return to.Ready(true) })
	c.online(config.Command{Name: "notready", Help: "Take back your ready."},
		func(to *client.Client, _ []string) error { return to.Ready(false) })
	c.online(config.Command{Name: "readyup", Help: "Say that you are ready, or take that back."},
		func(to *client.Client, _ []string) error { return to.ToggleReady() })
}

func vote(to *client.Client, args []string) error {
	what, about, _ := strings.Cut(strings.Join(args, " "), " ")
	what = strings.ToLower(what)
	number, _ := strconv.Atoi(about) // 0 if it is none
	switch {
	case what == "map" && about != "":
		return to.Vote(wire.Vote{Map: about})
	case what == "kick" && about != "":
		return to.Vote(wire.Vote{Kick: about})
	case what == "mode" && about != "":
		return to.Vote(wire.Vote{Mode: about})
	case what == "next" && number > 0:
		return to.Vote(wire.Vote{Next: number})
	case wire.Call(what).About() != "" && about == "":
		return to.Vote(wire.Vote{Call: wire.Call(what)})
	case what == "yes" || what == "y" || what == "1":
		return to.Vote(wire.Vote{Yes: true})
	case what == "no" || what == "n" || what == "0":
		return to.Vote(wire.Vote{})
	}
	return config.ErrUsage
}

const quakeVotes = "map NAME | kick PLAYER | clientkick NUMBER | map_restart | g_gametype NAME | shuffle"

func (c commands) callVote(to *client.Client, args []string) error {
	what, about, _ := strings.Cut(strings.Join(args, " "), " ")
	switch what = strings.ToLower(what); what {
	case "map", "kick", "shuffle":
		return vote(to, args)
	case "g_gametype":
		return vote(to, []string{"mode", about})
	case "clientkick":
		return vote(to, []string{"kick", "#" + about})
	case "map_restart":
		if to.HasAgenda() {
			return to.Vote(wire.Vote{Call: wire.CallRestart})
		} else if name := c.target().Map; name != "" {
			return to.Vote(wire.Vote{Map: name})
		}
		return errors.New("there is no map yet")
	case "":
		return config.ErrUsage
	}
	return fmt.Errorf("there is no vote on %.40q; there are: %s", what, strings.ReplaceAll(quakeVotes, " |", ","))
}
