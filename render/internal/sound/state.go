package sound

import (
	clips "hindsight/assets/sound"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

const (
	stride     = 104.0 // u between steps
	sneaking   = 180.0 // u/s below which steps are silent, as they are for one who ducks
	soundSpeed = 6000  // u/s, for the change in pitch of a passing rocket
	rushing    = 550.0 // u/s above which one hears the air
)

func (d *director) footsteps(seconds float64) {
	if s := &d.frame.Self; s.OnGround && !s.Dead && (!s.Spectating || s.Following) && d.steps(s.ID, s.Vel, seconds) {
		id := clips.Step
		if s.WaterLevel > 0 {
			id = clips.Wade
		}
		d.vary(id, place{kind: onBody}, 0.7)
	}
	for i := range d.frame.Players {
		p := &d.frame.Players[i]
		if p.ID != d.frame.Self.ID && p.OnGround && !p.Dead && !p.Ducked && !p.Stalled && d.steps(p.ID, p.Vel, seconds) {
			d.vary(clips.Step, at(p.Pos), 1.4)
		}
	}
}

// steps moves a player on, and tells whether a foot came down.
func (d *director) steps(id rules.PlayerID, vel physics.Vec, seconds float64) bool {
	t, speed := d.traceOf(id), vel.Len()
	if speed > sneaking {
		t.stride += speed * seconds
	}
	if t.stride < stride {
		return false
	}
	t.stride = min(t.stride-stride, stride/2)
	return true
}

func (d *director) beams() {
	for id := rules.Nobody; id < rules.MaxPlayers; id++ {
		if t := d.traceOf(id); d.frame.Time < t.beamUntil {
			d.loop(clips.BeamLoop, uint32(id), d.from(id, t.beamFrom), 1, 1)
		}
	}
}

func (d *director) rockets() {
	for _, p := range d.frame.Projectiles {
		if p.Weapon != rules.Rocket {
			continue
		}
		pitch := 1.0
		closing := p.Vel.Dot(physics.Normalize(d.frame.Camera.Eye.Sub(p.Pos))) / soundSpeed
		if closing > -0.5 && closing < 0.5 {
			pitch /= 1 - closing
		}
		d.loop(clips.RocketLoop, p.ID, at(p.Pos), 1, pitch)
	}
}

func (d *director) movers() {
	f := d.frame
	for i := range min(len(f.Movers), len(f.Map.Movers), len(d.moving)) {
		drawn, mover, was := &f.Movers[i], &f.Map.Movers[i], d.moving[i]
		d.moving[i] = drawn.Moving
		if !drawn.Moving && !was {
			continue
		}
		here := at(mover.Reach(drawn.Pose).Nearest(f.Camera.Eye))
		switch {
		case !drawn.Moving:
			d.vary(clips.MoverStop, here, 1)
		case mover.Restless(): // it would wear on the ear
			d.loop(clips.MoverLoop, uint32(i), here, 0.3, 0.75)
		case mover.Kind == maps.Lift:
			d.loop(clips.MoverLoop, uint32(i), here, 1, 1)
		default:
			d.loop(clips.MoverLoop, uint32(i), here, 1, 1.35)
		}
	}
}

// wind is heard from the nearest of the map's winds, and from one's own speed.
func (d *director) wind() {
	const ofMap, ofSpeed, carries = 0, 1, 600.0 // u
	eye, gap := d.frame.Camera.Eye, carries
	var nearest physics.Vec
	for i := range d.frame.Map.Triggers {
		if t := &d.frame.Map.Triggers[i]; t.Kind == maps.Wind {
			if p := t.Box.Nearest(eye); p.Sub(eye).Len() < gap {
				nearest, gap = p, p.Sub(eye).Len()
			}
		}
	}
	if gap < carries {
		d.loop(clips.WindLoop, ofMap, at(nearest), 1-gap/carries, 1)
	}
	if over := (d.frame.Self.Vel.Len() - rushing) / rushing; over > 0 && !d.frame.Self.Dead {
		d.loop(clips.WindLoop, ofSpeed, place{kind: onBody}, min(1, over), 1+0.5*min(1, over))
	}
}

func (d *director) match() {
	m := &d.frame.Match
	if m.Phase != d.phase {
		d.phase, d.count = m.Phase, 0
		switch m.Phase {
		case rules.Playing:
			if !game.ModeOf(m.Mode).Rounds { // each round has its own
				d.signal(clips.Start, 1)
			}
		case rules.Intermission:
			d.signal(clips.End, 1)
		}
	}
	// The view's time may step back a little, so only a lower second is sounded.
	if left := d.frame.Countdown(); left == 0 || left > 4 {
		d.count = 0
	} else if left <= 3 && (d.count == 0 || left < d.count) {
		d.count = left
		d.signal(clips.Count, 1)
	}
}
