package actors

import (
	"math"
	"time"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// soles is the height of a player's feet above his origin.
const soles = -24

// livery is the paints of one robot.
type livery struct{ armour, lamp paint }

// player draws a robot. It stays within 15 u of its axis, so that it is inside
// the hit box whichever way it faces.
func (p *pen) player(who *frame.Player, m *motion, f *frame.Frame) {
	const reach = 40
	root := basisOf(who.Pos, physics.Aim{Yaw: who.Aim.Yaw}.Orient(who.Body))
	p.shadow(&root, f.Map.Solid)
	if who.Stalled {
		p.phoneJack(root.at(0, 0, 46))
	}
	if !p.sink.InView(who.Pos, reach) {
		return
	}
	p.lightBy(f.Map.Scenery().LightAt(who.Pos))
	color := PlayerColor(who.ID)
	if who.Dead {
		p.wreck(root, livery{paint{color: color.Mul(0.45)}, carbon()})
		return
	}
	flash := m.hurt.fade(f.Time, 180*time.Millisecond)
	p.robot(root, who, m, livery{paint{color: whiten(color, flash)}, paint{whiten(color, 0.75), true}}, f.Time)
}

func whiten(c assets.Color, share float64) assets.Color {
	return c.Add(assets.Color{1, 1, 1}.Sub(c).Mul(float32(share)))
}

func (p *pen) robot(root basis, who *frame.Player, m *motion, l livery, now time.Duration) {
	stride := math.Sqrt(m.pace.Len()) * (1 - m.airborne)
	bounce := stride * (1 + math.Cos(2*m.phase)) * 0.7
	hips := root.moved(-1-3*m.crouch, 0, 2.6-bounce*(1-m.crouch)-15.4*m.crouch)
	p.post(&hips, 0, 3, -3, section{6.5, 4.5, 0.4, 0.7}, carbon())
	for _, side := range [...]float64{-1, 1} {
		p.leg(&root, hips.at(0, side*4.6, -1), side, m, l)
	}

	pitch := who.Aim.Pitch.Radians()
	chest := hips.pitched(0.08*pitch - 0.08*m.pace[0] - 0.22*m.crouch).yawed(0.08 * stride * math.Sin(m.phase))
	p.torso(&chest, l)
	head := root
	head.origin = chest.at(0.5, 0, 23)
	head = head.pitched(0.4 * pitch)
	p.head(&head, l)

	gun := root
	gun.origin = chest.at(0, 0, 11)
	recoil := m.fired.fade(now, 250*time.Millisecond)
	gun = gun.moved(1-1.3*m.crouch, -6, 0).pitched(pitch).moved(-2*recoil, 0, 0)
	p.arm(&chest, -1, gun.at(2, -1, -3), l)
	p.arm(&chest, 1, gun.at(7, 2.5, -1), l)
	p.weapon(scaled{gun.moved(-1, 0, 0), 0.5}, who.Weapon, l, 1)
}

func (p *pen) torso(chest *basis, l livery) {
	p.post(chest, 0, 3, 8, section{4, 3, 0.5, 1.15}, steel())
	p.post(chest, 0.4, 16, 7.5, section{8, 5.6, 0.45, 0.7}, l.armour)
	p.post(chest, 0.4, 16, 18.6, section{8, 5.6, 0.45, 0.62}, l.armour)
	p.beam(chest, 4.5, 6.4, 0, 14, section{2.6, 1.7, 0.5, 0.8}, l.lamp)
	p.beam(chest, -4, -8, 0, 13, section{5, 4.6, 0.35, 0.8}, carbon())
	p.beam(chest, -8, -8.4, 0, 13, section{2.6, 0.8, 0, 1}, l.lamp)
}

func (p *pen) head(head *basis, l livery) {
	p.beam(head, -4.2, 4, 0, 0, section{4.3, 4, 0.45, 0.95}, steel())
	p.beam(head, 1.5, 4.7, 0, 0.3, section{4.4, 1.7, 0.3, 0.85}, carbon())
	p.beam(head, 4.7, 5, 0, 0.3, section{3.2, 0.8, 0, 1}, l.lamp)
	p.beam(head, -4.6, 3, 0, 3.5, section{1.5, 1.1, 0, 0.7}, l.armour)
}

func (p *pen) leg(root *basis, hip vec, side float64, m *motion, l livery) {
	const bone = 12.4
	sin, cos := math.Sincos(m.phase)
	ground := 1 - m.airborne
	step := m.pace.Mul(side * sin * ground / math.Sqrt(m.pace.Len()+1e-6))
	lift := max(0, side*cos)*math.Sqrt(m.pace.Len())*ground*(7-4*m.crouch) + m.airborne*(5+2.5*side)*(1-0.7*m.crouch)
	foot := root.moved(-1+7*step[0]+3*side*m.airborne+0.5*m.crouch, side*5.4+3*step[1], soles+0.3+lift)
	ankle := foot.at(-0.5, 0, 3)
	knee := joint(hip, ankle, root.x, bone-3.8*m.crouch)
	p.bar(hip, knee, root.y, section{3.3, 3.7, 0.5, 0.72}, l.armour)
	p.bar(knee, ankle, root.y, section{2.3, 2.5, 0.5, 1.25}, steel())
	p.bar(knee.Sub(root.y.Mul(2.7)), knee.Add(root.y.Mul(2.7)), root.x, round(2.5, 1), carbon())
	p.beam(&foot, -3.6, 4.6, 0, 2.1, section{3.1, 2, 0.4, 0.75}, carbon())
}

// joint returns where two bones meet that join a to b, bent towards a direction.
func joint(a, b, towards vec, bone float64) vec {
	half := b.Sub(a).Mul(0.5)
	out := physics.Normalize(half.Cross(towards).Cross(half))
	return a.Add(half).Add(out.Mul(math.Sqrt(max(0, bone*bone-half.LenSqr()))))
}

func (p *pen) arm(chest *basis, side float64, hand vec, l livery) {
	shoulder := chest.at(0, side*10, 14.5)
	elbow := chest.at(2.5+3*side, side*9.2, 7.5)
	p.bar(chest.at(0, side*7.4, 16), chest.at(0, side*12.7, 14.8), chest.x, section{4, 3.6, 0.55, 0.7}, steel())
	p.bar(shoulder, elbow, chest.y, section{1.9, 2, 0, 0.9}, carbon())
	p.bar(elbow, hand, chest.z.Add(chest.y.Mul(0.3)), section{2.3, 2.1, 0.5, 0.75}, l.armour)
}

// wreck draws a robot that has fallen to pieces, within the low box of a corpse.
func (p *pen) wreck(root basis, l livery) {
	floor := root.moved(0, 0, soles)
	chest := floor.moved(9, 0, 9).pitched(math.Pi / 2)
	p.torso(&chest, l)
	head := floor.moved(6, 6.5, 4.6).yawed(0.9)
	p.head(&head, l)
	for _, side := range [...]float64{-1, 1} {
		knee := floor.at(-2, side*10.5, 5)
		p.bar(floor.at(6*side, -6, 3.8), knee, floor.z, section{3, 3, 0.5, 0.72}, l.armour)
		p.bar(knee, floor.at(-8.5, side*6.5, 3.4), floor.z, section{2.3, 2.3, 0.5, 1.2}, steel())
	}
}

// shadow darkens the ground below a player, less the higher he is.
func (p *pen) shadow(root *basis, solid *physics.Tree) {
	const reach, radius = 160, 24
	if !p.sink.InView(root.origin, reach) {
		return
	}
	hit := solid.Trace(root.origin, root.at(0, 0, -reach), physics.Hull{}, physics.Solid)
	if !hit.Hit() || hit.AllSolid {
		return
	}
	ground := basisAlong(hit.End, hit.Normal)
	p.patch(scene.Disc, hit.End, ground.y.Mul(radius), ground.z.Mul(radius), veil(assets.Color{}, 0.8*(1-hit.Fraction)))
}

// phoneJack draws an empty telephone socket, facing the camera.
func (p *pen) phoneJack(at vec) {
	sign := p.camera
	sign.origin = at
	plate, hole, pin := assets.Color{1, 0.8, 0.15}, assets.Color{0.05, 0.05, 0.07}, assets.Color{1, 1, 1}
	for layer, part := range [...]struct {
		y, z, width, height float64
		color               assets.Color
	}{
		{0, 0, 9, 9, hole}, {0, 0, 8, 8, plate},
		{0, 2, 6, 3.5, hole}, {0, -2.5, 3.6, 1.2, hole}, {0, -4.6, 1.8, 1.2, hole},
		{-3.6, 3.8, 0.6, 1.7, pin}, {-1.2, 3.8, 0.6, 1.7, pin}, {1.2, 3.8, 0.6, 1.7, pin}, {3.6, 3.8, 0.6, 1.7, pin},
	} {
		p.patch(scene.Flat, sign.at(-0.01*float64(layer), part.y, part.z), sign.y.Mul(part.width), sign.z.Mul(part.height), veil(part.color, 1))
	}
}
