package netcode

import (
	"errors"
	"fmt"
	"strings"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/netcode/internal/names"
	"hindsight/netcode/internal/server"
)

// Register gives a console the commands of the server's admin.
func (h *Host) Register(console *config.Console) {
	h.registerBotCommands(console)
	h.registerBanCommands(console)
	console.Register(config.Command{
		Name: "map", Usage: "NAME_OR_FILE", Help: "Start a new match on a map. The players stay connected.",
		Run: h.changeMap, Complete: maps.Builtin,
	})
	console.Register(config.Command{
		Name: "map_reload", Help: "Read this map's file again, and start a new match on it. If it is broken, the match goes on.",
		Run: h.reloadMap,
	})
	console.Register(config.Command{
		Name: "map_restart", Help: "Start the match again on this map.",
		Run: func([]string) error { h.do((*server.Server).Restart); return nil },
	})
	console.Register(config.Command{
		Name: "nextmap", Help: "Go on to the next map of sv_mapRotation.",
		Run: h.nextMap,
	})
	console.Register(config.Command{
		Name: "block", Usage: "X Y Z X Y Z|clear", Run: h.block,
		Help: "Put a solid, invisible box between two corners, or remove all. cg_drawBBox shows them.",
	})
	h.registerPlayerCommands(console)
	console.Register(config.Command{
		Name: "status", Help: "List the players.",
		Run: func([]string) error { h.printStatus(console); return nil },
	})
	console.Register(config.Command{
		Name: "say", Usage: "TEXT", Help: "Send a line of chat.",
		Run: func(args []string) error {
			h.do(func(s *server.Server) { s.Say(names.Server, strings.Join(args, " ")) })
			return nil
		},
	})
}

func (h *Host) changeMap(args []string) error {
	if len(args) != 1 {
		return config.ErrUsage
	}
	var m *maps.Map
	var err error
	loaded := make(chan struct{})
	go func() {
		defer close(loaded)
		m, err = maps.Load(args[0])
	}()
	if stopped := h.await(loaded); stopped != nil {
		return stopped
	}
	if err == nil {
		h.do(func(s *server.Server) { s.ChangeMap(m) })
	}
	return err
}

func (h *Host) nextMap([]string) error {
	var loaded <-chan struct{}
	h.do(func(s *server.Server) { loaded = s.NextMatch() })
	if err := h.await(loaded); err != nil {
		return err
	}
	h.do((*server.Server).TendMaps)
	return nil
}

// await holds up the console until a map has loaded, so that a script's next command finds it. The match goes on.
func (h *Host) await(loaded <-chan struct{}) error {
	select {
	case <-loaded:
		return nil
	case <-h.done:
		return errors.New("the server stopped before the map had loaded")
	}
}

func (h *Host) reloadMap([]string) error {
	m := h.Map()
	if m.Path == "" {
		return fmt.Errorf("%s is built in, so it has no file to read again", m.Name)
	}
	return h.changeMap([]string{m.Path})
}

func (h *Host) block(args []string) error {
	if len(args) == 1 && strings.EqualFold(args[0], "clear") {
		h.do((*server.Server).ClearBlocks)
		return nil
	}
	n, err := coordinates(args, 6)
	if err != nil {
		return err
	}
	var b game.Block
	for i := range b.Min {
		b.Min[i], b.Max[i] = int16(min(n[i], n[i+3])), int16(max(n[i], n[i+3]))
	}
	h.do(func(s *server.Server) { err = s.AddBlock(b) })
	return err
}

func (h *Host) printStatus(console *config.Console) {
	var rows []frame.Score
	var malformed int
	h.do(func(s *server.Server) { rows, malformed = s.Players(), s.Malformed })
	console.Printf(config.White, "map %s, %d players, %d malformed packets dropped", h.Map().Name, len(rows), malformed)
	console.Print(config.Grey, "id frags  ping loss name")
	for _, row := range rows {
		if row.Bot {
			console.Printf(config.White, "%2d %5d   bot      %s", row.ID, row.Frags, row.Name)
		} else {
			console.Printf(config.White, "%2d %5d %5d %3d%% %s", row.ID, row.Frags, row.Ping, row.LossPercent, row.Name)
		}
	}
}
