package fog

import (
	"math"
	"slices"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

const (
	// strafeGain is how much faster than the run speed a player can get on the ground.
	strafeGain = 1.2
	// hardHit is the damage of a rail or a rocket. The margins allow for one such push that the server has yet to make.
	hardHit = 100
	// blastAcross is the share of a blast's full push that one on the floor can give along it.
	blastAcross = 0.55
	// The drawn eye is smoothed over stairs and landings, so it may be this far below the stepped one, in u.
	eyeSag = 32
	// chaseReach is how far the third-person camera is from the eye, in u.
	chaseReach = 125
	// overhang is how far a drawn robot may stick out of its hull, in u.
	overhang = 4
	// fastestTrack is the highest rate at which skip correction publishes a player's path.
	fastestTrack = 1.8
	// usualDrive is the force over the mass at which the accelerations in physics.Params are as stated.
	usualDrive = 3200
	// teleportSpeed is that at which a player leaves a teleporter, in u/s.
	teleportSpeed = 400
)

// reach works out where one player's eye can get to while a snapshot is in use.
type reach struct {
	present  *game.Scene
	player   *game.Player
	warps    []game.Warp
	lag      lag
	padTime  float64       // for how many seconds more the boxes should hold
	chase    float64       // how far the camera may be from the eye, in u
	nearWall bool          // a wall may be about to stop the player, who can then turn back sooner
	exits    []physics.Vec // the places of arrival that have been dealt with
}

// eyeFunc takes a box of eyes, and the place in it from which the eye starts.
type eyeFunc func(from physics.Vec, eyes physics.Bounds)

// own returns the box that the eye stays in on a plain floor, and whether the player has a body to look from.
func (r *reach) own() (physics.Bounds, bool) {
	p := r.player
	eye, blast := p.Eye(), r.ownBlasts()
	walks := p.Body.V[0] == 0 && p.Body.V[1] == 0 && p.Flags&physics.Free == 0 && p.WaterLevel < 2
	eyes, pushed := r.box(eye, &p.Vel, blast, walks), p.Vel
	eyes.Max[2] += physics.EyeHeightOf(false, false) - p.EyeHeight() // one who ducks can stand up, and the camera sinks slowly at a death
	for i := range r.warps {
		if w := &r.warps[i]; w.Kind == game.WarpKnock {
			pushed = pushed.Add(physics.Vec{float64(w.Impulse[0]), float64(w.Impulse[1]), float64(w.Impulse[2])})
		}
	}
	if pushed != p.Vel {
		eyes = eyes.Union(r.box(eye, &pushed, blast, walks))
	}
	return eyes, !p.Unborn() && p.Mode != physics.Spectator
}

// feelAhead sets nearWall.
func (r *reach) feelAhead() {
	p := r.player
	level := physics.Vec{p.Vel[0], p.Vel[1], 0}
	r.nearWall = r.present.Trace(p.Pos, physics.MulAdd(p.Pos, r.padTime+r.lag.lead.Seconds()/4, level), p.Hull(), physics.MaskPlayer).Hit()
}

// box returns where an eye can get to by running, jumping, falling and being pushed. Blast is how far, in u, the
// player's own explosions can throw it. Walks tells that the player is upright, and neither swims nor flies.
func (r *reach) box(eye physics.Vec, vel *physics.Vec, blast float64, walks bool) physics.Bounds {
	p, t := &r.player.Tuning.Move, r.lag.lead.Seconds()
	// A push that the server makes after this snapshot still reaches the client while the snapshot is in use.
	knock, spare := p.KnockSpeed(hardHit)*r.lag.delay.Seconds(), r.chase
	if p.ExternalForce != (physics.Vec{}) {
		spare += p.ExternalForce.Len() / p.Mass * t * t / 2
	}
	run, fall := p.RunSpeed*strafeGain*max(1, p.ForwardLimit, p.SideLimit), p.Gravity*t*t/2
	if !walks || p.Free != 0 || len(r.present.Map.Gravities) > 0 {
		return at(eye).Grow((max(run, vel.Len())+p.JumpSpeed/2)*t + fall + max(blast, knock) + spare + eyeSag/2)
	}
	speed, accel := max(run, math.Sqrt(vel[0]*vel[0]+vel[1]*vel[1])), p.GroundAccel*p.RunSpeed*p.Force/p.Mass/usualDrive
	push := max(knock, blastAcross*blast)
	// across returns how far the eye gets in a direction along the floor, in which it now moves at v. A push takes the player's grip away.
	across := func(v float64) float64 {
		if v < 0 && r.nearWall {
			v = 0
		}
		return max(0, runUp(v, speed, accel, p.GroundFriction, t), v*t+push) + spare
	}
	var b physics.Bounds
	for i := range 2 {
		b.Min[i], b.Max[i] = eye[i]-across(-vel[i]), eye[i]+across(vel[i])
	}
	b.Min[2] = eye[2] + min(0, vel[2])*t - max(fall, knock) - eyeSag - spare
	b.Max[2] = eye[2] + max(vel[2], p.JumpSpeed)*t + max(blast, knock-fall) + spare
	return b
}

// runUp returns how far a player gets one way in t seconds, who moves that way at one speed and can speed up to another.
// Friction helps to stop one who moves the other way.
func runUp(from, to, accel, friction, t float64) float64 {
	if from < 0 {
		stop := min(t, -from/(accel-from*friction/2))
		return from*stop/2 + runUp(0, to, accel, friction, t-stop)
	}
	if from+accel*t <= to {
		return from*t + accel*t*t/2
	}
	return to*t - (to-from)*(to-from)/(2*accel)
}

// ownBlasts returns how far the player's own projectiles can throw the player within the lead. The client predicts that.
func (r *reach) ownBlasts() (far float64) {
	const quad = 3 // times the damage
	p := r.player
	throw := func(w rules.Weapon, wait rules.Millis) {
		points := w.Spec().Splash
		if p.Quad > 0 {
			points *= quad
		}
		far = max(far, p.Tuning.Move.KnockSpeed(points)*(r.lag.lead-wait).Seconds())
	}
	if w := p.Gun.Next; !w.Hitscan() && w != rules.Grenade {
		throw(w, max(0, rules.Millis(p.Gun.Wait)))
	}
	for i := range p.Missiles {
		m := &p.Missiles[i]
		if m.Live && physics.Distance(m.Pos, p.Pos) < m.Weapon.Spec().Radius+(m.Vel.Len()+p.Vel.Len())*r.lag.lead.Seconds()+eyeSag {
			throw(m.Weapon, 0)
		}
	}
	return far
}

// spread grows a box of eyes by the movers, pads and winds in it, and adds it. Then it adds the exits of the teleporters there.
func (r *reach) spread(from physics.Vec, eyes physics.Bounds, add eyeFunc) {
	world, t := r.present.Map, r.lag.lead.Seconds()+r.padTime
	body := r.bodyAround(eyes)
	var carried physics.Bounds
	for i := range r.present.Movers {
		m := &world.Movers[i]
		if sum(m.Reach(r.present.Movers[i].Pose), moverTravel(m, t+maxPadAge.Seconds())).Overlaps(body) {
			carried = carried.Union(moverTravel(m, t))
		}
	}
	eyes = sum(eyes, carried)
	for i := range world.Triggers {
		switch trigger := &world.Triggers[i]; {
		case !trigger.Touches(body):
		case trigger.Kind == maps.Pad:
			pull := world.PullAt(trigger.Box.Centre())
			throw := physics.PadVelocity(trigger.Box.Centre(), trigger.Target, pull.Up, r.player.Tuning.Move.Gravity*pull.Strength)
			eyes = swept(&eyes, &throw, r.lag.lead.Seconds(), 0)
		case trigger.Kind == maps.Wind:
			eyes = swept(&eyes, &trigger.Target, t, 0)
		}
	}
	add(from, eyes)
	body = r.bodyAround(eyes)
	for i := range world.Triggers {
		if trigger := &world.Triggers[i]; trigger.Kind == maps.Teleporter && trigger.Touches(body) {
			r.arrive(trigger.Target, teleportSpeed, add)
		}
	}
}

// arrivals adds the eyes that the waiting spawns and teleports will give.
func (r *reach) arrivals(add eyeFunc) {
	for i := range r.warps {
		if arrives(&r.warps[i]) {
			r.arrive(r.warps[i].Pos, 0, add)
		}
	}
}

func arrives(w *game.Warp) bool { return w.Kind == game.WarpSpawn || w.Kind == game.WarpTeleport }

// arrive adds the eyes of a player who appears at a place, with a speed in any direction.
func (r *reach) arrive(pos physics.Vec, speed float64, add eyeFunc) {
	if slices.Contains(r.exits, pos) {
		return
	}
	r.exits = append(r.exits, pos)
	eye := physics.MulAdd(pos, physics.EyeHeightOf(false, false), r.present.Map.PullAt(pos).Up)
	r.spread(eye, r.box(eye, new(physics.Vec), 0, true).Grow(speed*r.lag.lead.Seconds()/2+padding), add)
}

// bodyAround returns the box that a player's hull stays in while the eye stays in a box.
func (r *reach) bodyAround(eyes physics.Bounds) physics.Bounds {
	hull, height := physics.HullOf(physics.Quat{W: 1}, false, false).Box, physics.EyeHeightOf(false, false)
	if r.player.Body.V[0] != 0 || r.player.Body.V[1] != 0 || len(r.present.Map.Gravities) > 0 {
		return eyes.Grow(height - hull.Min[2])
	}
	return sum(eyes, hull.Shift(physics.Vec{0, 0, -height}))
}

// moverTravel returns a box that holds how far any part of a mover can go in t seconds.
func moverTravel(m *maps.Mover, t float64) (way physics.Bounds) {
	share := func(ms int64) float64 { return min(1, t/rules.Millis(max(1, ms)).Seconds()) }
	leg := func(shift physics.Vec, ms int64) {
		part := physics.Scale(shift, share(ms))
		way = way.Union(physics.Spanning(part, physics.Scale(part, -1)))
	}
	leg(m.Shift, m.Stroke)
	for i, stop := range m.Path {
		leg(m.Path[(i+1)%len(m.Path)].Shift.Sub(stop.Shift), stop.Travel)
	}
	if m.Turn == 0 {
		return way
	}
	solid := m.Solid.Bounds()
	radius := physics.Distance(m.Pivot, solid.Centre()) + physics.Distance(solid.Min, solid.Max)/2
	turn := math.Abs(m.Turn) * share(m.Stroke)
	if m.Swings { // at its fastest
		turn *= 2 * math.Pi
	}
	arc, axis := radius*min(2, turn*math.Pi/180), physics.Normalize(m.Axis)
	for i := range axis {
		across := arc * math.Sqrt(max(0, 1-axis[i]*axis[i]))
		way.Min[i], way.Max[i] = way.Min[i]-across, way.Max[i]+across
	}
	return way
}

// drawnBox returns the box in which a client may draw a published player while a snapshot is in use. That is
// towards the player's place in the next snapshot that arrives, or along the velocity if none does.
func drawnBox(p *game.Pose, gap rules.Millis, runSpeed float64) physics.Bounds {
	t, hull := gap.Seconds(), p.Hull.Bounds().Shift(p.Pos)
	return swept(&hull, &p.Vel, fastestTrack*t, overhang+runUp(0, runSpeed*strafeGain, 4*usualDrive, 0, t))
}
