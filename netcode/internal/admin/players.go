package admin

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/server"
	"hindsight/physics"
)

// playerCommands are the admin's commands that act on one player.
func (c commands) playerCommands() []config.Command {
	return []config.Command{
		{
			Name: "kick", Usage: "PLAYER", Help: "Remove a player or a bot, by name or number.", Complete: c.names, Run: c.kick,
		},
		{
			Name: "noclip", Usage: "[PLAYER]", Help: "Fly through walls, or stop.", Complete: c.names,
			Run: func(args []string) error { return c.withSeat(args, (*game.Seat).ToggleNoclip) },
		},
		{
			Name: "god", Usage: "[PLAYER]", Help: "Take no damage, or take it again.", Complete: c.names, Run: c.god,
		},
		{
			Name: "give", Usage: "ITEM|all [PLAYER]", Help: "Give an item, or all but the quad and the feather.", Complete: itemNames, Run: c.give,
		},
		{
			Name: "pmove_set", Usage: "PLAYER [NAME VALUE | force X Y Z | torque X Y Z | reset]", Complete: c.names, Run: c.pmoveSet,
			Help: "Give one player a separate value of a parameter of movement, or a lasting force or torque, until the map changes. " +
				"0 0 0 takes a vector off. With only a player, show what is set.",
		},
		{Name: "teleport", Usage: "X Y Z YAW [PLAYER]", Help: "Move a player.", Run: c.teleport},
	}
}

func (c commands) kick(args []string) (err error) {
	if len(args) == 0 {
		return config.ErrUsage
	}
	c.host.Do(func(s *server.Server) {
		var id rules.PlayerID
		id, err = s.Lobby.Slots.Names().Find(strings.Join(args, " "))
		if err == nil {
			err = s.Lobby.Slots.CheckKick(id)
		}
		if err == nil {
			s.Lobby.Slots.Kick(id)
		}
	})
	return err
}

func (c commands) god(args []string) error {
	var on bool
	err := c.withSeat(args, func(s *game.Seat) {
		s.God = !s.God
		on = s.God
	})
	if err == nil {
		c.console.Printf(config.White, "god: %v", on) // outside the server's lock, since printing can block
	}
	return err
}

func (c commands) names() (names []string) {
	c.host.Do(func(s *server.Server) {
		for _, row := range s.Players() {
			names = append(names, row.Name)
		}
	})
	return names
}

// withSeat calls f with the player whom the words name, or with the admin's own.
func (c commands) withSeat(words []string, f func(*game.Seat)) (err error) {
	id := rules.Nobody
	if len(words) == 0 {
		id = c.self()
	}
	c.host.Do(func(s *server.Server) {
		if len(words) > 0 {
			id, err = s.Lobby.Slots.Names().Find(strings.Join(words, " "))
		}
		if seat := s.Seat(id); err == nil && seat == nil {
			err = errors.New("name a player who is in the match")
		} else if err == nil {
			f(seat)
		}
	})
	return err
}

func itemNames() (names []string) {
	for kind := range maps.ItemKinds {
		names = append(names, kind.String())
	}
	return append(names, "all")
}

func (c commands) give(args []string) error {
	if len(args) == 0 {
		return config.ErrUsage
	}
	which := slices.Index(itemNames(), strings.ToLower(args[0]))
	if which < 0 {
		return fmt.Errorf("unknown item %q; there are: %s", args[0], strings.Join(itemNames(), ", "))
	}
	return c.withSeat(args[1:], func(s *game.Seat) {
		for kind := range maps.ItemKinds {
			if all := which == int(maps.ItemKinds); int(kind) == which || all && kind != maps.Quad && kind != maps.Feather {
				s.Give(kind)
			}
		}
	})
}

func (c commands) teleport(args []string) error {
	n, err := coordinates(args, 4)
	if err != nil {
		return err
	}
	return c.withSeat(args[len(n):], func(s *game.Seat) { s.Teleport(physics.Vec(n[:3]), physics.AngleOf(n[3])) })
}

// coordinates reads the first count words as numbers within a map's reach.
func coordinates(words []string, count int) ([]float64, error) {
	const reach = 16000
	if len(words) < count {
		return nil, config.ErrUsage
	}
	n := make([]float64, count)
	for i := range n {
		var err error
		n[i], err = strconv.ParseFloat(words[i], 64)
		if err != nil || !(math.Abs(n[i]) <= reach) {
			return nil, fmt.Errorf("%q is not a number from -%d to %d", words[i], reach, reach)
		}
	}
	return n, nil
}
