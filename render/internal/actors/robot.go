package actors

import (
	"math"
	"time"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/physics"
)

// soles is the height of a player's feet above the origin.
const soles = -24

// livery is the paints and the body of one robot.
type livery struct {
	armour, lamp paint
	build        build
}

// A weapon in a robot's hands is stubby: it is as stout as can be known from afar, and as long as fits in the hit shape.
const (
	carriedSize   = 0.62
	carriedLength = 0.47
)

// player draws a robot. It stays within 15 u of its axis, so that it is inside
// the hit box whichever way it faces.
func (p *pen) player(who *frame.Player, m *motion, f *frame.Frame) {
	const reach = 40
	root, color := rootOf(who), WornColor(who.ID, who.Team, who.Colour)
	if up, pull := upAt(f, who.Pos); pull > 0 {
		p.pool(f, who.Pos, up.Mul(-1), 24, veil(assets.Color{}, 0.8))
	}
	switch above := root.at(0, 0, 46); {
	case !p.sink.InView(above, reach):
	case who.Stalled:
		p.phoneJack(above)
	case who.Team.Allied(f.Self.Team) && who.ID != f.Self.ID && !who.Dead:
		p.chevron(root.at(0, 0, 38), color)
	}
	if !p.sink.InView(who.Pos, reach) || holdsCamera(&root, who.Dead, p.camera.origin) {
		return
	}
	p.lightBy(p.lightAt(f, who.Pos))
	if who.Dead {
		p.fallen(who, m, color, f.Time)
		return
	}
	flash := m.hurt.fade(f.Time, 180*time.Millisecond)
	p.skin = p.look.skinOf(who, &f.Self)
	p.skin.color = whiten(p.skin.color, 0.6*flash)
	p.robot(who, m, livery{paint{whiten(color, flash), who.Quad}, paint{whiten(color, 0.75), true}, buildOf(who.ID)}, f.Time)
	p.skin = brightSkin{}
	if m.fired.fade(f.Time, flashTime) > 0 {
		p.flash(m.muzzle(who, f.Time), 14, who.Weapon, m.fired, f.Time)
	}
	if who.Free {
		p.exhaust(who, m, color, f.Time)
	}
	if who.Quad {
		p.aura(&root, f.Time)
	}
}

// holdsCamera tells whether the eye is so nearly inside a body that one side of it would fill the view.
func holdsCamera(root *basis, dead bool, eye vec) bool {
	offset, top := eye.Sub(root.origin), 34.0
	if dead {
		top = -4
	}
	height := offset.Dot(root.z)
	return height > soles-4 && height < top && offset.Sub(root.z.Mul(height)).Len() < 20
}

// aimOf returns where a player looks, in the body's frame. In free flight that is straight ahead.
func aimOf(who *frame.Player) physics.Aim {
	if who.Free {
		return physics.Aim{}
	}
	return who.Aim
}

func rootOf(who *frame.Player) basis {
	return basisOf(who.Pos, physics.Aim{Yaw: aimOf(who).Yaw}.Orient(who.Body))
}

// fitOf shrinks a robot whose hit shape is a capsule, so that its feet and head stay within its round ends.
func fitOf(who *frame.Player) finish {
	if who.Hull.Radius == 0 {
		return finish{}
	}
	return finish{about: who.Pos.Add(physics.Lerp(who.Hull.A, who.Hull.B, 0.5)), growth: -0.07}
}

// skeleton is where the parts of a robot are.
type skeleton struct{ root, hips, chest, head, grip basis }

func (m *motion) pose(who *frame.Player, now time.Duration) skeleton {
	return m.poseOn(rootOf(who), aimOf(who).Pitch.Radians(), now)
}

func (m *motion) poseOn(root basis, pitch float64, now time.Duration) skeleton {
	stride := math.Sqrt(m.pace.Len()) * (1 - m.airborne)
	bounce := stride * (1 + math.Cos(2*m.phase)) * 0.7
	swim := m.swim * (1 - m.crouch)
	flinch := math.Sin(math.Pi * m.hurt.fade(now, flinchTime))
	s := skeleton{root: root, head: root, grip: root}
	s.hips = root.moved(-1-3*m.crouch-3*swim, 0, 2.6-bounce*(1-m.crouch)-15.4*m.crouch)
	chestPitch := 0.08*pitch - 0.08*m.pace[0] - 0.22*(m.crouch+swim) + 0.12*flinch*(1-m.crouch)
	s.chest = s.hips.moved(flinch, 0, -1.5*flinch*(1-m.crouch)).pitched(chestPitch)
	s.chest = s.chest.yawed(0.08 * stride * math.Sin(m.phase))
	s.head.origin, s.grip.origin = s.chest.at(0.5, 0, 23), s.chest.at(0, 0, 8+1.5*m.crouch)
	s.head = s.head.pitched(0.4*pitch*(1-flinch) + 0.4*flinch)
	s.grip = s.grip.moved(1-0.5*m.crouch, -7.6, 0).pitched(pitch).moved(-1-2*m.fired.fade(now, 250*time.Millisecond), 0, 0)
	return s
}

