package game

import (
	"slices"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// Flight is a projectile at a known time. Clients get one at the launch and at each bounce, and simulate it themselves
// in between. One that is not Live cancels the projectile: the shot was void, or its owner has left.
type Flight struct {
	Missile
	Owner rules.PlayerID
	Time  rules.Millis
}

// projectile is a flight in the match, and the reading of its owner's Player.Clock at the shot.
type projectile struct {
	Flight
	fired rules.Millis
}

// Timeline gives projectiles their access to history. A server's lag compensation implements it.
type Timeline interface {
	// SceneAt returns the world at a time that is not later than the present.
	SceneAt(at rules.Millis) *Scene
}

// flightTick is the length of a stride. Launches lie on a grid of the same spacing, so all projectiles share their scenes.
const flightTick rules.Millis = 8

// Stride returns how far in time m flies next: its head start, and then one tick. The match and the clients
// all fly a projectile in these strides, each in the scene at its end, so that they get the same path and the same hit.
func (m *Missile) Stride() rules.Millis {
	if m.Age < HeadStart {
		return HeadStart - m.Age
	}
	return flightTick
}

// Flight returns the flight of a shot that is launched at a time. Its head start ends at the last tick by then.
func (s *Scene) Flight(shot *Shot, at rules.Millis) Flight {
	return Flight{Missile: s.Launch(shot), Owner: shot.Shooter, Time: at - at%flightTick - HeadStart}
}

// launch starts a projectile at the time of a scene, which may be a past one, and flies it to the present.
func (m *Match) launch(shot *Shot, fired rules.Millis, scene *Scene) {
	f := projectile{Flight: scene.Flight(shot, scene.View.At), fired: fired}
	m.Flights = append(m.Flights, f.Flight)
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
	m.missiles = slices.DeleteFunc(m.missiles, func(f projectile) bool { return !f.Live })
}

// fly brings a projectile up to the present. Each stride meets the players and movers as they were published for its time.
func (m *Match) fly(f *projectile) {
	for f.Live && f.Time+f.Stride() <= m.now {
		stride, scene := f.Stride(), m.present
		f.Time += stride
		if m.Timeline != nil {
			scene = m.Timeline.SceneAt(f.Time)
		}
		hit := scene.Fly(&f.Missile, stride, f.Owner, true)
		if hit.bounced {
			m.Flights = append(m.Flights, f.Flight)
			m.Events = append(m.Events, rules.Event{
				Kind: rules.EventBounce, Player: f.Owner, Other: rules.Nobody, Weapon: f.Weapon, Pos: f.Pos, Time: f.Time,
			})
		}
		if hit.Exploded {
			m.explode(f, hit, scene)
		}
	}
}

// explode hurts those who were near in the explosion's scene, and deals the damage in the present. It spares
// the owner, whose own damage comes from the predicted copy of the projectile (blast.go).
func (m *Match) explode(f *projectile, hit Impact, scene *Scene) {
	explosion := f.Explosion(f.Owner, hit)
	explosion.Time = f.Time
	m.Events = append(m.Events, explosion)
	m.setOffShot(scene, f.Pos, f.Weapon.Spec().Radius)
	owner := m.Seat(f.Owner)
	if owner == nil {
		return
	}
	blow := m.newBlow(owner, f.Weapon, f.fired+f.Age-HeadStart)
	for i := range scene.Players {
		body := &scene.Players[i]
		b := injury{
			by: f.Owner, weapon: f.Weapon, shot: f.Shot,
			amount: boosted(f.Weapon.Spec().Damage, f.Quad), push: f.Vel, lever: lever(f.Pos, body.Pos, body.Hull),
		}
		if body != hit.Body {
			b.amount = scene.splash(&f.Missile, body.Pos, body.Hull)
			b.push = blastDirection(f.Pos, body.Pos, physics.Rotate(body.Body, physics.Vec{0, 0, 1}))
		}
		if body.ID != f.Owner && b.amount > 0 {
			blow.add(body, b)
		}
	}
	m.deliver(blow)
	if hit.Body != nil && owner.Player.Tuning.LateLaunch {
		m.splashOwner(owner, &f.Flight, scene)
	}
}

// splashOwner hurts the owner of a projectile that struck a player, where the owner's copy passed through. If a wall is
// close behind, the copy has exploded on that, and has hurt the owner already.
func (m *Match) splashOwner(owner *Seat, f *Flight, scene *Scene) {
	p := &owner.Player
	damage := scene.splash(&f.Missile, p.Pos, p.Hull())
	beyond := physics.MulAdd(f.Pos, f.Weapon.Spec().Radius-physics.Distance(f.Pos, p.Eye()), physics.Normalize(f.Vel))
	if damage == 0 || !owner.Alive() || f.Weapon != rules.Grenade && !scene.clear(f.Pos, beyond) {
		return
	}
	b := injury{by: f.Owner, weapon: f.Weapon, shot: f.Shot, amount: damage}
	b.push, b.lever = blastDirection(f.Pos, p.Pos, p.Up()), lever(f.Pos, p.Pos, p.Hull())
	owner.knock(b)
	b.amount = max(1, damage/2)
	m.hurt(owner, b)
}

func (m *Match) cancelMissiles(s *Seat) {
	m.missiles = slices.DeleteFunc(m.missiles, func(f projectile) bool {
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
