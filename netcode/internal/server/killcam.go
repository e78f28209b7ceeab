package server

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/explain"
	"hindsight/netcode/internal/wire"
)

// killcam is the observer that sends a killed player's client the shot that did it: as the
// shooter saw it, as the server had it, and as the victim saw it.
type killcam struct {
	NoObserver
	sim   *simulation
	shots [rules.MaxPlayers][keptShots]firedShot // by shooter, and then by number
}

// firedShot is a shot and the view that it was aimed in, kept in case it kills.
type firedShot struct {
	shot game.Shot
	view game.View
}

const (
	// keptShots covers every grenade in flight, and three seconds of plasma.
	keptShots = 32
	// killcamPlayers is how many players of each view fit in a message.
	killcamPlayers = 6
)

func (k *killcam) Ran(seat *game.Seat, c *game.Command, out *game.Outcome) {
	if out.Fired {
		k.shots[seat.ID][out.Shot.Number%keptShots] = firedShot{shot: out.Shot, view: c.ShotView()}
	}
}

// sceneOf returns where the server had everyone at a death: when the shot arrived, or when the projectile burst.
func (k *killcam) sceneOf(death *rules.Event) *game.Scene {
	for _, e := range k.sim.match.Events {
		if e.Kind == rules.EventExplosion && e.Player == death.Other && e.Shot == death.Shot {
			return k.sim.compensator.Timeline.SceneAt(e.Time)
		}
	}
	return &k.sim.compensator.Present
}

func (k *killcam) Died(death *rules.Event) {
	if death.Cause != rules.CauseWeapon || death.Other == rules.Nobody || death.Other == death.Player {
		return
	}
	shooter, victim := k.sim.players[death.Other], k.sim.players[death.Player]
	fired := &k.shots[death.Other][death.Shot%keptShots]
	if shooter == nil || victim.remote == nil || fired.shot.Number != death.Shot {
		return
	}
	past, last := k.sim.compensator, victim.remote.commands.Last()
	seen, felt := game.Scene{Map: k.sim.match.Map}, game.Scene{Map: k.sim.match.Map}
	past.History.Pose(&seen, fired.view)
	past.History.Pose(&felt, last.View)
	shot := explain.Shot{
		Shot: &fired.shot, Seen: &seen, Present: k.sceneOf(death), Felt: &felt, Victim: victim.ID, Hit: true,
		Body: explain.BodyOf(&victim.Seat.Player.State, last.Aim), Ping: shooter.roundTrip(),
	}
	victim.Conn.Tell(k.sim.clock.Now, wire.Message{Killcam: new(shot.Killcam(killcamPlayers))})
}
