package client

import (
	"math"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
	"hindsight/physics"
)

// camera smooths what the steps leave sudden: stairs, ducking, landings and corrections.
type camera struct {
	stair, duck fade
	dip         float64 // the depth of the last landing, in u
	landed      rules.Millis
	// lift is their sum along up after the newest step, and lastLift after the one before.
	lift, lastLift float64

	rode game.Ride // in the last frame

	slip      physics.Vec // a correction that is being eased out
	slipAt    time.Duration
	slipDecay time.Duration
}

// fade is an offset that falls evenly to nothing, by the command clock.
type fade struct {
	size  float64
	since rules.Millis
}

const (
	stairTime rules.Millis = 200
	duckTime  rules.Millis = 100
	dipTime   rules.Millis = 150
	riseTime  rules.Millis = 300

	// In u.
	maxStair  = 32
	maxDip    = 20
	maxLift   = 56
	chaseBack = 120
	chaseUp   = 24

	dipPerSpeed = 0.025 // u for each u/s of impact
)

func (f fade) at(now, length rules.Millis) float64 {
	return f.size * max(0, min(1, 1-float64(now-f.since)/float64(length)))
}

func (c *camera) step(before, after *game.Player, out *game.Outcome) {
	if after.Teleports != before.Teleports {
		*c = camera{}
		return
	}
	now := after.Clock
	if out.Stepped != 0 {
		c.stair = fade{size: max(-maxStair, c.stair.at(now, stairTime)-out.Stepped), since: now}
	}
	if change := after.EyeHeight() - before.EyeHeight(); change != 0 {
		c.duck = fade{size: c.duck.at(now, duckTime) - change, since: now}
	}
	for _, e := range out.Events {
		if e.Kind == rules.EventLand {
			c.dip, c.landed = min(maxDip, float64(e.Amount)*dipPerSpeed), now
		}
	}
	since := float64(now - c.landed)
	dip := c.dip * max(0, min(since/float64(dipTime), 1-(since-float64(dipTime))/float64(riseTime)))
	c.lastLift, c.lift = c.lift, max(-maxLift, min(maxLift, c.stair.at(now, stairTime)+c.duck.at(now, duckTime)-dip))
}

// corrected keeps the eye where it was, and starts to ease it to where it should be.
func (c *camera) corrected(before, after *game.Player, now time.Duration, vars *config.Client) {
	slip := c.slipLeft(now).Add(before.Pos.Sub(after.Pos))
	if before.Teleports != after.Teleports || physics.Length(slip) > vars.ErrorSnap {
		slip = physics.Vec{}
	}
	c.slip, c.slipAt, c.slipDecay = slip, now, time.Duration(vars.ErrorDecay)*time.Millisecond
}

func (c *camera) slipLeft(now time.Duration) physics.Vec {
	if now-c.slipAt >= c.slipDecay {
		return physics.Vec{}
	}
	return physics.Scale(c.slip, 1-float64(now-c.slipAt)/float64(c.slipDecay))
}

// between returns the last two steps, and how far this frame is from one to the other.
func (p *play) between() (from, to *game.Player, frac float64) {
	pr := &p.prediction
	to = pr.player()
	before := pr.step(pr.newest() - 1)
	if before == nil || before.player.Teleports != to.Teleports || before.player.Clock >= to.Clock {
		return to, to, 1
	}
	from = &before.player
	return from, to, math.Min(1, 1-float64(pr.next-p.now)/float64(timing.Duration(to.Clock-from.Clock)))
}

// body returns the rotation of his body in this frame.
func (p *play) body() physics.Quat {
	from, to, frac := p.between()
	// Entering free flight turns the body to the view, which must not be seen to turn twice.
	if from.Body == to.Body || (from.Flags^to.Flags)&physics.Free != 0 {
		return to.Body
	}
	return physics.Nlerp(from.Body, to.Body, frac)
}

// eye returns where this frame is drawn from.
func (p *play) eye() physics.Vec {
	from, to, frac := p.between()
	if pose := p.scene.Find(p.id); p.unpredicted() && pose != nil {
		return physics.MulAdd(pose.Pos, physics.EyeHeightOf(pose.Ducked, pose.Dead), to.Up())
	}
	lift := p.camera.lastLift + (p.camera.lift-p.camera.lastLift)*frac
	eye := physics.MulAdd(physics.Lerp(p.scene.Carried(from, from.Eye()), p.scene.Carried(to, to.Eye()), frac), lift, to.Up()).Add(p.camera.slipLeft(p.now))
	if to.Mode == physics.Noclip {
		return game.SnapEye(eye)
	}
	return p.scene.DrawnEye(to, eye)
}

func (p *play) ownBody() frame.Player {
	if pose := p.scene.Find(p.id); p.unpredicted() && pose != nil {
		return pose.Player
	}
	from, me, frac := p.between()
	hull := me.Hull()
	if p.history.Newest().Capsules {
		hull = physics.CapsuleOf(me.Body, me.Flags&physics.Ducked != 0, me.Dead())
	}
	return frame.Player{
		ID: p.id, Pos: physics.Lerp(p.scene.Carried(from, from.Pos), p.scene.Carried(me, me.Pos), frac).Add(p.camera.slipLeft(p.now)), Vel: me.Vel, Body: p.body(), Free: me.Flags&physics.Free != 0,
		Aim: me.View(p.controls.Aim()), Hull: hull, Weapon: me.Gun.Weapon, Team: p.vitals.told.Team, Quad: me.Quad > 0, Swimming: me.WaterLevel >= 2,
		Ducked: me.Flags&physics.Ducked != 0, OnGround: me.Flags&physics.OnGround != 0, Dead: me.Dead(),
	}
}

// turnWithMover turns the view as far as the floor under him has turned since the last frame.
func (p *play) turnWithMover() {
	me, last := p.prediction.player(), p.camera.rode
	p.camera.rode = game.Ride{}
	i := int(me.Ride.Mover) - 1
	if i < 0 || i >= len(p.scene.Movers) {
		return
	}
	p.camera.rode = game.Ride{Mover: me.Ride.Mover, Phase: p.scene.Movers[i].Phase}
	if mover := &p.scene.Map.Movers[i]; last.Mover == me.Ride.Mover && mover.Turn != 0 {
		share := float64(p.camera.rode.Phase-last.Phase) / float64(mover.Stroke)
		p.controls.Turn(mover.Turn * share * physics.Dot(physics.Normalize(mover.Axis), me.Up()))
	}
}

// stepBack moves the camera behind the player, as far as walls allow.
func (p *play) stepBack(c *frame.Camera) {
	goal := c.Eye.Add(physics.Rotate(c.Orient, physics.Vec{-chaseBack, 0, chaseUp}))
	c.Eye, c.Outside = p.scene.Trace(c.Eye, goal, physics.Hull{Box: physics.Bounds{}.Grow(5)}, physics.Solid).End, true
}
