package actors

import (
	"math"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/render/internal/scene"
)

const (
	heldSize             = 0.48
	heldAside            = 6         // u to the right of the eye
	lowerTime, raiseTime = 0.2, 0.25 // s
)

// hand is the state of the weapon that is seen in the first person.
type hand struct {
	gait
	weapon        rules.Weapon
	charge        float64 // 0 to 1
	lowered       float64 // 0 to 1
	spin          float64 // radians
	left          float64 // u from its usual place
	fired, landed moment
}

// holdsWeapon tells whether the view is through the eyes of a living player.
func holdsWeapon(f *frame.Frame) bool {
	return !f.Camera.Outside && !f.Self.Dead && (!f.Self.Spectating || f.Self.Following)
}

func (h *hand) advance(f *frame.Frame, elapsed float64) {
	self := &f.Self
	h.gait.advance(self.Vel, self.Body, aimOf(&frame.Player{Aim: self.Aim, Free: self.Free}), self.OnGround, elapsed)
	switch {
	case self.Weapon != h.weapon:
		h.weapon, h.lowered, h.fired = self.Weapon, 1, moment{}
	case self.Next != self.Weapon:
		h.lowered = min(1, h.lowered+elapsed/lowerTime)
	default:
		h.lowered = max(0, h.lowered-elapsed/raiseTime)
	}
	target := 0.0
	if self.Ready || h.weapon.Spec().Refire <= 100 { // the lamps of a rapid weapon would flicker
		target = 1
	}
	h.charge += (target - h.charge) * ease(elapsed)
	speed := 24 * h.fired.fade(f.Time, 700*time.Millisecond)
	if h.weapon == rules.Gauntlet {
		speed += 5
	}
	h.spin += speed * elapsed
}

// kick returns how far a shot drives the weapon back, in u, and for how long.
func kick(w rules.Weapon) (float64, time.Duration) {
	switch w {
	case rules.Gauntlet:
		return -3.5, 300 * time.Millisecond
	case rules.Machinegun, rules.Plasma:
		return 0.8, 120 * time.Millisecond
	case rules.Lightning:
		return 0.3, 70 * time.Millisecond
	case rules.Shotgun:
		return 3.4, 550 * time.Millisecond
	}
	return 2.5, 450 * time.Millisecond
}

func (h *hand) grip(camera basis, now time.Duration) basis {
	aside := 1 - h.left/heldAside // 1 on the right, and 0 in the middle
	if h.weapon == rules.Gauntlet {
		camera = camera.moved(-1, -1.5*aside, 0.6) // its blade is seen from further aside
	}
	stride := h.pace.Len() * (1 - h.airborne)
	depth, span := kick(h.weapon)
	recoil, lowered := depth*math.Pow(h.fired.fade(now, span), 2), h.lowered*h.lowered
	dip := math.Sin(math.Pi * h.landed.fade(now, 250*time.Millisecond))
	return camera.moved(
		12.5-recoil,
		-heldAside*aside+0.25*stride*math.Sin(h.phase)-0.2*h.pace[1],
		-6.8+0.18*stride*math.Cos(2*h.phase)-0.7*dip-6*lowered,
	).yawed(0.12 * aside).pitched(0.04 + 0.048*max(0, recoil) - 0.6*lowered)
}

func (h *hand) muzzle(camera basis, now time.Duration) vec {
	return h.grip(camera, now).moved(muzzle*heldSize, 0, 0).origin
}

func (h *hand) draw(p *pen, f *frame.Frame) {
	grip := h.grip(p.camera, f.Time)
	p.lightBy(p.lightAt(f, f.Self.Pos))
	p.weapon(gun{basis: grip, kind: h.weapon, size: heldSize, charge: h.charge, spin: h.spin, quad: f.Self.Quad > 0})
	p.flash(grip.at(muzzle*heldSize+1, 0, 0), 5, h.weapon, h.fired, f.Time)
}

// flash draws the star of light at a muzzle.
func (p *pen) flash(at vec, radius float64, w rules.Weapon, fired moment, now time.Duration) {
	left := fired.fade(now, flashTime)
	if left == 0 || w == rules.Gauntlet {
		return
	}
	if w.Spec().Refire <= 400 {
		radius *= 0.5
	}
	color := whiten(flashColor(w), 0.25)
	p.sprite(scene.Disc, at, radius*(0.5+0.7*left), glow(color, 1.8*left))
	for ray := range 3 {
		u, v := turn(p.camera.y, p.camera.z, float64(fired.at.Milliseconds()%7)+float64(ray)*math.Pi/3)
		p.patch(scene.Disc, at, u.Mul(1.6*radius), v.Mul(0.16*radius), glow(color, 1.4*left))
	}
}
