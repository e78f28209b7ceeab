// Package lantest runs a test on a LAN of its own, in a Linux network namespace.
package lantest
