package sound

import (
	"time"

	clips "hindsight/assets/sound"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

const (
	// beamHold bridges the gap between two of the lightning gun's shots, and one that is late.
	beamHold = 140 * time.Millisecond
	cryGap   = 350 * time.Millisecond
)

func (d *director) events() {
	self, dealt := d.frame.Self.ID, 0
	for i := range d.frame.Events {
		e := &d.frame.Events[i]
		d.event(e)
		switch mine := e.Other == self && e.Player != self; {
		case mine && e.Kind == rules.EventPain:
			dealt += max(1, e.Amount)
		case mine && e.Kind == rules.EventDeath:
			d.signal(clips.Frag, 1)
		}
	}
	if dealt > 0 {
		d.beep(dealt)
	}
}

func (d *director) event(e *rules.Event) {
	here := d.from(e.Player, e.Pos)
	switch e.Kind {
	case rules.EventFire:
		d.fire(e, here)
	case rules.EventTrail:
		d.strike(e)
	case rules.EventExplosion:
		if e.Weapon == rules.Plasma {
			d.vary(clips.PlasmaBurst, at(e.Pos), 1)
		} else {
			d.vary(clips.Explosion, at(e.Pos), 1.2)
		}
	case rules.EventBounce:
		d.vary(clips.Bounce, at(e.Pos), 1)
	case rules.EventJump:
		d.vary(clips.Jump, here, 1)
	case rules.EventLand:
		d.vary(clips.Land, here, min(1.4, max(0.5, float64(e.Amount)/500)))
	case rules.EventFootstep:
		d.vary(clips.Step, here, 1)
	case rules.EventPain:
		if t := d.traceOf(e.Player); d.frame.Time >= t.quietUntil {
			t.quietUntil = d.frame.Time + cryGap
			d.vary(clips.Pain, here, min(1.2, 0.7+float64(e.Amount)/150))
		}
	case rules.EventDeath:
		d.vary(clips.Death, here, 1)
	case rules.EventGib:
		d.vary(clips.Gib, here, 1)
	case rules.EventSpawn:
		d.play(clips.Spawn, here, 1, 1)
	case rules.EventPickup:
		d.pickup(e.Item, here)
	case rules.EventPad:
		d.play(clips.Pad, here, 1, 1)
	case rules.EventTeleport:
		d.play(clips.Teleport, here, 1, 1)
		d.play(clips.Teleport, d.from(e.Player, e.End), 1, 1)
	case rules.EventSplash:
		d.vary(clips.Splash, here, 1)
	case rules.EventSurface:
		d.vary(clips.Surface, here, 1)
	case rules.EventFlagTaken, rules.EventFlagDropped, rules.EventFlagReturned, rules.EventCapture:
		d.flag(e)
	case rules.EventSwitch:
		d.play(clips.Switch, here, 1, 1)
	case rules.EventEmpty:
		d.play(clips.Empty, here, 1, 1)
	}
}

func (d *director) fire(e *rules.Event, here place) {
	if e.Weapon >= rules.WeaponCount {
		return
	}
	if e.Weapon == rules.Lightning {
		t := d.traceOf(e.Player)
		lit := d.frame.Time < t.beamUntil
		t.beamUntil, t.beamFrom = d.frame.Time+beamHold, e.Pos
		if lit { // the beam's loop has taken over, and only the quad pulses on
			if e.Shot%4 == 0 {
				d.quadShot(e.Player, here)
			}
			return
		}
	}
	d.vary([...]clips.ID{
		rules.Gauntlet: clips.Gauntlet, rules.Machinegun: clips.Machinegun, rules.Shotgun: clips.Shotgun,
		rules.Grenade: clips.Grenade, rules.Rocket: clips.Rocket, rules.Lightning: clips.Lightning,
		rules.Rail: clips.Rail, rules.Plasma: clips.Plasma,
	}[e.Weapon], here, 1)
	d.quadShot(e.Player, here)
}

func (d *director) quadShot(id rules.PlayerID, here place) {
	if p := d.drawn(id); p != nil && p.Quad || id == d.frame.Self.ID && d.frame.Self.Quad > 0 {
		d.play(clips.QuadShot, here, 1, 1)
	}
}

// strike sounds the end of a ray. One that ends in the air is silent.
func (d *director) strike(e *rules.Event) {
	switch {
	case e.Other != rules.Nobody:
		d.vary(clips.Thud, at(e.End), 1)
	case e.Normal == physics.Vec{}:
	case e.Weapon == rules.Lightning:
		d.vary(clips.Sizzle, at(e.End), 0.7)
	case e.Weapon == rules.Rail:
		d.play(clips.PlasmaBurst, at(e.End), 1.5, 0.7)
	default:
		d.vary(clips.Ricochet, at(e.End), 1)
	}
}

// pickup plays the tune of the item's family, lower for a bigger item.
func (d *director) pickup(kind maps.ItemKind, here place) {
	id, pitch := clips.Ammo, 1.0
	switch kind {
	case maps.SmallHealth:
		id, pitch = clips.Health, 1.335
	case maps.Health:
		id = clips.Health
	case maps.LargeHealth:
		id, pitch = clips.Health, 0.75
	case maps.MegaHealth:
		id = clips.MegaHealth
	case maps.Shard:
		id = clips.Shard
	case maps.YellowArmour:
		id = clips.Armour
	case maps.RedArmour:
		id, pitch = clips.Armour, 0.75
	case maps.Quad: // everyone should know
		id, here = clips.Quad, place{kind: onBody}
	case maps.Feather:
		id = clips.Feather
	default:
		if kind >= maps.Machinegun && kind <= maps.PlasmaGun {
			id = clips.Weapon
		}
	}
	d.play(id, here, 1, pitch)
}
