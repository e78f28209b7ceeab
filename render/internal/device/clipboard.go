//go:build !js

package device

import (
	"errors"
	"fmt"

	"github.com/atotto/clipboard"
)

var errNoHelper = errors.New("no clipboard program is installed; install xclip or xsel, or wl-clipboard on Wayland")

// Clipboard is the system's. On Linux and macOS each call runs a helper program, so it can take long.
type Clipboard struct{}

// Read implements input.Clipboard.
func (Clipboard) Read() (string, error) {
	if clipboard.Unsupported {
		return "", errNoHelper
	}
	text, err := clipboard.ReadAll()
	if err != nil {
		return "", fmt.Errorf("the clipboard has no text (%w)", err)
	}
	return text, nil
}

// Write implements input.Clipboard.
func (Clipboard) Write(text string) error {
	if clipboard.Unsupported {
		return errNoHelper
	}
	return clipboard.WriteAll(text)
}
