package present

import (
	"slices"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/explain"
	"hindsight/netcode/internal/wire"
)

// Killcam shows a shot from three sides: the one that last killed the local player, which the server sends
// at once, or that player's own last shot, which it sends when asked. The zero Killcam has neither.
type Killcam struct {
	lastDeath *frame.Killcam
	shown     *frame.Killcam // nil while the live picture is
	asked     bool           // for the last shot, which has not come yet

	justKilled bool          // since lastDeath, the player has not been back in the match for long
	deadAt     time.Duration // the last frame in which the player was dead, or else when lastDeath came
	fired      bool          // since the player last spawned
	now        time.Duration
}

// offerTime is how long after a respawn the death is still offered.
const offerTime = 3 * time.Second

// Receive takes a killcam from the server, and tells whether it was well formed.
// Projectiles gives the nudge with which another player's projectile was drawn.
func (k *Killcam) Receive(m *wire.Killcam, world *maps.Map, roster *Roster, projectiles *Projectiles) bool {
	if !explain.Valid(m, world) {
		return false
	}
	panes := explain.Panes(m, world, roster.Name)
	if m.Own {
		if k.asked {
			k.shown, k.asked = panes, false
		}
		return true
	}
	if panes.Flight != nil {
		panes.Flight.Nudge, panes.Flight.Nudged = projectiles.Nudge(m.Weapon), true
	}
	if k.shown != nil && k.shown == k.lastDeath {
		k.shown = panes
	}
	k.lastDeath, k.justKilled, k.deadAt, k.fired = panes, true, k.now, false
	return true
}

// ShowDeath shows the last death, and tells whether there is one.
func (k *Killcam) ShowDeath() bool {
	if k.lastDeath != nil {
		k.shown, k.asked = k.lastDeath, false
	}
	return k.lastDeath != nil
}

// AwaitShot has the player's last shot shown when it comes.
func (k *Killcam) AwaitShot() { k.asked = true }

// ShotIsNewer tells whether the player has fired since the last death, and that death is no longer offered.
func (k *Killcam) ShotIsNewer() bool { return k.fired && !k.justKilled }

// Hide goes back to the live picture, and tells whether a killcam was shown.
func (k *Killcam) Hide() bool {
	was := k.shown != nil
	k.shown, k.asked = nil, false
	return was
}

// Draw puts the killcam into the frame, if it is shown. The frame must have its events.
func (k *Killcam) Draw(f *frame.Frame) {
	k.now = f.Time
	if f.Self.Dead && !f.Self.Spectating && k.justKilled {
		k.deadAt, k.fired = f.Time, false
	} else if slices.ContainsFunc(f.Events, func(e rules.Event) bool { return e.Kind == rules.EventFire && e.Command != 0 }) {
		k.fired = true
	}
	k.justKilled = k.justKilled && f.Time-k.deadAt < offerTime
	f.Moment, f.CanExplain, f.JustKilled = k.shown, k.lastDeath != nil, k.justKilled
}
