//go:build !js

package config

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Another copy of the game holds the lock only while it writes a small file.
const (
	lockWait  = 2 * time.Second
	lockRetry = 5 * time.Millisecond
)

// openPlain refuses a pipe, which would block the game.
func openPlain(path string) (io.ReadCloser, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file", path)
	}
	return os.Open(path)
}

// replaceFile swaps in what content returns, whole or not at all. No other
// copy of the game writes the file between that call and the swap.
func replaceFile(path string, content func() ([]byte, error)) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(path + ".lock")
	// Other errors mean a file system without locks, where saving is still better than not.
	if _, err := lock.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("another program holds %s", lock.Path())
	}
	defer lock.Close()

	data, err := content()
	if err != nil {
		return err
	}
	// People link their settings into a folder of dotfiles; the link must stay one.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return writeAndRename(path, data)
}

func writeAndRename(path string, data []byte) error {
	temp, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	if old, err := os.Stat(path); err == nil {
		_ = temp.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), path)
}
