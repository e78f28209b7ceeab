package frame

import "time"

// Playback is how a demo is being played.
type Playback struct {
	At, Length time.Duration
	Speed      float64
	Paused     bool
	// Shots has the times of the shots that can be explained, in order.
	Shots []time.Duration

	// A long demo is indexed while it plays. Indexed is how far that has got, and Shots grows with it.
	// Seeking tells that the picture waits for the index to reach At.
	Indexed time.Duration
	Seeking bool
	// Estimated tells that the demo lacks the followed player's health and armour, so they are worked out from hits and pickups.
	Estimated bool
	// Fault, if set, says why the demo cannot be played to its end.
	Fault string
}

// Recording is a demo in a list.
type Recording struct {
	Path    string
	Written time.Time
	// Read tells that the fields below are known.
	Read bool
	// Map is the first one, and Maps counts them.
	Map    string
	Maps   int
	Length time.Duration
	// Fault, if set, says why the file cannot be played past Length.
	Fault string
}
