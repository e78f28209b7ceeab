//go:build !linux || !amd64

package render

func preferDesktopGL() {}
