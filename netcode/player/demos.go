package player

import (
	"fmt"
	"io"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/demofile"
	"hindsight/netcode/internal/playercmd"
)

// Record starts to write what this connection receives, and the player's own commands,
// to a demo. What the file holds stays until there is play to record.
func (p *Player) Record(path string) error {
	if p.conn == nil {
		return playercmd.ErrOffline
	}
	if err := p.recording.Busy(); err != nil {
		return err
	}
	r, err := demofile.Create(p.options.storage().Demos, path, func(line string) { p.options.Console.Print(config.Red, line) })
	if err != nil {
		return err
	}
	_ = p.recording.Finish() // the one before, whose failure has been reported
	p.recording = r
	p.client.Record(r.Recorder)
	return nil
}

// StopRecording ends the recording, if there is one.
func (p *Player) StopRecording() error {
	if p.client != nil {
		p.client.Record(nil)
	}
	r := p.recording
	p.recording = demofile.Recording{}
	return r.Finish()
}

// Play leaves the server, if any, and plays a demo until Close or Connect.
func (p *Player) Play(path string) error {
	file, err := p.options.storage().Demos.Open(path)
	if err != nil {
		return err
	}
	opened, err := demo.Open(file)
	if err != nil {
		_ = file.Close() // it was only read
		return fmt.Errorf("%s: %w", path, err)
	}
	p.Close()
	p.address, p.playback = "", playback{Player: demo.NewPlayer(time.Since(p.start), opened), file: file, path: path}
	return nil
}

// playback is the demo that is playing. The zero value is none.
type playback struct {
	*demo.Player
	file     io.Closer
	path     string
	reported string // the last fault
}

// frame reports a fault once it has been found, since the rest of a long demo is read while its start plays.
func (p *playback) frame(now time.Duration, in frame.Input, console *config.Console) *frame.Frame {
	f := p.Frame(now, in)
	if status := f.Playback; status.Fault != p.reported {
		p.reported = status.Fault
		console.Printf(config.Yellow, "%s: %s; playing the first %.1f s", p.path, status.Fault, status.Length.Seconds())
	}
	return f
}

func (p *playback) stop() {
	if p.Player != nil {
		p.Close()
		_ = p.file.Close() // it was only read
	}
	*p = playback{}
}
