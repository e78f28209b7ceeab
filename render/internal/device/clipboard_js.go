package device

import (
	"errors"
	"syscall/js"
)

// Clipboard is the page's clipboard.js.
type Clipboard struct{}

func pageClipboard() js.Value { return js.Global().Get("hindsight").Get("clipboard") }

// Read implements input.Clipboard.
func (Clipboard) Read() (string, error) {
	text := pageClipboard().Call("read").String()
	if text == "" {
		return "", errors.New("the browser gave no text")
	}
	return text, nil
}

// Write implements input.Clipboard.
func (Clipboard) Write(text string) error {
	if !pageClipboard().Call("write", text).Bool() {
		return errors.New("the browser does not allow it")
	}
	return nil
}
