package fog

import (
	"slices"

	"hindsight/game"
	"hindsight/game/rules"
)

// flights keeps the projectiles that a client has not been told of. A launch gives its owner's eye away, so the
// projectile of a withheld player is flown on here, and is sent from where it may first be seen.
type flights struct {
	withheld []game.Flight
	// spent are those that flew to their end unseen. They are kept until the match ends them too.
	spent []rules.MissileID
}

const (
	// flightPiece is how much of a flight is tested at once.
	flightPiece rules.Millis = 48
	// smokeSize is how far a projectile's glow and smoke reach, in u.
	smokeSize = 12
)

func idOf(f *game.Flight) rules.MissileID { return rules.MissileID{Owner: f.Owner, Shot: f.Shot} }

// Flight tells whether the client is sent the report of a launch, a bounce or a cancellation now.
func (v *Viewer) Flight(f *game.Flight) bool {
	if !f.Live {
		return !v.Forget(idOf(f))
	}
	withheld := v.Forget(idOf(f)) || f.Age == 0 && !v.Lifted() && !v.witnesses(f.Owner, f.Pos)
	if withheld {
		v.flights.withheld = append(v.flights.withheld, *f)
	}
	return !withheld
}

// Forget drops a projectile that has ended, and tells whether the client was never told of it.
func (v *Viewer) Forget(id rules.MissileID) bool {
	fs := &v.flights
	before := len(fs.withheld) + len(fs.spent)
	fs.withheld = slices.DeleteFunc(fs.withheld, func(f game.Flight) bool { return idOf(&f) == id })
	fs.spent = slices.DeleteFunc(fs.spent, func(other rules.MissileID) bool { return other == id })
	return len(fs.withheld)+len(fs.spent) < before
}

// RevealFlights calls send with each withheld projectile that may now come into sight. A client draws the projectiles
// of others at its own player's time, so they are flown as far ahead as that.
func (v *Viewer) RevealFlights(send func(game.Flight)) {
	fs, kept := &v.flights, v.flights.withheld[:0]
	for _, f := range fs.withheld {
		switch seen := v.Lifted() || v.flyUntilSeen(&f); {
		case seen:
			if f.Weapon != rules.Grenade {
				f.Age = min(f.Age, game.HeadStart) // or it would tell how far back the launch was; a grenade needs it for its fuse
			}
			send(f)
		case f.Live:
			kept = append(kept, f)
		default:
			fs.spent = append(fs.spent, idOf(&f))
		}
	}
	fs.withheld = kept
}

// flyUntilSeen flies f on, and stops before a piece that may be seen.
func (v *Viewer) flyUntilSeen(f *game.Flight) bool {
	present := v.fog.present
	for f.Live && f.Time < present.View.At+v.lag.lead {
		next, path := *f, at(f.Pos)
		for next.Live && next.Time < f.Time+flightPiece {
			stride := next.Stride()
			if next.Weapon != rules.Grenade {
				stride = max(stride, flightPiece) // a straight flight is the same in any strides
			}
			next.Time += stride
			present.Fly(&next.Missile, stride, next.Owner, false)
			path = path.Union(at(next.Pos))
		}
		if v.sight.sees(boxOf(new(path.Grow(smokeSize)))) {
			return true
		}
		*f = next
	}
	return false
}
