package playercmd

import (
	"math"
	"strconv"
	"strings"
	"time"

	"hindsight/config"
	"hindsight/netcode/internal/demo"
)

func (c commands) registerDemoCommands() {
	// These are bound to keys, so outside playback they do nothing rather than complain.
	add := func(name, usage, help string, run func(p *demo.Player, word string) error) {
		c.console.Register(config.Command{Name: name, Usage: usage, Help: help, Run: func(args []string) error {
			p := c.target().Playback
			if p == nil {
				return nil
			}
			return run(p, strings.ToLower(strings.Join(args, " ")))
		}})
	}
	add("demo_pause", "", "Pause a recording, or play on.", func(p *demo.Player, _ string) error { p.TogglePause(); return nil })
	add("demo_step", "", "Pause a recording at its next server frame.", func(p *demo.Player, _ string) error { p.Step(); return nil })
	add("demo_seek", "[+|-]SECONDS", "Go to a time in a recording, or by that much from here.", seek)
	add("demo_speed", "FACTOR|faster|slower", "Set a recording's speed, from 1/16 to 16.", setSpeed)
	add("demo_shot", "next|previous", "Pause a recording at a shot, through its shooter's eyes.", seekShot)
}

func seekShot(p *demo.Player, word string) error {
	direction, known := map[string]int{"next": 1, "previous": -1}[word]
	if !known {
		return config.ErrUsage
	}
	p.SeekShot(direction)
	return nil
}

func number(word string) (float64, bool) {
	n, err := strconv.ParseFloat(word, 64)
	return n, err == nil && math.Abs(n) < 1e9
}

func seek(p *demo.Player, word string) error {
	seconds, ok := number(word)
	if !ok {
		return config.ErrUsage
	}
	to := time.Duration(seconds * float64(time.Second))
	if word[0] == '+' || word[0] == '-' {
		to += p.Status().At
	}
	p.Seek(to)
	return nil
}

func setSpeed(p *demo.Player, word string) error {
	speed, ok := number(word)
	if factor, named := map[string]float64{"faster": 2, "slower": 0.5}[word]; named {
		speed = factor * p.Status().Speed
	} else if !ok || speed <= 0 {
		return config.ErrUsage
	}
	p.SetSpeed(speed)
	return nil
}
