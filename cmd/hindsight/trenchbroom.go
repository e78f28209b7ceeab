package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"hindsight/maps"
)

func runTrenchBroom(_ context.Context, o *options, std streams) error {
	dir, err := filepath.Abs(o.argument)
	if err != nil {
		return err
	}
	written := 0
	for _, file := range maps.TrenchBroomFiles() {
		path := filepath.Join(dir, filepath.FromSlash(file.Path))
		if err := writeNew(path, file.Data); err == nil {
			written++
		} else if !errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("cannot write the editor's files: %w", err)
		} else if old, _ := os.ReadFile(path); !bytes.Equal(old, file.Data) {
			fmt.Fprintf(std.out, "kept your %s; delete it to get a fresh one\n", path)
		}
	}
	_, err = fmt.Fprintf(std.out, `wrote %d files in %s
TrenchBroom finds them if that is the folder games/Hindsight among its settings.
In its preferences, make it Hindsight's game path too. Then open yard.map there.
`, written, dir)
	return err
}

// writeNew never replaces a file, and leaves no half of one.
func writeNew(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err := errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
