package game

import (
	"hindsight/game/rules"
	"hindsight/physics"
)

// Past gives a shot its access to history. A server's lag compensation implements it.
type Past interface {
	// SceneFor returns the scene in which to test a shot that was aimed in a view. A projectile is launched at that scene's time.
	SceneFor(shot *Shot, aimed View) *Scene
}

// shoot is the one path of every shot, hitscan or projectile. It asks past for the
// scene, and there it casts the rays or launches the projectile. With no past, that is the present.
func (m *Match) shoot(s *Seat, c *Command, out *Outcome, past Past) {
	shot := &out.Shot
	out.WeaponRefused = s.Alive() && s.firedRefused(shot.Weapon)
	if !s.Alive() || out.WeaponRefused {
		// The shooter died before the command arrived, or never had the weapon. The client has drawn the projectile, and must take it back.
		if !shot.Weapon.Hitscan() {
			m.cancel(s.ID, shot.Number)
		}
		return
	}
	out.Judged = m.present
	if past != nil {
		out.Judged = past.SceneFor(shot, c.ShotView())
	}
	if shot.Weapon.Hitscan() {
		out.Hits, out.Held = m.judge(shot, out.Judged)
	} else {
		m.launch(shot, s.Player.Clock, out.Judged)
	}
}

// Verdict is whom each ray of a hitscan shot met first, or Nobody.
type Verdict [rules.MaxRays]rules.PlayerID

// Judge casts a living player's hitscan shot through a scene and deals its damage.
func (m *Match) Judge(shot *Shot, scene *Scene) Verdict {
	verdict, _ := m.judge(shot, scene)
	return verdict
}

func (m *Match) judge(shot *Shot, scene *Scene) (verdict Verdict, held bool) {
	var damage [rules.MaxPlayers]int
	spec := shot.Weapon.Spec()
	if shot.Weapon == rules.Machinegun {
		spec.Damage = m.mode().arms().bulletDamage
	}
	shooter := m.Seat(shot.Shooter)
	for i := range spec.Rays {
		ray := scene.Cast(shot, i)
		verdict[i] = ray.First()
		if ray.normal != (physics.Vec{}) {
			m.setOffShot(scene, ray.End, 0)
		}
		m.Events = append(m.Events, ray.Trail(shot))
		for _, body := range ray.hits[:ray.Count] {
			damage[body.ID] += boosted(spec.Damage, shot.quad)
		}
		if ray.Count > 0 && !shooter.Team.Allied(ray.hits[0].Team) {
			shooter.Stats.Weapons[shot.Weapon].Hits++
		}
	}
	forward, _, _ := shot.Aim.Axes(shot.Body)
	blow := m.newBlow(shooter, shot.Weapon, shooter.Player.Clock)
	for i := range scene.Players {
		if body := &scene.Players[i]; damage[body.ID] > 0 {
			blow.add(body, injury{by: shot.Shooter, weapon: shot.Weapon, shot: shot.Number, amount: damage[body.ID], push: forward})
		}
	}
	return verdict, m.deliver(blow)
}
