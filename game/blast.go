package game

import (
	"hindsight/game/rules"
	"hindsight/physics"
)

const (
	maxOwnMissiles = 8
	maxKnockPoints = 200
	// blastLift aims a blast's push this many u above the target's origin, so that it lifts the target.
	blastLift = 24
	// splashProbe is how far from a target's centre the lines of sight end, in u.
	splashProbe = 15
)

// copyLife is how long the owner's predicted copy of a projectile flies. After that a rocket or plasma ball is too far
// away to hurt its owner, and dropping it keeps the predicted state small.
func copyLife(w rules.Weapon) rules.Millis {
	switch w {
	case rules.Rocket:
		return 1500
	case rules.Plasma:
		return 200
	}
	return w.Spec().Life
}

func (p *Player) launchCopy(shot *Shot, scene *Scene, out *Outcome) {
	for i := range p.Missiles {
		if m := &p.Missiles[i]; !m.Live {
			*m = scene.Launch(shot)
			p.flyCopy(m, HeadStart, scene, out)
			return
		}
	}
}

func (p *Player) flyMissiles(msec rules.Millis, scene *Scene, out *Outcome) {
	for i := range p.Missiles {
		if m := &p.Missiles[i]; m.Live {
			p.flyCopy(m, msec, scene, out)
		}
	}
}

func (p *Player) flyCopy(m *Missile, msec rules.Millis, scene *Scene, out *Outcome) {
	hit := scene.Fly(m, msec, out.player, !p.Tuning.LateLaunch)
	if hit.Exploded && p.Mode == physics.Normal {
		p.takeOwnBlast(m, hit, scene, out)
	}
	if !m.Live || m.Age >= copyLife(m.Weapon) {
		*m = Missile{}
	}
}

func (p *Player) takeOwnBlast(m *Missile, hit Impact, scene *Scene, out *Outcome) {
	damage := scene.splash(m, p.Pos, p.Hull())
	if damage == 0 {
		return
	}
	points := min(damage, maxKnockPoints)
	p.push(p.Tuning.knock(blastDirection(m.Pos, p.Pos, p.Up()), points), lever(m.Pos, p.Pos, p.Hull()), points)
	out.Harm = append(out.Harm, Harm{Cause: rules.CauseWeapon, Weapon: m.Weapon, Amount: max(1, damage/2)})
	out.emit(m.Explosion(out.player, hit))
	out.happened[rules.RocketJumps]++
}

// push applies one impulse, linear and angular.
func (p *Player) push(impulse, lever physics.Vec, points int) {
	p.Knock(impulse, points)
	if lever != (physics.Vec{}) {
		p.Twist(lever, impulse, points, &p.Tuning.Move)
	}
}

// lever returns where a blast meets a body, relative to the body's origin.
func lever(blast, pos physics.Vec, hull physics.Hull) physics.Vec {
	return hull.Bounds().Nearest(blast.Sub(pos))
}

// knock returns the velocity that a hit of this many points adds.
func (t *Tuning) knock(dir physics.Vec, points int) physics.Vec {
	return physics.Scale(physics.Normalize(dir), t.Move.KnockSpeed(points))
}

func blastDirection(blast, target, up physics.Vec) physics.Vec {
	return physics.MulAdd(target.Sub(blast), blastLift, up)
}

// splash returns the damage that m's explosion does to a body.
func (s *Scene) splash(m *Missile, pos physics.Vec, hull physics.Hull) int {
	spec, box := m.Weapon.Spec(), hull.Bounds().Shift(pos)
	dist := physics.Distance(m.Pos, box.Grow(1).Nearest(m.Pos))
	if dist >= spec.Radius || !s.exposed(m.Pos, box.Centre()) {
		return 0
	}
	return int(float64(boosted(spec.Splash, m.Quad)) * (1 - dist/spec.Radius))
}

func (s *Scene) exposed(blast, centre physics.Vec) bool {
	if s.clear(blast, centre) {
		return true
	}
	for corner := range 8 {
		probe := centre
		for axis := range probe {
			probe[axis] += float64((corner>>axis&1*2 - 1) * splashProbe)
		}
		if s.clear(blast, probe) {
			return true
		}
	}
	return false
}
