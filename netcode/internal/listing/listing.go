// Package listing writes the text of the commands status and serverinfo, which the host and the guests both have.
package listing

import (
	"fmt"
	"reflect"

	"hindsight/config"
	"hindsight/game/frame"
)

// Players prints a table of players. TruePing is the server's g_truePing.
func Players(console *config.Console, rows []frame.Score, truePing bool) {
	console.Print(config.Grey, "id frags  ping loss name")
	for _, row := range rows {
		if row.Bot {
			console.Printf(config.White, "%2d %5d   bot      %s", row.ID, row.Frags, row.Name)
		} else {
			console.Printf(config.White, "%2d %5d %5d %3d%% %s", row.ID, row.Frags, row.Ping, row.LossPercent, row.Name)
		}
	}
	if truePing {
		console.Print(config.Grey, "these are true pings: ping + view delay + command wait (g_truePing 1)")
	}
}

// ServerInfo returns a line for the map, and one for each of the server's cvars that anyone may know.
// It leaves out all text but the server's name, since the rest holds passwords and the host's own paths.
func ServerInfo(mapName string, server *config.Server) []string {
	lines := []string{Line("map", mapName), Line("sv_hostname", server.Hostname)}
	vars := config.Vars{Server: *server}
	for field := range reflect.TypeFor[config.Server]().Fields() {
		name := field.Tag.Get("cvar")
		if value, err := vars.Get(name); err == nil && field.Type.Kind() != reflect.String {
			lines = append(lines, Line(name, value))
		}
	}
	return lines
}

// Line returns one line of serverinfo.
func Line(name, value string) string { return fmt.Sprintf("%-28s %s", name, value) }
