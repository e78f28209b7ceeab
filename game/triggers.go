package game

import (
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// Exposure is what the world has been doing to a player.
type Exposure struct {
	Pad       uint16       // the jump pad that fired in the last step, from 1
	Submerged rules.Millis // for how long the head has been under water
	// Burns and Stings are the readings of Player.Clock from which a liquid, and a hazard or mover, may hurt again.
	Burns, Stings rules.Millis
}

const (
	teleportSpeed = 400 // u/s
	teleportTimer = 160 // ms for which the ground is slick

	hazardPeriod rules.Millis = 100
	slowPeriod   rules.Millis = 1000
	burnPeriod   rules.Millis = 700
	lavaDamage                = 30 // for each water level
	slimeDamage               = 10

	breath      rules.Millis = 12000
	drownPeriod rules.Millis = 1000
	drownStep                = 2
	maxDrown                 = 15
)

// swept tells whether a hull touches a box anywhere between two places, so that no speed skips a thin one.
func swept(from, to physics.Vec, hull, box physics.Bounds) bool {
	grown := physics.Bounds{Min: box.Min.Sub(hull.Max), Max: box.Max.Sub(hull.Min)}
	if grown.Contains(to) {
		return true
	}
	if !grown.Overlaps(physics.Spanning(from, to)) || grown.Contains(from) {
		return false
	}
	_, hit := physics.RayHull(from, physics.Normalize(to.Sub(from)), physics.Distance(from, to), physics.Vec{}, physics.Hull{Box: grown})
	return hit
}

// sweptTrigger is swept for a trigger's own shape.
func sweptTrigger(from, to physics.Vec, hull physics.Bounds, t *maps.Trigger) bool {
	if t.Brush == nil {
		return swept(from, to, hull, t.Box)
	}
	return t.Brush.Trace(from, to, physics.Hull{Box: hull}, physics.Solid).Hit() // also if the hull stays inside
}

func (p *Player) touchTriggers(from physics.Vec, msec rules.Millis, scene *Scene, out *Outcome) {
	lastPad, hull := p.Exposure.Pad, p.Hull().Bounds()
	p.Exposure.Pad = 0
	path := hull.Shift(from).Union(hull.Shift(p.Pos)).Grow(1)
	for i := range scene.Map.Triggers {
		t := &scene.Map.Triggers[i]
		if !path.Overlaps(t.Box) {
			continue
		}
		// A spectator uses teleporters, and nothing else.
		if p.Mode != physics.Normal && (p.Mode != physics.Spectator || t.Kind != maps.Teleporter) || !sweptTrigger(from, p.Pos, hull, t) {
			continue
		}
		switch t.Kind {
		case maps.Pad:
			pull := scene.Map.PullAt(t.Box.Centre())
			p.Vel = physics.PadVelocity(t.Box.Centre(), t.Target, pull.Up, float64(p.Tuning.Move.Gravity*pull.Strength))
			p.Exposure.Pad = uint16(i + 1)
			if p.Exposure.Pad != lastPad {
				out.emit(rules.Event{Kind: rules.EventPad, Pos: p.Pos})
				out.happened[rules.Pads]++
			}
		case maps.Teleporter:
			p.teleport(t, scene, out)
			return
		case maps.Hazard:
			if p.Clock >= p.Exposure.Stings {
				p.Exposure.Stings = p.Clock + hazardPeriod
				if t.Slow {
					p.Exposure.Stings = p.Clock + slowPeriod
				}
				out.Harm = append(out.Harm, Harm{Cause: rules.CauseHazard, Amount: t.Damage})
			}
		case maps.Wind:
			dir := physics.Normalize(t.Target)
			if room := physics.Length(t.Target) - physics.Dot(p.Vel, dir); room > 0 {
				p.Vel = physics.MulAdd(p.Vel, min(room, float64(t.Force*msec.Seconds())), dir)
			}
		case maps.Void:
			out.Harm = append(out.Harm, Harm{Cause: rules.CauseVoid})
		case maps.Switch:
			out.switches = append(out.switches, i)
		}
	}
}

func (p *Player) teleport(t *maps.Trigger, scene *Scene, out *Outcome) {
	from := p.Pos
	p.arrive(t.Target, t.Yaw, scene)
	forward, _, _ := physics.Aim{Yaw: t.Yaw}.Axes(p.Body)
	p.Pos, p.Vel = p.Pos.Add(p.Up()), physics.Scale(forward, teleportSpeed-t.Brake)
	p.Timer, p.TimerKind = teleportTimer, physics.TimerTeleport
	if p.Mode == physics.Normal {
		out.emit(rules.Event{Kind: rules.EventTeleport, Pos: from, End: p.Pos})
		out.arrived = true
		out.happened[rules.Teleports]++
	}
}

func (p *Player) feelLiquid(lastLevel uint8, msec rules.Millis, out *Outcome) {
	if lastLevel == 0 && p.WaterLevel > 0 {
		out.emit(rules.Event{Kind: rules.EventSplash, Pos: p.Pos})
	} else if lastLevel > 0 && p.WaterLevel == 0 {
		out.emit(rules.Event{Kind: rules.EventSurface, Pos: p.Pos})
	}
	e := &p.Exposure
	if p.WaterLevel > 0 && p.WaterType&(physics.Lava|physics.Slime) != 0 && p.Clock >= e.Burns {
		harm := Harm{Cause: rules.CauseSlime, Amount: slimeDamage * int(p.WaterLevel)}
		if p.WaterType&physics.Lava != 0 {
			harm = Harm{Cause: rules.CauseLava, Amount: lavaDamage * int(p.WaterLevel)}
		}
		e.Burns, out.Harm = p.Clock+burnPeriod, append(out.Harm, harm)
	}
	if p.WaterLevel < 3 {
		e.Submerged = 0
		return
	}
	gasps := func() int { return int(max(0, e.Submerged-breath+drownPeriod) / drownPeriod) }
	before := gasps()
	e.Submerged += msec
	if gasps() > before {
		out.Harm = append(out.Harm, Harm{Cause: rules.CauseDrown, Amount: min(maxDrown, drownStep*(gasps()+1))})
	}
}
