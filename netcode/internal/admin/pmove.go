package admin

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"hindsight/config"
	"hindsight/game"
	"hindsight/physics"
)

// pmoveSet runs pmove_set. The player comes first, and a name may be several words, so the line is read from its end.
func (c commands) pmoveSet(args []string) error {
	last := len(args) - 1
	if last < 0 {
		return pmoveUsage()
	}
	if last >= 1 && strings.EqualFold(args[last], "reset") {
		return c.withSeat(args[:last], (*game.Seat).ResetParams)
	}
	// A line that ends in NAME VALUE sets that, even if some player is called by all of its words.
	name := lastParamName(args)
	if name != last-1 || name < 1 {
		missing := c.showParams(args)
		if missing == nil || last == 0 {
			return missing
		}
	}
	if name < 1 {
		name = misspeltName(args)
	}
	if name < 1 || name == last {
		return pmoveUsage()
	}
	return c.setParam(args[:name], args[name], args[name+1:])
}

func pmoveUsage() error {
	return fmt.Errorf("usage: pmove_set PLAYER [NAME VALUE | force X Y Z | torque X Y Z | reset], where NAME is one of: %s",
		strings.Join(game.ParamNames(), ", "))
}

// lastParamName returns the index of the last word that names a parameter, or -1.
func lastParamName(words []string) int {
	names := game.ParamNames()
	for i, word := range slices.Backward(words) {
		if slices.Contains(names, strings.ToLower(word)) {
			return i
		}
	}
	return -1
}

// misspeltName returns where the parameter's name should have been: before three numbers, or else before the last word.
func misspeltName(words []string) int {
	first := len(words) - len(physics.Vec{})
	if _, err := numbers(words[max(0, first):]); first >= 2 && err == nil {
		return first - 1
	}
	return len(words) - 2
}

func numbers(words []string) (values []float64, err error) {
	values = make([]float64, len(words))
	for i, word := range words {
		values[i], err = strconv.ParseFloat(word, 64)
		if err != nil {
			return nil, fmt.Errorf("%q is not a number", word)
		}
	}
	return values, nil
}

func (c commands) setParam(player []string, name string, words []string) error {
	values, err := numbers(words)
	if err != nil {
		return err
	}
	missing := c.withSeat(player, func(s *game.Seat) {
		switch len(values) {
		case 1:
			err = s.SetParam(name, values[0])
		case len(physics.Vec{}):
			err = s.SetVector(name, physics.Vec(values))
		default:
			err = fmt.Errorf("%d numbers follow %s: give one, or X Y Z for a lasting force or torque", len(values), name)
		}
	})
	return errors.Join(missing, err)
}

// showParams prints what is set for a player, and the accelerations that came of it and all else in the last step.
func (c commands) showParams(player []string) error {
	var own []string
	var accel, spinAccel physics.Vec
	err := c.withSeat(player, func(s *game.Seat) { own, accel, spinAccel = s.OwnParams(), s.Player.Accel, s.Player.SpinAccel })
	if err != nil {
		return err
	}
	if len(own) == 0 {
		own = []string{"nothing is set for that player"}
	}
	for _, line := range own {
		c.console.Print(config.White, line)
	}
	c.console.Printf(config.Grey, "in the last step: acceleration %.1f u/s^2, angular acceleration %.2f radians/s^2", accel, spinAccel)
	return nil
}
