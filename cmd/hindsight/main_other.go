//go:build !js

package main

import "os"

func main() {
	os.Exit(run(stopOnSignal(), os.Args[1:], streams{in: os.Stdin, out: os.Stdout, err: os.Stderr}))
}
