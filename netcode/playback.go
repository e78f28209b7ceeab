package netcode

import (
	"bufio"
	"errors"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"time"

	"hindsight/config"
	"hindsight/netcode/internal/demo"
)

// Play leaves the server, if any, and plays a recording until Close or Connect.
func (p *Player) Play(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	reel, err := demo.Load(bufio.NewReader(file))
	if reel == nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	p.Close()
	if p.playback = demo.NewPlayer(time.Since(p.start), reel); err != nil {
		p.options.Console.Printf(config.Yellow, "%s: %v; playing the first %.1f s", path, err, p.playback.Status().Length.Seconds())
	}
	return nil
}

func (p *Player) registerPlaybackCommands(console *config.Console) {
	// These are bound to keys, so outside playback they do nothing rather than complain.
	add := func(name, usage, help string, run func(word string) error) {
		console.Register(config.Command{Name: name, Usage: usage, Help: help, Run: func(args []string) error {
			if p.playback == nil {
				return nil
			}
			return run(strings.ToLower(strings.Join(args, " ")))
		}})
	}
	add("demo_pause", "", "Pause a recording, or play on.", func(string) error { p.playback.TogglePause(); return nil })
	add("demo_step", "", "Pause a recording at its next server frame.", func(string) error { p.playback.Step(); return nil })
	add("demo_seek", "[+|-]SECONDS", "Go to a time in a recording, or by that much from here.", p.seek)
	add("demo_speed", "FACTOR|faster|slower", "Set a recording's speed, from 1/16 to 16.", p.setSpeed)
	add("demo_shot", "next|previous", "Pause a recording at a shot, through its shooter's eyes.", func(word string) error {
		way, known := map[string]int{"next": 1, "previous": -1}[word]
		if !known {
			return config.ErrUsage
		}
		p.playback.SeekShot(way)
		return nil
	})
	console.Register(config.Command{
		Name: "why", Help: "Show the shot that killed you, or a recording's last shot, from three sides; or stop.",
		Run: func([]string) error {
			if p.playback != nil && p.playback.ToggleWhy() || p.socket != nil && p.client.ToggleWhy() {
				return nil
			}
			return errors.New("there is no shot to explain yet")
		},
	})
}

func number(word string) (float64, bool) {
	n, err := strconv.ParseFloat(word, 64)
	return n, err == nil && math.Abs(n) < 1e9
}

func (p *Player) seek(word string) error {
	seconds, ok := number(word)
	if !ok {
		return config.ErrUsage
	}
	to := time.Duration(seconds * float64(time.Second))
	if word[0] == '+' || word[0] == '-' {
		to += p.playback.Status().At
	}
	p.playback.Seek(to)
	return nil
}

func (p *Player) setSpeed(word string) error {
	speed, ok := number(word)
	if factor, named := map[string]float64{"faster": 2, "slower": 0.5}[word]; named {
		speed = factor * p.playback.Status().Speed
	} else if !ok || speed <= 0 {
		return config.ErrUsage
	}
	p.playback.SetSpeed(speed)
	return nil
}
