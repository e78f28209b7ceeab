package server

import (
	"errors"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/explain"
	"hindsight/netcode/internal/server/lobby"
	"hindsight/netcode/internal/wire"
)

// lastShot is the newest shot of one client that has landed. Few are ever asked about, so
// its killcam is built only when it is, or before its scenes leave the history.
type lastShot struct {
	landedShot
	landedAt rules.Millis
	killcam  *wire.Killcam // nil until it is built
}

// land makes a shot its shooter's last, and returns it, unless nobody could ask about it.
func (k *killcam) land(fired *firedShot) *lastShot {
	p := k.sim.players[fired.shot.Shooter]
	if p == nil || p.remote == nil || !k.sim.allowsDebug() {
		return nil
	}
	p.remote.lastShot = &lastShot{landedShot: landedShot{firedShot: *fired}, landedAt: k.sim.snapshot.Time}
	return p.remote.lastShot
}

func (k *killcam) noteRays(fired *firedShot, out *game.Outcome) {
	last := k.land(fired)
	if last == nil {
		return
	}
	for _, id := range out.Hits[:out.Shot.Weapon.Spec().Rays] {
		if id != rules.Nobody {
			k.setVictim(&last.landedShot, id, true)
			return
		}
	}
	if fired.tested == fired.aimed && !out.Judged.Mixed && k.sim.players[fired.shot.Shooter].remote.fog == nil {
		k.setVictim(&last.landedShot, explain.Nearest(&fired.shot, out.Judged), false) // as is usual, that scene is posed already
		return
	}
	k.setVictim(&last.landedShot, k.aimedAt(fired), false)
}

// aimedAt returns whom a shot that missed was most likely meant for.
func (k *killcam) aimedAt(fired *firedShot) rules.PlayerID {
	if fired.seen != nil {
		return explain.Nearest(&fired.shot, fired.seen)
	}
	k.scratch.Map = k.sim.match.Map
	k.sim.compensator.History.Pose(&k.scratch, fired.aimed)
	return explain.Nearest(&fired.shot, &k.scratch)
}

// Happened follows projectiles. The pain that an explosion causes comes after it.
func (k *killcam) Happened(e *rules.Event) {
	switch {
	case e.Kind == rules.EventExplosion:
		fired := k.fired(e.Player, e.Shot)
		if fired == nil {
			return
		}
		fired.flying, fired.exploded = false, fired.burstAt(e)
		if last := k.land(fired); last != nil {
			last.burst = fired.exploded
			k.setVictim(&last.landedShot, k.aimedAt(fired), false)
		}
	case e.Kind == rules.EventPain && e.Cause == rules.CauseWeapon && e.Other != rules.Nobody && e.Other != e.Player:
		last := k.lastShotOf(e.Other)
		if last != nil && last.burst != nil && last.shot.Number == e.Shot && (!last.hit || last.burst.Struck == e.Player) {
			k.setVictim(&last.landedShot, e.Player, true)
		}
	}
}

func (k *killcam) lastShotOf(id rules.PlayerID) *lastShot {
	if p := k.sim.players[id]; p != nil && p.remote != nil {
		return p.remote.lastShot
	}
	return nil
}

// build leaves everyone but the shooter and the target out of the killcam. The shooter is alive, and must learn nothing of the others.
func (k *killcam) build(last *lastShot) *wire.Killcam {
	if last.killcam == nil {
		last.killcam = new(k.pose(&last.landedShot, k.sim.players[last.shot.Shooter].remote).OwnKillcam())
	}
	return last.killcam
}

// ExplainLastShot implements lobby.Game.
func (s *simulation) ExplainLastShot(slot *lobby.Slot) error {
	last := s.killcam.lastShotOf(slot.ID)
	switch {
	case !s.allowsDebug():
		return errors.New("explaining your own shots needs sv_allowDebug 1 on the server")
	case last == nil:
		return errors.New("none of your shots has landed yet")
	}
	slot.Conn.Tell(s.clock.Now, wire.Message{Killcam: s.killcam.build(last)})
	return nil
}
