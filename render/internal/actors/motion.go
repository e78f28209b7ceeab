package actors

import (
	"math"
	"time"

	"hindsight/game/frame"
	"hindsight/physics"
)

const (
	runSpeed     = 320 // u/s
	strideLength = 170 // u covered in two steps
	flinchTime   = 220 * time.Millisecond
)

// moment is when something last happened. The zero value is never.
type moment struct {
	at       time.Duration
	happened bool
}

func (m *moment) mark(now time.Duration) { *m = moment{now, true} }

// fade falls from 1 at the moment to 0 after span.
func (m moment) fade(now, span time.Duration) float64 {
	if !m.happened {
		return 0
	}
	return max(0, min(1, 1-float64(now-m.at)/float64(span)))
}

// gait follows a player's feet.
type gait struct {
	phase    float64 // radians
	pace     vec     // velocity in the frame of the player's aim, 1 at a run
	airborne float64 // 0 to 1
}

func (g *gait) advance(vel vec, body physics.Quat, aim physics.Aim, onGround bool, elapsed float64) {
	flat := physics.Unrotate(physics.Aim{Yaw: aim.Yaw}.Orient(body), vel)
	flat[2] = 0
	speed := flat.Len()
	if math.IsNaN(speed) || math.IsInf(speed, 0) {
		return
	}
	air := 1.0
	if onGround {
		air = 0
		// Slow steps are shorter, not just slower.
		g.phase = math.Mod(g.phase+math.Sqrt(speed*runSpeed)*elapsed*2*math.Pi/strideLength, 2*math.Pi)
	}
	share := ease(elapsed)
	g.pace = physics.Lerp(g.pace, flat.Mul(1/max(speed, runSpeed)), share)
	g.airborne += (air - g.airborne) * share
}

// ease returns the share of the way to a new pose that is covered in that many seconds.
func ease(elapsed float64) float64 { return 1 - math.Exp(-14*elapsed) }

// motion is the state of a player's animation.
type motion struct {
	gait
	crouch      float64 // 0 to 1
	swim        float64 // 0 to 1
	flight      float64 // 0 to 1
	fired, hurt moment
	died        moment
	bolt        bolt
	last        frame.Player // the player as in the frame before
	burst       bool         // gibbed, so there is no corpse
}

func (m *motion) advance(p *frame.Player, elapsed float64) {
	m.gait.advance(p.Vel, p.Body, aimOf(p), p.OnGround, elapsed)
	m.flight -= m.flight * ease(elapsed)
	if p.Free {
		m.flight += ease(elapsed)
	}
	m.swim -= m.swim * ease(elapsed)
	if p.Swimming {
		const kicks = 7 // radians a second
		m.swim += ease(elapsed)
		m.phase += kicks * elapsed * m.airborne
	}
	m.crouch -= m.crouch * ease(elapsed)
	if p.Ducked {
		m.crouch = 1 // at once, as the hull shrinks
	}
}
