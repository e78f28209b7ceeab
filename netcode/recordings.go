package netcode

import (
	"bufio"
	"errors"
	"fmt"
	"os"

	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/server"
)

// recordingFile is a recording that is being written. The zero value is none.
type recordingFile struct {
	file     *os.File
	recorder *demo.Recorder
}

func (r *recordingFile) create(path string) (err error) {
	if r.file != nil {
		return fmt.Errorf("already recording to %s; stoprecord ends that", r.file.Name())
	}
	if r.file, err = os.Create(path); err != nil {
		return fmt.Errorf("cannot record: %w", err)
	}
	r.recorder = demo.NewRecorder(r.file)
	return nil
}

func (r *recordingFile) finish() error {
	if r.file == nil {
		return nil
	}
	err := errors.Join(r.recorder.Flush(), r.file.Close())
	if *r = (recordingFile{}); err != nil {
		return fmt.Errorf("the recording is incomplete: %w", err)
	}
	return nil
}

// Record starts to write every player's play to a file.
func (h *Host) Record(path string) (err error) {
	h.do(func(s *server.Server) {
		if err = h.recording.create(path); err == nil {
			s.Record(h.recording.recorder)
		}
	})
	return err
}

// StopRecording ends the recording, if there is one.
func (h *Host) StopRecording() (err error) {
	h.do(func(s *server.Server) {
		s.Record(nil)
		err = h.recording.finish()
	})
	return err
}

// Record starts to write what this connection gets, and the player's own commands, to a file.
func (p *Player) Record(path string) error {
	if p.socket == nil {
		return errOffline
	}
	err := p.recording.create(path)
	if err == nil {
		p.client.Record(p.recording.recorder)
	}
	return err
}

// StopRecording ends the recording, if there is one.
func (p *Player) StopRecording() error {
	if p.client != nil {
		p.client.Record(nil)
	}
	return p.recording.finish()
}

// Verify simulates a recording again, checks every verdict and the state hash,
// and says what it found. One that a crash cut short is checked up to the cut.
func Verify(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	checked, err := demo.Verify(bufio.NewReader(file))
	found := fmt.Sprintf("%s: %.1f s, %d steps and %d verdicts, all as recorded; state hash %016x", path, checked.Length.Seconds(), checked.Steps, checked.Verdicts, checked.Hash)
	if errors.Is(err, demo.ErrCut) && checked.Steps > 0 {
		return found + "\n" + err.Error() + " there", nil
	} else if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return found, nil
}
