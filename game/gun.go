package game

import (
	"hindsight/game/rules"
	"hindsight/physics"
)

// Gun is a player's weapons, ammunition and weapon timer.
type Gun struct {
	Weapon, Next rules.Weapon
	Phase        GunPhase
	Wait         int16 // ms until the phase ends
	Owned        rules.WeaponSet
	Ammo         [rules.WeaponCount]int16
	// Shots counts the player's shots, and wraps. With Seed, which the server picks, it sets the spread. So both ends
	// agree on the spread, and the client cannot choose it.
	Shots uint16
	Seed  uint32
}

// GunPhase says what a gun is waiting for.
type GunPhase uint8

// The phases of a gun.
const (
	GunReady GunPhase = iota
	GunLowering
	GunRaising
	GunPhases
)

// Times in ms.
const (
	lowerTime = 200
	raiseTime = 250
	emptyTime = 500
)

// Usable tells whether the player has w and ammunition for it.
func (g *Gun) Usable(w rules.Weapon) bool { return g.Owned.Has(w) && g.Ammo[w] != 0 }

// ready tells whether the gun would fire now.
func (g *Gun) ready() bool { return g.Wait <= 0 && g.Weapon == g.Next && g.Ammo[g.Weapon] != 0 }

func (p *Player) useGun(c *Command, msec rules.Millis, scene *Scene, out *Outcome) {
	g := &p.Gun
	if c.Selects && g.Usable(c.Select) {
		g.Next = c.Select
	}
	if g.Wait > 0 {
		g.Wait -= int16(msec)
	}
	if g.Wait > 0 {
		return
	}
	if g.change() {
		if g.Phase == GunRaising {
			out.emit(rules.Event{Kind: rules.EventSwitch, Weapon: g.Weapon, Pos: p.Pos})
		}
		return
	}
	if !c.Attack || p.Tuning.Truce || p.Flags&physics.Respawned != 0 {
		g.Wait = 0
		return
	}
	if g.Ammo[g.Weapon] == 0 {
		g.Wait += emptyTime
		g.Next = g.best()
		out.emit(rules.Event{Kind: rules.EventEmpty, Weapon: g.Weapon, Pos: p.Pos})
		return
	}
	p.fire(c, scene, out)
}

// best returns the weapon to fall back on. It puts those that can hurt their user last.
func (g *Gun) best() rules.Weapon {
	for _, w := range [...]rules.Weapon{
		rules.Lightning, rules.Plasma, rules.Shotgun, rules.Rail, rules.Machinegun, rules.Rocket, rules.Grenade, rules.Gauntlet,
	} {
		if g.Usable(w) {
			return w
		}
	}
	return g.Weapon
}

// change advances a switch of weapons, and tells whether one is under way.
func (g *Gun) change() bool {
	switch {
	case g.Phase == GunLowering:
		g.Weapon, g.Phase = g.Next, GunRaising
		g.Wait += raiseTime
	case g.Next != g.Weapon:
		g.Phase = GunLowering
		g.Wait += lowerTime
	default:
		g.Phase = GunReady
	}
	return g.Phase != GunReady
}

func (p *Player) fire(c *Command, scene *Scene, out *Outcome) {
	g := &p.Gun
	shot := Shot{
		Shooter: out.player, Weapon: g.Weapon, Number: g.Shots + 1, Command: c.ID,
		Eye: SnapEye(p.Eye()), Body: p.Body, Aim: p.View(out.Aim), quad: p.Quad > 0,
	}
	shot.Seed = mix(uint64(g.Seed)<<16 | uint64(shot.Number))
	if c.Sighted {
		var honest bool
		shot.Eye, honest = p.sightEye(c.Sight, scene)
		shot.Body, shot.Aim, shot.Roll, out.EyeRefused, out.Aimed = p.Anchor.Body, c.Sight.Aim, c.Sight.Roll, !honest, true
	}
	if g.Weapon == rules.Gauntlet && scene.Cast(&shot, 0).Count == 0 {
		g.Wait = 0 // the gauntlet strikes, and needs to recover, only when it touches someone
		return
	}
	g.Shots++
	// Adding keeps the overshoot of the last wait, so held fire has an exact rate.
	g.Wait += int16(g.Weapon.Spec().Refire)
	if g.Ammo[g.Weapon] != rules.Endless {
		g.Ammo[g.Weapon]--
	}
	out.Shot, out.Fired = shot, true
	out.emit(rules.Event{Kind: rules.EventFire, Weapon: g.Weapon, Pos: shot.Eye, Shot: shot.Number})
	if !g.Weapon.Hitscan() {
		p.launchCopy(&shot, scene, out)
	}
}

// Shot is one pull of the trigger.
type Shot struct {
	Shooter rules.PlayerID
	Weapon  rules.Weapon
	Number  uint16
	Command rules.CommandID
	Seed    uint64
	quad    bool
	Eye     physics.Vec
	Body    physics.Quat
	Aim     physics.Aim
	Roll    physics.Angle // turns the pattern of the spread
}

// boosted returns damage as it is with or without the quad.
func boosted(damage int, quad bool) int {
	if quad {
		return damage * rules.QuadFactor
	}
	return damage
}
