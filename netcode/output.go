package netcode

import (
	"io"

	"hindsight/netcode/internal/demo"
)

// CreateOutput opens a file for a recording or a report. What the file held stays
// until the first write, so a run that fails to begin loses nothing.
func CreateOutput(path string) (io.WriteCloser, error) {
	file, err := demo.Create(path)
	if err != nil {
		return nil, err
	}
	return file, nil
}
