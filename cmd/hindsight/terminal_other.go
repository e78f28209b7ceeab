//go:build !unix

package main

// keepRunningInBackground has nothing to do where there is no job control.
func keepRunningInBackground() {}
