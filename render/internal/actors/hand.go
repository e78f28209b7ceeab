package actors

import (
	"math"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/render/internal/scene"
)

// hand is the state of the weapon that is seen in the first person.
type hand struct {
	gait
	weapon                  rules.Weapon
	charge                  float64 // 0 to 1
	fired, switched, landed moment
}

func (h *hand) advance(f *frame.Frame, elapsed float64) {
	self := &f.Self
	h.gait.advance(self.Vel, self.Body, self.Aim, self.OnGround, elapsed)
	if self.Weapon != h.weapon {
		h.weapon = self.Weapon
		h.switched.mark(f.Time)
	}
	target := 0.0
	if self.Ready {
		target = 1
	}
	h.charge += (target - h.charge) * ease(elapsed)
}

func (h *hand) draw(p *pen, f *frame.Frame) {
	stride := h.pace.Len() * (1 - h.airborne)
	recoil := math.Pow(h.fired.fade(f.Time, 450*time.Millisecond), 2)
	lowered := math.Pow(h.switched.fade(f.Time, 250*time.Millisecond), 2)
	dip := math.Sin(math.Pi * h.landed.fade(f.Time, 250*time.Millisecond))
	grip := p.camera.moved(
		12.5-2.5*recoil,
		-6+0.25*stride*math.Sin(h.phase)-0.2*h.pace[1],
		-7.2+0.18*stride*math.Cos(2*h.phase)-0.7*dip-5*lowered,
	).yawed(0.04).pitched(0.04 + 0.12*recoil - 0.5*lowered)

	const size = 0.48
	color := PlayerColor(f.Self.ID)
	p.lightBy(f.Map.Scenery().LightAt(f.Self.Pos))
	p.weapon(scaled{grip, size}, h.weapon, livery{armour: paint{color: color}}, h.charge)
	if flash := h.fired.fade(f.Time, flashTime); flash > 0 {
		at := grip.at(muzzle*size+1, 0, 0)
		p.sprite(scene.Disc, at, 3+4*flash, glow(whiten(flashColor(h.weapon, f.Self.ID), 0.25), 1.8*flash))
	}
}
