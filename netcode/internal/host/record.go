package host

import (
	"errors"

	"hindsight/netcode/internal/demofile"
	"hindsight/netcode/internal/server"
)

// Record starts to write every player's play to a demo. What the demo holds stays until there is play to record.
func (d *Driver) Record(name string) error {
	r, err := demofile.Create(d.demos, name, func(line string) {
		d.warn(line)
		d.Log.Error(line)
	})
	if err != nil {
		return err
	}
	d.Do(func(s *server.Server) {
		err = d.recording.Busy()
		if err == nil {
			s.Record(r.Recorder)
			r, d.recording = d.recording, r
		}
	})
	if err != nil {
		return errors.Join(err, r.Finish())
	}
	_ = r.Finish() // the one before, whose failure has been reported
	return nil
}

// StopRecording ends the recording, if there is one.
func (d *Driver) StopRecording() error {
	var r demofile.Recording
	d.Do(func(s *server.Server) {
		s.Record(nil)
		r, d.recording = d.recording, demofile.Recording{}
	})
	return r.Finish()
}
