package present

import (
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/netcode/internal/explain"
	"hindsight/netcode/internal/wire"
)

// Killcam replays the shot that last killed the local player, from three sides. The zero Killcam has none.
type Killcam struct {
	lastDeath *frame.Killcam
	shown     bool
}

// Receive keeps the server's record of a death, and tells whether it was well formed.
func (k *Killcam) Receive(death *wire.Killcam, m *maps.Map, roster *Roster) bool {
	if !explain.Valid(death, m) {
		return false
	}
	k.lastDeath = explain.Panes(death, m, roster.Name)
	return true
}

// Toggle shows or hides the killcam, and tells whether there is one.
func (k *Killcam) Toggle() bool {
	if k.lastDeath == nil {
		return false
	}
	k.shown = !k.shown
	return true
}

// Hide goes back to the live picture.
func (k *Killcam) Hide() { k.shown = false }

// Draw puts the killcam into the frame, if it is shown.
func (k *Killcam) Draw(f *frame.Frame) {
	f.CanExplain = k.lastDeath != nil
	if k.shown {
		f.Moment = k.lastDeath
	}
}
