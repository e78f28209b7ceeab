package netcode

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"time"

	"hindsight/config"
	"hindsight/netcode/internal/demo"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/spool"
)

// A recording is written beside the frames. These bound what a slow disk can cost.
const (
	recordingBacklog = 4 * limits.MapSize // bytes; a block may hold a whole map
	recordingWait    = 10 * time.Second   // for the disk, at the end
)

// recordingFile is a recording that is being written. The zero value is none.
type recordingFile struct {
	path     string
	out      *spool.Writer
	recorder *demo.Recorder
}

// createRecording waits for the disk. The recorder later calls failed, once, if the file cannot be written.
func createRecording(path string, failed func(line string)) (recordingFile, error) {
	file, err := demo.Create(path)
	if err != nil {
		return recordingFile{}, fmt.Errorf("cannot record: %w", err)
	}
	out := spool.NewFile(file, spool.Limits{Bytes: recordingBacklog, Wait: recordingWait})
	recorder := demo.NewRecorder(out)
	recorder.Failed = func(err error) { failed(fmt.Sprintf("the recording to %s has stopped: %v", path, err)) }
	return recordingFile{path: path, out: out, recorder: recorder}, nil
}

// busy returns an error if there is a recording that has not failed.
func (r recordingFile) busy() error {
	if r.out == nil || r.recorder.Stopped() {
		return nil
	}
	return fmt.Errorf("already recording to %s; stoprecord ends that", r.path)
}

// finish waits for the disk.
func (r recordingFile) finish() error {
	if r.out == nil {
		return nil
	}
	r.recorder.Failed = nil
	_ = r.recorder.Flush() // Close returns the same error
	if err := r.out.Close(); err != nil {
		return fmt.Errorf("the recording %s is incomplete: %w", r.path, err)
	}
	return nil
}

// Record starts to write every player's play to a file. What the file holds stays until there is play to record.
func (h *Host) Record(path string) error {
	r, err := createRecording(path, func(line string) {
		h.warn(line)
		h.log.Error(line)
	})
	if err != nil {
		return err
	}
	h.do(func(s *server.Server) {
		if err = h.recording.busy(); err == nil {
			s.Record(r.recorder)
			r, h.recording = h.recording, r
		}
	})
	if err != nil {
		return errors.Join(err, r.finish())
	}
	_ = r.finish() // the one before, whose failure has been reported
	return nil
}

// StopRecording ends the recording, if there is one.
func (h *Host) StopRecording() error {
	var r recordingFile
	h.do(func(s *server.Server) {
		s.Record(nil)
		r, h.recording = h.recording, recordingFile{}
	})
	return r.finish()
}

// Record starts to write what this connection gets, and the player's own commands,
// to a file. What the file holds stays until there is play to record.
func (p *Player) Record(path string) error {
	if p.socket == nil {
		return errOffline
	}
	if err := p.recording.busy(); err != nil {
		return err
	}
	r, err := createRecording(path, func(line string) { p.options.Console.Print(config.Red, line) })
	if err != nil {
		return err
	}
	_ = p.recording.finish() // the one before, whose failure has been reported
	p.recording = r
	p.client.Record(r.recorder)
	return nil
}

// StopRecording ends the recording, if there is one.
func (p *Player) StopRecording() error {
	if p.client != nil {
		p.client.Record(nil)
	}
	r := p.recording
	p.recording = recordingFile{}
	return r.finish()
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
