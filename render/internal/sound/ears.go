package sound

import (
	"math"

	"hindsight/physics"
)

const (
	near    = 200.0  // u within which a sound is at full strength
	earshot = 4000.0 // u beyond which it is silent
	head    = 24.0   // u within which it has less and less of a direction
	width   = 0.85   // of the pan: the far ear always hears a little
)

// ears is the listener's position and orientation.
type ears struct {
	pos        physics.Vec
	orient     physics.Quat
	underwater bool
}

// place says where a sound comes from.
type place struct {
	kind placeKind
	pos  physics.Vec
}

type placeKind uint8

const (
	inWorld placeKind = iota
	onBody            // the listener's own: centred, at any speed
	inHead            // a signal: centred, never muffled, and heard outside a match too
)

func at(pos physics.Vec) place { return place{inWorld, pos} }

// tone is how a sound reaches the ears.
type tone struct {
	left, right float64
	// bright is the weight of a new sample in a low-pass filter: 1 lets everything through.
	bright float64
}

func (t tone) strength() float64 { return math.Hypot(t.left, t.right) }

func (e *ears) hear(p place, gain float64) tone {
	pan, bright := 0.0, 1.0
	if p.kind == inWorld {
		local := physics.Unrotate(e.orient, p.pos.Sub(e.pos))
		distance := local.Len()
		if !(distance < earshot) { // also if it is not a number
			return tone{bright: 1}
		}
		gain *= math.Pow(near/max(near, distance), 0.75) * min(1, 2*(1-distance/earshot))
		way := local.Mul(1 / max(head, distance))
		// Two ears cannot tell front from back by loudness, so what is behind is duller, as is what is far.
		pan, bright = -way.Y()*width, (1-0.55*max(0, -way.X()))*(1-0.6*distance/earshot)
	}
	if e.underwater && p.kind != inHead {
		bright = 0.09
	}
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	return tone{gain * left, gain * right, bright}
}
