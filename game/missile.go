package game

import (
	"hindsight/game/rules"
	"hindsight/physics"
)

// Missile is a projectile in flight. The zero Missile is none.
type Missile struct {
	Live     bool
	Resting  bool
	Quad     bool
	Weapon   rules.Weapon
	Shot     uint16
	Age      rules.Millis
	Pos, Vel physics.Vec
}

// Impact is how a stretch of flight ended.
type Impact struct {
	Exploded bool
	bounced  bool
	normal   physics.Vec
	Body     *Pose // hit directly
}

const (
	// HeadStart is how far along its path a projectile begins.
	HeadStart rules.Millis = 50

	muzzleReach    = 14 // u ahead of the eye
	grenadeLift    = 0.2
	grenadeGravity = 800
	grenadeBounce  = 0.65
	grenadeRest    = 40  // u/s
	grenadeFloor   = 0.2 // the least upward part of a normal that it can rest on
)

// Launch returns the shot's projectile at the muzzle, before its head start.
func (s *Scene) Launch(shot *Shot) Missile {
	dir, _, _ := shot.Aim.Axes(shot.Body)
	muzzle := s.Trace(shot.Eye, physics.MulAdd(shot.Eye, muzzleReach, dir), physics.Hull{}, physics.MaskShot).End
	if shot.Weapon == rules.Grenade {
		if pull := s.Map.PullAt(muzzle); pull.Strength > 0 {
			dir = physics.Normalize(physics.MulAdd(dir, grenadeLift, pull.Up))
		}
	}
	return Missile{
		Live:   true,
		Quad:   shot.quad,
		Weapon: shot.Weapon,
		Shot:   shot.Number,
		Pos:    muzzle,
		Vel:    physics.Scale(dir, shot.Weapon.Spec().Speed),
	}
}

// Fly moves m on by msec. It passes through its owner, and through everyone if
// bodies is false.
func (s *Scene) Fly(m *Missile, msec rules.Millis, owner rules.PlayerID, bodies bool) Impact {
	m.Age += msec
	pull := s.Map.PullAt(m.Pos)
	up := pull.Up
	if m.Age >= m.Weapon.Spec().Life {
		m.Live = false
		return Impact{Exploded: true, normal: up}
	}
	// It lies still until what it lies on moves away.
	m.Resting = m.Resting && (len(s.Movers) == 0 || !s.clear(m.Pos, m.Pos.Sub(up)))
	if m.Resting {
		return Impact{}
	}
	dt, start, endVel := msec.Seconds(), m.Pos, m.Vel
	if m.Weapon == rules.Grenade {
		endVel = physics.MulAdd(m.Vel, float64(-grenadeGravity*dt*pull.Strength), up)
	}
	travel := physics.Scale(m.Vel.Add(endVel), dt/2)
	wall := s.Trace(start, start.Add(travel), physics.Hull{}, physics.MaskShot)
	m.Pos, m.Vel = wall.End, physics.Lerp(m.Vel, endVel, wall.Fraction)
	if bodies {
		dir := physics.Normalize(travel)
		if body, dist := s.firstBody(start, dir, physics.Distance(start, wall.End), owner, nil); body != nil {
			m.Pos, m.Live = physics.MulAdd(start, dist, dir), false
			return Impact{Exploded: true, normal: physics.Scale(dir, -1), Body: body}
		}
	}
	if !wall.Hit() && !wall.StartSolid {
		return Impact{}
	}
	if m.Weapon != rules.Grenade || wall.StartSolid {
		m.Live = false
		return Impact{Exploded: true, normal: wall.Normal}
	}
	m.bounce(wall.Normal, up)
	return Impact{bounced: true, normal: wall.Normal}
}

func (m *Missile) bounce(normal, up physics.Vec) {
	m.Vel = physics.Scale(physics.MulAdd(m.Vel, -2*physics.Dot(m.Vel, normal), normal), grenadeBounce)
	if physics.Dot(normal, up) > grenadeFloor && physics.Length(m.Vel) < grenadeRest {
		m.Vel, m.Resting = physics.Vec{}, true
	}
}

// Explosion returns the event that shows m's end. Its Other is the player whom m struck, if any.
func (m *Missile) Explosion(owner rules.PlayerID, hit Impact) rules.Event {
	struck := rules.Nobody
	if hit.Body != nil {
		struck = hit.Body.ID
	}
	return rules.Event{
		Kind:   rules.EventExplosion,
		Player: owner,
		Other:  struck,
		Weapon: m.Weapon,
		Pos:    m.Pos,
		Normal: hit.normal,
		Shot:   m.Shot,
	}
}
