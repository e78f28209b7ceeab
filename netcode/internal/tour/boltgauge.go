package tour

import (
	"fmt"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/meter"
	"hindsight/netcode/internal/timing"
)

func isBurstOf(e *rules.Event, id rules.PlayerID) bool {
	return e.Kind == rules.EventExplosion && e.Player == id
}

// falseHits counts, of the player's projectiles that were drawn striking the coach, those that missed on the server.
type falseHits struct {
	sightings  meter.Sightings
	now        time.Duration
	verdicts   []verdict // that wait for the screen to show the projectile's end, oldest first
	wrong, all int
}

type verdict struct {
	at   time.Duration
	shot uint16
	met  rules.PlayerID
}

func (g *falseHits) judged(shot uint16, met rules.PlayerID) {
	g.verdicts = append(g.verdicts, verdict{g.now, shot, met})
}

func (g *falseHits) player(f *frame.Frame, _ frame.Input, _ rules.PlayerID) {
	// shown is long enough for the screen to catch up with the server.
	const shown = 500 * time.Millisecond
	g.now = f.Time
	g.sightings.See(f)
	for ; len(g.verdicts) > 0 && f.Time-g.verdicts[0].at > shown+timing.Duration(f.Link.Stats.RoundTrip); g.verdicts = g.verdicts[1:] {
		v := g.verdicts[0]
		if seen := g.sightings.Hit(rules.MissileID{Owner: f.Self.ID, Shot: v.shot}); seen != rules.Nobody {
			g.all++
			if seen != v.met {
				g.wrong++
			}
		}
	}
	g.sightings.Forget(f.Time - timing.Duration(rules.Plasma.Spec().Life))
}

func (g *falseHits) read() reading { return share(g.wrong, g.all) }

// share has no words while there is nothing to count.
func share(wrong, all int) reading {
	if all == 0 {
		return reading{}
	}
	return reading{float64(wrong) / float64(all), fmt.Sprintf("%d of %d", wrong, all)}
}
