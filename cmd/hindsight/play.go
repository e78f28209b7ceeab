package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/netcode"
	"hindsight/render"
)

// aloneBots is how many bots a game with no command has.
const aloneBots = 4

func runAlone(ctx context.Context, o *options, std streams) error {
	o.listen = "127.0.0.1:0"
	if !o.flags.Changed("bots") {
		o.bots = aloneBots
	}
	return runHost(ctx, o, std)
}

func runHost(ctx context.Context, o *options, std streams) error {
	s, err := newShell(o, std.out, [2]string{"sv_cheats", "1"})
	if err != nil {
		return err
	}
	host, err := s.startServer(1)
	if err != nil {
		return err
	}
	return errors.Join(s.play(ctx, std, host.LocalAddr().String(), host), host.Close())
}

func runJoin(ctx context.Context, o *options, std streams) error {
	s, err := newShell(o, std.out)
	if err != nil {
		return err
	}
	return s.play(ctx, std, o.argument, nil)
}

// match joins a player to the console, the clock and the signals. It is a render.Game.
type match struct {
	*shell
	stopped <-chan struct{}
	typed   <-chan string
	player  *netcode.Player
	entered time.Time // zero until he is in the match
	level   *maps.Map // of the last frame
	shown   error     // the end of a connection that was printed
	err     error
}

// play runs a client until it quits. Host is nil on another's server.
func (s *shell) play(ctx context.Context, std streams, address string, host *netcode.Host) error {
	if err := s.checkReport(); err != nil {
		return err
	}
	po := netcode.PlayerOptions{
		Vars: &s.vars.Client, Console: s.console, Seed: s.seedOrRandom(),
		Autopilot: s.autopilot, Measure: s.report != "", Windowed: !s.headless,
	}
	if host != nil {
		po.Known = host.Map()
	}
	m := &match{shell: s, stopped: ctx.Done(), typed: readLines(std.in), player: netcode.NewPlayer(po)}
	if host != nil {
		host.Self = m.player.ID
	}
	s.console.Guard = func(c config.Cvar) error {
		if c.Server && host == nil {
			return fmt.Errorf("%s is for the host to set", c.Name)
		}
		if c.Cheat && !m.player.Cheats() {
			return fmt.Errorf("%s needs sv_cheats 1 on the server", c.Name)
		}
		return nil
	}
	// The window's commands exist without a window too, so that binds and scripts work alike.
	window := render.New(render.Options{Width: s.size.width, Height: s.size.height, Vars: &s.vars, Console: s.console})
	if err := m.player.Connect(address); err != nil {
		return err
	}
	defer m.player.Close()
	if s.headless {
		m.runHeadless()
	} else if err := window.Run(m); err != nil {
		return err
	}
	if m.entered.IsZero() {
		return errors.Join(m.err, s.console.Save())
	}
	return errors.Join(m.err, s.finish(m.player.Report()))
}

// Frame implements render.Game.
func (m *match) Frame(in frame.Input) (*frame.Frame, bool) {
	select {
	case line := <-m.typed:
		_ = m.console.Exec(line) // the console prints the error
	case <-m.stopped:
		m.quit = true
	default:
	}
	f := m.player.Frame(in)
	if f.Map != nil && f.Map != m.level {
		m.enter(f.Map)
	}
	m.level = f.Map
	if err := m.player.Err(); err != nil {
		m.lost(err)
	}
	timeUp := m.duration > 0 && !m.entered.IsZero() && time.Since(m.entered) >= m.duration
	return f, m.quit || timeUp
}

// enter marks the first frame on a map.
func (m *match) enter(level *maps.Map) {
	m.console.Printf(config.White, "playing on %s", level.Name)
	if m.entered.IsZero() {
		m.entered = time.Now()
		m.runLater()
	}
}

// lost handles the end of a connection. A player at the window can join again; a script wants to know.
func (m *match) lost(err error) {
	if m.headless || m.duration > 0 || m.entered.IsZero() {
		m.err, m.quit = err, true
	} else if !errors.Is(m.shown, err) {
		m.shown = err
		m.console.Print(config.Red, err.Error())
	}
}

// headlessFPS is the frame rate with no window and no com_maxfps.
const headlessFPS = 125

func (m *match) runHeadless() {
	for next := time.Now(); ; {
		if _, quit := m.Frame(frame.Input{}); quit {
			return
		}
		fps := m.vars.Client.MaxFPS
		if fps == 0 {
			fps = headlessFPS
		}
		if next = next.Add(time.Second / time.Duration(fps)); next.Before(time.Now()) {
			next = time.Now()
		}
		time.Sleep(time.Until(next))
	}
}
