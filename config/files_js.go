package config

import (
	"fmt"
	"io"
	"io/fs"
	"strings"
	"syscall/js"
)

// In a browser a file is an entry of localStorage, under its path.

func openPlain(path string) (io.ReadCloser, error) {
	text, err := callStorage("getItem", js.ValueOf(path), js.Undefined())
	if err != nil || text.IsNull() { // a browser that keeps nothing says so when asked to
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return io.NopCloser(strings.NewReader(text.String())), nil
}

func replaceFile(path string, content func() ([]byte, error)) error {
	data, err := content()
	if err != nil {
		return err
	}
	return writeAndRename(path, data)
}

func writeAndRename(path string, data []byte) error {
	_, err := callStorage("setItem", js.ValueOf(path), js.ValueOf(string(data)))
	return err
}

// callStorage returns what the browser throws when its storage is full or forbidden.
func callStorage(method string, key, value js.Value) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser refuses to store it (%v)", thrown)
		}
	}()
	// Unlike Get, a call turns an exception into a panic.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return storage.Call(method, key, value), nil
}
