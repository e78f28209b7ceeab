//go:build !linux && !windows

package rawmouse

import "errors"

func open() (source, error) { return nil, errors.New("only the Linux and Windows programs have it") }
