package device

import "errors"

var errNoClipboard = errors.New("the game has no clipboard in a browser")

// Clipboard refuses every call: the clipboard library does not build for a browser.
type Clipboard struct{}

// Read implements input.Clipboard.
func (Clipboard) Read() (string, error) { return "", errNoClipboard }

// Write implements input.Clipboard.
func (Clipboard) Write(string) error { return errNoClipboard }