func (m *motion) muzzle(who *frame.Player, now time.Duration) vec {
	fit := fitOf(who)
	return fit.place(m.pose(who, now).grip.moved(muzzle*carriedLength, 0, 0).origin)
}

// The sizes of a pixel, in u, from which a robot has fewer parts.
const (
	middling = 0.33
	distant  = 0.9
)

func (p *pen) robot(who *frame.Player, m *motion, l livery, now time.Duration) {
	s := m.pose(who, now)
	p.finish = fitOf(who)
	p.assemble(&s, who, m, l)
	p.finish = finish{}
}

func (p *pen) assemble(s *skeleton, who *frame.Player, m *motion, l livery) {
	p.grain = p.pixelAt(who.Pos)
	p.hips(&s.hips, l)
	for _, side := range [...]float64{-1, 1} {
		p.leg(&s.root, s.hips.at(0, side*4.6, -1), side, m, who.Hull.Radius > 0, l)
	}
	p.torso(&s.chest, l)
	p.head(&s.head, l)
	p.arm(&s.chest, -1, s.grip.at(-1, -1, -3.5), l)
	p.arm(&s.chest, 1, s.grip.at(6, 2.5, -2.5), l)
	grip := s.grip
	grip.x = grip.x.Mul(carriedLength / carriedSize)
	p.weapon(gun{basis: grip, kind: who.Weapon, size: carriedSize, charge: 1, quad: who.Quad})
}

func (p *pen) leg(root *basis, hip vec, side float64, m *motion, rounded bool, l livery) {
	const bone = 12.4
	sin, cos := math.Sincos(m.phase)
	ground := 1 - m.airborne
	step := m.pace.Mul(side * sin * ground / math.Sqrt(m.pace.Len()+1e-6))
	lift := max(0, side*cos)*math.Sqrt(m.pace.Len())*ground*(7-4*m.crouch) + m.airborne*(5+2.5*side)*(1-0.7*m.crouch)
	at := vec{-1 + 7*step[0] + 3*side*m.airborne + 0.5*m.crouch, side*5.4 + 3*step[1], lift}
	at = at.Add(vec{3*side*(sin-m.airborne) - 3, 0, 2 * side * cos * m.airborne}.Mul(m.swim * (1 - m.crouch)))
	at = physics.Lerp(at, vec{-2 - 3*m.pace[0], side*4.2 - 2*m.pace[1], 4 + side}, m.flight) // they trail behind
	if rounded {
		at[0], at[1] = 0.7*at[0], 0.7*at[1]
		at[2] = max(at[2], 0.5+0.075*(at[0]*at[0]+at[1]*at[1]))
	}
	foot := root.moved(at[0], at[1], soles+0.3+at[2])
	ankle := foot.at(-0.5, 0, 3)
	shape := l.build.limbs()
	knee := physics.Lerp(physics.Lerp(hip, ankle, 0.5), joint(hip, ankle, root.x, bone-3.8*m.crouch), shape.knee)
	p.bar(hip, knee, root.y, shape.thigh, l.armour)
	if p.grain > distant {
		ankle = foot.at(0, 0, 1.8+0.9*m.crouch) // in place of a foot
	}
	p.bar(knee, ankle, root.y, shape.shin, steel())
	if p.grain < middling && l.build == trooper {
		p.bar(knee.Sub(root.y.Mul(2.7)), knee.Add(root.y.Mul(2.7)), root.x, round(2.5, 1), carbon())
	}
	if p.grain < distant {
		p.beam(&foot, -3.6, 4.6, 2.1, shape.foot, carbon())
	}
}

// joint returns where two bones meet that join a to b, bent towards a direction.
func joint(a, b, towards vec, bone float64) vec {
	half := b.Sub(a).Mul(0.5)
	out := physics.Normalize(half.Cross(towards).Cross(half))
	return a.Add(half).Add(out.Mul(math.Sqrt(max(0, bone*bone-half.LenSqr()))))
}

func (p *pen) arm(chest *basis, side float64, hand vec, l livery) {
	shoulder := chest.at(0, side*10, 14.5)
	elbow := chest.at(4.5*side, side*9.2, 7.5)
	if p.grain > distant {
		p.bar(chest.at(0, side*10.6, 17), hand, chest.y, section{2.8, 3, 0, 0.7}, steel())
		return
	}
	p.bar(chest.at(0, side*7.4, 16), chest.at(0, side*12.7, 14.8), chest.x, l.build.limbs().shoulder, steel())
	if p.grain < middling {
		p.bar(shoulder, elbow, chest.y, section{1.9, 2, 0, 0.9}, carbon())
	} else {
		elbow = physics.Lerp(elbow, shoulder, 0.7)
	}
	p.bar(elbow, hand, chest.z.Add(chest.y.Mul(0.3)), section{2.3, 2.1, 0.5, 0.75}, l.armour)
}
