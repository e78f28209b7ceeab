package actors

import (
	"math"
	"time"

	"hindsight/assets"
	"hindsight/game/frame"
)

const collapseTime = 450 * time.Millisecond

// fallen draws a dead robot: its knees give, it topples backwards, and it lies in pieces.
func (p *pen) fallen(who *frame.Player, m *motion, color assets.Color, now time.Duration) {
	left := m.died.fade(now, collapseTime)
	l := livery{paint{color: color.Mul(float32(0.45 + 0.55*left))}, carbon(), buildOf(who.ID)}
	if left == 0 {
		p.wreck(rootOf(who), l)
		return
	}
	down := 1 - left
	root := rootOf(who).moved(20*down*down, 0, soles+5*down).pitched(1.4*down*down).moved(0, 0, -soles)
	limp, body := motion{crouch: min(1, 1.5*down)}, frame.Player{Weapon: who.Weapon, Pos: who.Pos}
	s := limp.poseOn(root, 1.2*down, now)
	p.assemble(&s, &body, &limp, l)
}

// wreck draws a robot that has fallen to pieces, within the low box of a corpse.
func (p *pen) wreck(root basis, l livery) {
	p.grain = p.pixelAt(root.origin)
	floor := root.moved(0, 0, soles)
	chest := floor.moved(10, 0, 8.4).pitched(math.Pi / 2)
	p.torso(&chest, l)
	head := floor.moved(5, 6.5, 5.6).yawed(0.9)
	p.head(&head, l)
	for _, side := range [...]float64{-1, 1} {
		knee := floor.at(-2, side*10.5, 5)
		p.bar(floor.at(6*side, -6, 3.8), knee, floor.z, section{3, 3, 0.5, 0.72}, l.armour)
		p.bar(knee, floor.at(-8.5, side*6.5, 3.4), floor.z, section{2.3, 2.3, 0.5, 1.2}, steel())
	}
}
