//go:build !linux

package sound

// hushDriver has nothing to do where the drivers do not print.
func hushDriver() {}
