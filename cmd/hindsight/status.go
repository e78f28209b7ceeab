package main

import (
	"context"
	"fmt"
	"strings"

	"hindsight/netcode"
)

func runStatus(ctx context.Context, o *options, std streams) error {
	s, err := netcode.QueryStatus(ctx, o.argument)
	if err != nil {
		return err
	}
	if o.json {
		return writeJSON(std.out, s)
	}
	fmt.Fprintf(std.out, "name:    %s\nmap:     %s (%s)\nplayers: %d of %d, %d of them bots\nping:    %.0f ms\n",
		s.Name, s.Map, s.Mode, s.Players, s.MaxPlayers, s.Bots, s.PingMs)
	if len(s.Names) > 0 {
		fmt.Fprintf(std.out, "playing: %s\n", strings.Join(s.Names, ", "))
	}
	if s.Password {
		fmt.Fprintln(std.out, "It needs a password.")
	}
	return nil
}
