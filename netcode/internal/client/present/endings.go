package present

import (
	"maps"
	"time"

	"hindsight/game/rules"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
)

// endings remembers the projectiles that have ended, so that a late event neither revives one nor explodes it again.
type endings struct {
	self  rules.PlayerID
	ended map[rules.MissileID]ending
	swept time.Duration
	// confirmed holds the numbers of the local player's recent shots whose explosions the server has sent.
	confirmed [256]uint16
}

type ending struct {
	at       time.Duration
	exploded rules.WeaponSet // the weapon whose explosion was played, if any
}

// ownMemory is how long the local player's projectiles are remembered. It is longer than for the
// others', since an outage may come between the predicted explosion and the server's.
const ownMemory = time.Minute

func (e *endings) has(id rules.MissileID) bool {
	_, found := e.ended[id]
	return found
}

func (e *endings) add(id rules.MissileID, now time.Duration) {
	if now-e.swept > time.Second {
		e.swept = now
		maps.DeleteFunc(e.ended, func(id rules.MissileID, old ending) bool {
			return now-old.at > ownMemory || id.Owner != e.self && now-old.at > timing.Duration(history.Span)
		})
	}
	if !e.has(id) {
		e.ended[id] = ending{at: now}
	}
}

// explode tells whether an explosion has yet to be played, and notes that it is.
// A wrong prediction may have given the projectile's number to a shot of another weapon.
func (e *endings) explode(id rules.MissileID, w rules.Weapon, now time.Duration) bool {
	old, found := e.ended[id]
	if found && (old.exploded == 0 || old.exploded.Has(w)) {
		return false
	}
	e.add(id, now)
	e.ended[id] = ending{at: now, exploded: old.exploded.With(w)}
	return true
}

// confirm takes an explosion from the server.
func (e *endings) confirm(explosion *rules.Event) {
	if explosion.Player == e.self {
		e.confirmed[int(explosion.Shot)%len(e.confirmed)] = explosion.Shot
	}
}

// forget frees the numbers of shots that were taken back.
// It keeps those that the server has used, since a correction can be older than that news.
func (e *endings) forget(gone func(rules.MissileID) bool) {
	maps.DeleteFunc(e.ended, func(id rules.MissileID, _ ending) bool {
		return gone(id) && !e.isConfirmed(id)
	})
}

// renumber gives the endings of the local player's shots after number kept, up to newest, numbers that are lower by lost.
// It drops those of the first lost of them.
func (e *endings) renumber(kept, lost, newest uint16) {
	for shot := kept + 1; int16(newest-shot) >= 0; shot++ {
		id := rules.MissileID{Owner: e.self, Shot: shot}
		if e.isConfirmed(id) {
			continue
		}
		if later, found := e.ended[rules.MissileID{Owner: e.self, Shot: shot + lost}]; found {
			e.ended[id] = later
		} else {
			delete(e.ended, id)
		}
	}
}

func (e *endings) isConfirmed(id rules.MissileID) bool {
	return e.confirmed[int(id.Shot)%len(e.confirmed)] == id.Shot
}
