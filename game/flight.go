package game

import (
	"slices"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// Flight is a projectile at a known time. Clients get one at the launch and at each bounce, and simulate it themselves
// in between. One that is not Live cancels the projectile: its owner was already dead on the server at the launch, or
// has left.
type Flight struct {
	Missile
	Owner rules.PlayerID
	Time  rules.Millis
}

func (m *Match) launch(shot *Shot, scene *Scene) {
	f := Flight{Missile: scene.Launch(shot), Owner: shot.Shooter, Time: m.now - HeadStart}
	m.Flights = append(m.Flights, f)
	if m.fly(&f); f.Live {
		m.missiles = append(m.missiles, f)
	}
}

func (m *Match) cancel(owner rules.PlayerID, shot uint16) {
	m.Flights = append(m.Flights, Flight{Missile: Missile{Shot: shot}, Owner: owner, Time: m.now})
}

func (m *Match) flyMissiles() {
	for i := range m.missiles {
		m.fly(&m.missiles[i])
	}
	m.missiles = slices.DeleteFunc(m.missiles, func(f Flight) bool { return !f.Live })
}

// fly brings a projectile up to the present, among the published players.
func (m *Match) fly(f *Flight) {
	hit := m.present.Fly(&f.Missile, m.now-f.Time, f.Owner, true)
	f.Time = m.now
	if hit.bounced {
		m.Flights = append(m.Flights, *f)
		m.Events = append(m.Events, rules.Event{Kind: rules.EventBounce, Player: f.Owner, Other: rules.Nobody, Weapon: f.Weapon, Pos: f.Pos})
	}
	if hit.Exploded {
		m.explode(f, hit)
	}
}

// explode hurts all but the owner, whose own damage comes from the predicted copy of the projectile (blast.go).
func (m *Match) explode(f *Flight, hit Impact) {
	m.Events = append(m.Events, f.Explosion(f.Owner, hit))
	hurt := false
	for i := range m.present.Players {
		body := &m.present.Players[i]
		b := injury{
			by: f.Owner, weapon: f.Weapon, shot: f.Shot,
			amount: boosted(f.Weapon.Spec().Damage, f.Quad), push: f.Vel, lever: lever(f.Pos, body.Pos, body.Hull),
		}
		if body != hit.Body {
			b.amount = m.present.splash(&f.Missile, body.Pos, body.Hull)
			b.push = blastDirection(f.Pos, body.Pos, physics.Rotate(body.Body, physics.Vec{0, 0, 1}))
		}
		if body.ID != f.Owner && b.amount > 0 {
			hurt = m.strike(body, b) || hurt
		}
	}
	if owner := m.Seat(f.Owner); hurt && owner != nil {
		owner.hits++
	}
}

func (m *Match) cancelMissiles(s *Seat) {
	m.missiles = slices.DeleteFunc(m.missiles, func(f Flight) bool {
		if f.Owner == s.ID {
			m.cancel(f.Owner, f.Shot)
		}
		return f.Owner == s.ID
	})
}

// AppendProjectiles appends the server's projectiles as a frame shows them.
func (m *Match) AppendProjectiles(to []frame.Projectile) []frame.Projectile {
	for i := range m.missiles {
		to = append(to, m.missiles[i].Shown(m.missiles[i].Owner))
	}
	return to
}

// Shown returns m as a frame shows it.
func (m *Missile) Shown(owner rules.PlayerID) frame.Projectile {
	return frame.Projectile{ID: uint32(owner)<<16 | uint32(m.Shot), Owner: owner, Weapon: m.Weapon, Pos: m.Pos, Vel: m.Vel}
}
