package meter

import (
	"math"
	"slices"
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
)

// explosion is the server's end of one of the client's projectiles.
type explosion struct {
	id     rules.MissileID
	struck rules.PlayerID
	time   rules.Millis  // on the server's clock
	at     time.Duration // when the meter heard of it
}

// lastFlight is how long before the end of a run a projectile must have exploded, for every screen to have shown that.
const lastFlight = 3 * time.Second

// noteProjectile takes an event of the server's, and counts it if it is the launch or the end of one of the client's projectiles.
func (m *Meter) noteProjectile(e *rules.Event) {
	switch {
	case e.Player != m.id || e.Weapon.Hitscan():
	case e.Kind == rules.EventFire && m.truth != nil:
		m.totals.Projectiles++
	case e.Kind == rules.EventExplosion:
		if e.Other != rules.Nobody {
			m.totals.ProjectilesDirect++
		}
		m.explosions = append(m.explosions, explosion{id: rules.MissileID{Owner: m.id, Shot: e.Shot}, struck: e.Other, time: e.Time, at: m.now})
	}
}

// settleProjectiles sets the explosions from before a time against what the screens showed.
func (m *Meter) settleProjectiles(before time.Duration) {
	done := 0
	for ; done < len(m.explosions) && m.explosions[done].at < before; done++ {
		m.countProjectile(&m.explosions[done])
	}
	m.explosions = slices.Delete(m.explosions, 0, done)
	if m.totals.Frames%forgetFrames == 0 {
		m.screen.forget(before - timing.Duration(rules.Rocket.Spec().Life))
	}
}

// forgetFrames is how often old sightings are dropped.
const forgetFrames = 256

func (m *Meter) countProjectile(e *explosion) {
	t, seen := &m.totals, m.screen.sightings[e.id]
	if seen != nil && seen.hit() != rules.Nobody {
		t.ProjectilesSeenHit++
		if seen.hit() != e.struck {
			t.ProjectilesFalseHit++
		}
	}
	if e.struck == rules.Nobody {
		return
	}
	if seen.clear(e.struck) {
		t.ProjectilesFalseMiss++
	}
	// Only the lab has the victim's screen, and a bot has none.
	if m.truth == nil || m.truth.screens[e.struck] == nil {
		return
	}
	felt := m.truth.screens[e.struck].sightings[e.id]
	if felt.clear(e.struck) {
		t.ProjectilesUnseen++
	}
	t.Warned++
	if struckAt, known := m.truth.clockAt(e.struck, e.time); known && felt != nil {
		t.Warning += max(0, struckAt-felt.first)
	}
}

// clockAt returns the moment of a player's command clock that is published for a server time.
func (t *Truth) clockAt(id rules.PlayerID, at rules.Millis) (time.Duration, bool) {
	r := &t.players[id]
	next := r.frameAfter(at)
	if next == 0 || next == r.frames.Len() {
		return 0, false
	}
	return r.shownAt(next-1, at), true
}

func (t *Totals) meanWarning() float64 { return math.Round(ratio(ms(t.Warning), float64(t.Warned))) }
