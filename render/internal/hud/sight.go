package hud

import (
	"math"
	"strings"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
)

// tint colours the whole view while the eyes are in a liquid.
func (h *HUD) tint(f *frame.Frame) {
	if f.Self.WaterLevel < 3 || f.Camera.Outside {
		return
	}
	i := ink{[3]float32{0.03, 0.3, 0.55}, 0.42}
	switch {
	case f.Self.WaterType&physics.Lava != 0:
		i = ink{[3]float32{1, 0.28, 0.02}, 0.7}
	case f.Self.WaterType&physics.Slime != 0:
		i = ink{[3]float32{0.22, 0.55, 0.03}, 0.58}
	}
	h.box(0, 0, h.width, h.height, i)
}

// bearing returns the angle from straight ahead to a place, in radians to the right.
// In free flight damage comes from above as often as from behind, so there it is
// the angle from the top of the picture.
func bearing(f *frame.Frame, to physics.Vec) float64 {
	local := physics.Unrotate(f.Camera.Orient, to.Sub(f.Camera.Eye))
	if f.Self.Free {
		return math.Atan2(-local[1], local[2])
	}
	return math.Atan2(-local[1], local[0])
}

// damageDirections draws an arc around the crosshair towards each recent attacker. Up is ahead.
func (h *HUD) damageDirections(f *frame.Frame) {
	const radius, steps, step = 110, 8, 0.09
	for _, b := range h.combat.blows {
		i, middle := red().faded(0.9*h.remaining(b.ends, blowTime/2)), bearing(f, b.from)
		at := func(n int, out float64) [2]float64 {
			off := float64(n - steps/2)
			sin, cos := math.Sincos(middle + step*off)
			r := radius + out*(2+22*math.Pow(1-math.Abs(off)/(steps/2), 3))
			return [2]float64{h.width/2 + r*sin, h.height/2 - r*cos}
		}
		for n := range steps {
			h.shape([4][2]float64{at(n, 0), at(n+1, 0), at(n+1, 1), at(n, 1)}, i)
		}
	}
}

// aimedAt returns the nearest living player under the crosshair with no wall in between, or Nobody.
func aimedAt(f *frame.Frame) rules.PlayerID {
	const halfWidth, halfHeight = 20, 32
	if f.Self.Spectating && !f.Self.Following {
		return f.Self.Pointed
	}
	ahead := f.Camera.Orient.Rotate(physics.Vec{1, 0, 0})
	found, nearest := rules.Nobody, math.Inf(1)
	for i := range f.Players {
		who := &f.Players[i]
		along := who.Pos.Sub(f.Camera.Eye).Dot(ahead)
		passes := f.Camera.Eye.Add(ahead.Mul(along))
		off := physics.Unrotate(who.Body, passes.Sub(who.Pos))
		if who.Dead || who.ID == f.Self.ID || along <= 0 || along >= nearest ||
			math.Hypot(off[0], off[1]) > halfWidth || math.Abs(off[2]) > halfHeight {
			continue
		}
		if !f.Trace(f.Camera.Eye, passes, physics.Hull{}, physics.Solid).Hit() {
			found, nearest = who.ID, along
		}
	}
	return found
}

func (h *HUD) aimedName() {
	if share := h.remaining(h.combat.aimedEnds, aimedTime/2); share > 0 {
		h.tag(h.combat.aimed.text, h.height/2+62, bold(15), h.combat.aimed.ink.faded(share))
	}
}

// spectator says whose view this is, and what the keys do.
func (h *HUD) spectator(f *frame.Frame) {
	attack := h.keyFor("+attack", "Attack")
	title, keys := "Spectating", attack+": follow the player under the crosshair"
	if f.Self.Following {
		title, keys = "Following "+nameOf(f.Self.ID, f).text, attack+": next player     "+h.keyFor("+moveup", "Jump")+": fly free"
	}
	if f.Self.Out && f.Self.Following {
		keys = "You are out until the next round     " + attack + ": next teammate"
	} else if f.Self.Out {
		title, keys = "Your team is out", "The next round starts in a moment"
	}
	y := h.height - margin - 170
	h.tag(h.fit(title, bold(24), 520), y, bold(24), white())
	h.tag(keys, y+27, bold(14), grey().pale())
}

// keyFor names the first key that is bound to a command, or else the action.
func (h *HUD) keyFor(command, action string) string {
	if keys := h.console.KeysOf(command); len(keys) > 0 {
		return strings.ToUpper(string(keys[0]))
	}
	return action
}
