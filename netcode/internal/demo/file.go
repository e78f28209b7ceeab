package demo

import (
	"errors"
	"io/fs"
	"os"
)

// File is where a recording goes. An existing file is truncated only at the first
// write, so a match that never begins does not destroy an older recording.
type File struct {
	file             *os.File
	created, written bool
}

// Create makes sure that the path can be written.
func Create(path string) (*File, error) {
	_, err := os.Lstat(path)
	created := errors.Is(err, fs.ErrNotExist)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	return &File{file: file, created: created}, nil
}

func (f *File) Write(p []byte) (int, error) {
	if !f.written {
		f.written = true
		if info, err := f.file.Stat(); err == nil && info.Mode().IsRegular() {
			if err := f.file.Truncate(0); err != nil {
				return 0, err
			}
		}
	}
	return f.file.Write(p)
}

// Close removes a new file that was never written.
func (f *File) Close() error {
	err := f.file.Close()
	if f.created && !f.written {
		err = errors.Join(err, os.Remove(f.file.Name()))
	}
	return err
}
