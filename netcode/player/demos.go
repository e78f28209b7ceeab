package player

import (
	"bufio"
	"fmt"
	"time"

	"hindsight/config"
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
	defer file.Close()
	loaded, err := demo.Load(bufio.NewReader(file))
	if loaded == nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	p.Close()
	p.address, p.playback = "", demo.NewPlayer(time.Since(p.start), loaded)
	if err != nil {
		p.options.Console.Printf(config.Yellow, "%s: %v; playing the first %.1f s", path, err, p.playback.Status().Length.Seconds())
	}
	return nil
}
