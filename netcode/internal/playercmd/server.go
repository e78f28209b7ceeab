package playercmd

import (
	"cmp"
	"slices"
	"strconv"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/netcode/internal/client"
	"hindsight/netcode/internal/listing"
	"hindsight/netcode/internal/wire"
)

// RegisterGuest gives a console a guest's status and serverinfo. The host has commands of its own by those names.
func RegisterGuest(console *config.Console, target func() Target) {
	c := commands{console, target}
	c.online(config.Command{Name: "status", Help: "List the players."}, c.status)
	c.online(config.Command{Name: "serverinfo", Help: "List the server's settings."}, c.serverInfo)
}

func (c commands) status(to *client.Client, _ []string) error {
	mapName, info := to.Server()
	rows := slices.SortedFunc(slices.Values(c.target().Scores), func(a, b frame.Score) int { return cmp.Compare(a.ID, b.ID) })
	c.console.Printf(config.White, "map %s, %d players", cmp.Or(mapName, "not loaded yet"), len(rows))
	listing.Players(c.console, rows, !info.PacketPing)
	return nil
}

func (c commands) serverInfo(to *client.Client, _ []string) error {
	if to.Ask(wire.AskServerInfo) {
		return nil
	}
	mapName, info := to.Server()
	for _, line := range [...][2]string{{"map", mapName}, {"sv_hostname", info.Hostname}, {"sv_cheats", strconv.FormatBool(info.Cheats)}} {
		c.console.Print(config.White, listing.Line(line[0], line[1]))
	}
	c.console.Print(config.Grey, "this server tells no more")
	return nil
}
