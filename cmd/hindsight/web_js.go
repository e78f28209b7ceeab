package main

import (
	"errors"
	"io"
	"os"

	"hindsight/netcode"
)

// A page cannot be a web server.

func (webOptions) check() error { return nil }

func (*shell) serveWeb(_ *netcode.Host, w webOptions) error {
	if w.listen == "" {
		return nil
	}
	return errors.New("a browser cannot let others join")
}

func (*shell) printCode(*os.File, io.Writer) {}
