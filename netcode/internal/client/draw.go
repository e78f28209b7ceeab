package client

import (
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/netcode/internal/client/present"
	"hindsight/netcode/internal/timing"
	"hindsight/physics"
)

// interruption is how long the server may be silent before the HUD says so.
const interruption = time.Second

// draw fills in the frame. It stays empty until the local player has first spawned.
func (p *play) draw(f *frame.Frame) {
	me, camera := p.predictor.Player(), p.placeCamera()
	if me.Unborn() {
		return
	}
	f.ViewTime, f.Match, f.Camera = p.scene.View.At, p.snapshots.Newest().Status, camera
	f.Self = me.Self(p.id, p.controls.Aim(), p.vitals.Shown())
	f.Self.Eye = camera.Eye
	f.Slot, f.Agenda, f.Results = p.id, p.net.agenda.Agenda, p.net.agenda.results
	p.flags.Predict(f, p.predictor)
	body := p.ownBody()
	p.drawPlayers(f, body)
	p.effects.draw(f, present.OwnPath{ID: p.id, Predictor: p.predictor, Drawn: body}, p.unpredicted(), p.sender.Acked())
	p.scores.Draw(f)
	p.drawLink(f)
	if p.net.vars.DrawGhosts {
		p.ghosts.Draw(f, p.snapshots.Newest(), body, p.predictor.After(p.sender.Acked()))
	}
	p.killcam.Draw(f)
}

// placeCamera returns the local player's point of view, and keeps it for the commands of the next frame.
func (p *play) placeCamera() frame.Camera {
	me, blend := p.predictor.Player(), p.predictor.Blend(p.net.now)
	var eye physics.Vec
	if pose := p.unpredictedPose(); pose != nil {
		eye = physics.MulAdd(pose.Pos, physics.EyeHeightOf(pose.Ducked, pose.Dead), me.Up())
	} else {
		eye = p.camera.Eye(p.net.now, &p.scene, blend)
	}
	look, orient := me.Look(p.scene.View, present.Rotation(blend), me.View(p.controls.Aim()))
	p.trigger.shown = sight{Sight: look, eye: eye}
	return frame.Camera{Eye: eye, Orient: orient}
}

// unpredictedPose returns the local player's interpolated pose if prediction is off, or else nil.
func (p *play) unpredictedPose() *game.Pose {
	if !p.unpredicted() {
		return nil
	}
	return p.scene.Find(p.id)
}

func (p *play) ownBody() frame.Player {
	if pose := p.unpredictedPose(); pose != nil {
		return pose.Player
	}
	body := p.camera.Body(p.net.now, &p.scene, p.predictor.Blend(p.net.now), p.snapshots.Newest().Capsules)
	body.ID, body.Aim, body.Team = p.id, p.predictor.Player().View(p.controls.Aim()), p.vitals.Shown().Team
	return body
}

func (p *play) drawPlayers(f *frame.Frame, body frame.Player) {
	p.scene.Show(f, p.id, p.predictor.Player())
	embodied := true
	if p.spectating() {
		body, embodied = p.spectator.Draw(f, &p.scene)
	}
	if p.net.vars.ThirdPerson && embodied {
		present.ThirdPerson(f, &p.scene, body)
	}
	if p.net.vars.DrawBBox {
		present.Hitboxes(f, &p.scene)
	}
}

func (p *play) drawLink(f *frame.Frame) {
	conn, now := p.net.conn, p.net.now
	f.Link = frame.Link{
		Ping: p.scores.Ping(p.id), PacketPing: p.net.serverInfo.PacketPing,
		NoZeroPing: p.noZeroPing(), Interrupted: conn.Silence(now) > interruption,
	}
	f.Link.Stats = frame.Stats{
		RoundTrip: timing.Millis(conn.RoundTrip()), LossPercent: 100 * conn.MeasuredLoss(), ViewDelay: p.net.clock.Delay(now),
		BytesDown: conn.BytesIn, BytesUp: conn.BytesOut,
		Corrections: p.corrections, Judged: p.effects.hits.Judged, Agreed: p.effects.hits.Agreed,
	}
	p.lagometer.Draw(f)
}
