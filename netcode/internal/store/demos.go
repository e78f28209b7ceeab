package store

import (
	"io"
	"os"

	"hindsight/netcode/internal/demo"
)

// Demos keeps each demo in the file whose path is its name.
type Demos struct{}

// Create makes sure that the file can be written. What it held stays until the first write.
func (Demos) Create(path string) (io.WriteCloser, error) {
	file, err := demo.Create(path)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Open opens the file for reading.
func (Demos) Open(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return file, nil
}
