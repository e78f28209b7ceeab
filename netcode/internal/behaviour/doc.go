// Package behaviour holds the tests of the netcode as a whole: a real server and
// real clients on simulated links, in virtual time. Each technique is shown both
// to work, and to be missed when it is switched off.
package behaviour
