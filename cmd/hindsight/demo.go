package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"hindsight/config"
	"hindsight/netcode"
)

func runDemo(ctx context.Context, o *options, std streams) error {
	if o.verify {
		found, err := netcode.Verify(o.argument)
		if err == nil {
			fmt.Fprintln(std.out, found)
		}
		return err
	}
	s, err := newHostShell(o, std)
	if err != nil {
		return err
	}
	return (&match{shell: s}).play(ctx, std, &destination{recording: o.argument})
}

// startRecording acts on --record in the first frame that has a server. By then
// the window has opened, so a failure to start has left the file alone. A host
// waits until its own player is in the match, since the bots play even if that player is refused.
func (m *match) startRecording() {
	if m.record == "" || m.address == "" || m.host != nil && m.entered.IsZero() {
		return
	}
	if err := m.recorder().Record(m.record); err != nil {
		m.err, m.quit = err, true
	}
	m.record = ""
}

func (m *match) playRecording(args []string) error {
	if len(args) != 1 {
		return config.ErrUsage
	}
	if err := m.player.Play(m.findRecording(args[0])); err != nil {
		return err
	}
	m.closeServer()
	m.address, m.lookingUp = "", false
	m.lobby.Connected, m.lobby.Hosting, m.lobby.Problem = true, false, ""
	return nil
}

// recorder is a server or a client.
type recorder interface {
	Record(path string) error
	StopRecording() error
}

// recorder prefers the player's own server, which knows what everyone saw.
func (m *match) recorder() recorder {
	if m.host != nil {
		return m.host
	}
	return m.player
}

// recordingSuffix ends the name of a recording that was given none.
const recordingSuffix = ".hsdemo"

func (s *shell) registerRecording(of func() recorder, windowed bool) {
	record := func(args []string) error {
		if len(args) > 1 {
			return config.ErrUsage
		}
		path := append(args, time.Now().Format("hindsight-2006-01-02-150405"))[0]
		if filepath.Ext(path) == "" {
			path += recordingSuffix
		}
		if windowed {
			path = s.placeRecording(path, len(args) == 1)
		}
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%s exists already", path)
		}
		err := of().Record(path)
		if err == nil {
			s.console.Printf(config.White, "recording to %s", path)
		}
		return err
	}
	stop := func([]string) error { return of().StopRecording() }
	s.console.Register(config.Command{Name: "record", Usage: "[FILE]", Help: "Record the match into a new file.", Run: record})
	s.console.Register(config.Command{Name: "stoprecord", Help: "End the recording.", Run: stop})
}
