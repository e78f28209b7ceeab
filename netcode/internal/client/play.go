package client

import (
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/client/cmdsender"
	"hindsight/netcode/internal/client/prediction"
	"hindsight/netcode/internal/client/present"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// play joins the client's parts for as long as one map lasts.
type play struct {
	net   *connection
	level wire.Level
	id    rules.PlayerID

	// From the server.
	incoming  wire.ServerDatagram
	snapshots history.History
	received  eventWindow

	// To the server.
	controls  game.Controls
	trigger   trigger
	predictor *prediction.Predictor
	sender    *cmdsender.Sender
	outgoing  wire.ClientDatagram

	// To the screen.
	scene       game.Scene // the interpolated world, as drawn
	camera      present.Camera
	effects     *effects
	vitals      present.Vitals
	flags       present.Flags
	scores      *present.Scoreboard
	spectator   *present.Spectator
	killcam     present.Killcam
	lagometer   present.Lagometer
	ghosts      present.Ghosts
	corrections int

	demo *demoWriter // nil unless a demo is being recorded
}

func newPlay(net *connection, info wire.LevelInfo, m *maps.Map) *play {
	p := &play{net: net, level: info.Level, id: info.Player, scene: game.Scene{Map: m}}
	p.predictor = prediction.New(p.id, m, &p.snapshots, &net.vars)
	p.sender = cmdsender.New(net.conn, p.predictor, &net.vars)
	p.effects = newEffects(net, p.id, &p.snapshots, &p.scene)
	p.scores = present.NewScoreboard(&net.roster)
	p.spectator = present.NewSpectator(p.id, p.scores, &p.snapshots, &net.vars)
	net.clock.NewMap()
	return p
}

// frame is one frame of play, from the input to the picture.
func (p *play) frame(in frame.Input, f *frame.Frame) {
	if p.snapshots.Newest() == nil {
		p.sendCommands() // there are none yet, but the datagram tells the server that the map is loaded
		return
	}
	p.takeInput(in)
	p.reconcile()
	p.recordAcked()
	p.predict()
	p.sendCommands()
	p.interpolate()
	p.draw(f)
}

func (p *play) takeInput(in frame.Input) {
	if p.trigger.shown.View.From == 0 {
		// Nothing is on screen yet, so the first commands name the view that soon will be.
		p.trigger.shown.View = p.net.clock.View(p.net.now, &p.snapshots, &p.net.vars)
		p.predictor.Start(p.net.now)
	}
	if in.Tapped&frame.Attack != 0 {
		p.killcam.Hide() // the click that respawns the player also ends the killcam
	}
	in = p.spectator.Steer(in, p.predictor.Player().Mode)
	p.controls.Take(in)
	if in.Tapped&frame.Attack != 0 {
		p.trigger.click()
	}
}

// reconcile corrects the prediction if the server disagrees with it, and hides the jump.
func (p *play) reconcile() {
	c := p.predictor.Reconcile(p.sender.Acked(), p)
	p.effects.playMissed(p.unpredicted())
	if c == nil {
		return
	}
	me := p.predictor.Player()
	p.effects.corrected(c, me)
	p.camera.Error.Corrected(p.net.now, &c.Shown, me, &p.net.vars)
	p.controls.Follow(me)
}

// Mispredicted implements prediction.Listener.
func (p *play) Mispredicted(c *prediction.Correction) {
	p.effects.mispredicted(c)
	if c.Moved() {
		p.corrections++
	}
	if p.demo != nil {
		p.demo.corrected = c.Command
	}
	p.net.probe.Vetoed(c.Command, &c.Authoritative)
}

// Replayed implements prediction.Listener.
func (p *play) Replayed(step prediction.Result) {
	p.net.probe.Replayed(step.Command.ID, step.After)
	p.effects.replayed(step)
}

// predict makes and runs the user commands that are due, and shows what each did.
func (p *play) predict() {
	for p.predictor.Due(p.net.now) {
		me, unpredicted := p.predictor.Player(), p.unpredicted()
		command := p.controls.Command(me)
		p.trigger.aim(&command, me, unpredicted)

		step := p.predictor.Predict(p.net.now, command)

		p.followStep(step)
		p.camera.Predicted(step)
		p.vitals.Predicted(step)
		p.effects.predicted(step, unpredicted)
		p.net.probe.Predicted(step.Command, step.After, step.Outcome)
	}
	p.predictor.Trim()
	p.effects.played.Trim(p.predictor.Oldest())
}

// followStep turns the aim after a spawn or a teleport, and changes to a weapon that was picked up.
func (p *play) followStep(step prediction.Result) {
	p.controls.Follow(step.After)
	if !p.net.vars.AutoSwitch || step.Command.Attack || step.After.Life != step.Before.Life {
		return
	}
	for w := range rules.WeaponCount {
		if step.After.Gun.Owned.Has(w) && !step.Before.Gun.Owned.Has(w) {
			p.controls.Choose(w)
		}
	}
}

// sendCommands sends a datagram, if one is due: the commands, the state checksum, and what has been received.
func (p *play) sendCommands() {
	if !p.sender.Due(p.net.now) {
		return
	}
	d := &p.outgoing
	*d = wire.ClientDatagram{Level: p.level, WantsState: !p.net.vars.MovementEx || p.unpredicted(), Commands: d.Commands}
	d.Followed, d.Follows = p.spectator.Followed()
	if p.snapshots.Newest() != nil {
		p.acknowledge(d)
		d.Checksum, d.Veto = p.predictor.Checksum()
	}
	p.sender.Fill(p.net.now, d)
	p.net.probe.Sending(d)
	p.sender.Send(p.net.now, d)
}

// interpolate poses the other players and the movers for this frame.
func (p *play) interpolate() {
	view := p.net.clock.View(p.net.now, &p.snapshots, &p.net.vars)
	p.snapshots.Pose(&p.scene, view)
	p.lagometer.Frame(view.At - p.snapshots.Newest().Time)
	p.camera.TurnWithMover(&p.scene, p.predictor.Player(), &p.controls)
}

// unpredicted tells whether the local player is drawn from the snapshots like everyone else.
// Either end can ask for that.
func (p *play) unpredicted() bool {
	return p.net.vars.NoPredict || p.predictor.Player().Tuning.Unpredicted
}

// noZeroPing returns why Zero Ping Movement is not active, or nothing if it is.
func (p *play) noZeroPing() string {
	switch {
	case p.net.serverInfo.Features&wire.FeatureZeroPing == 0:
		return "not offered by the server"
	case p.predictor.Player().Tuning.Unpredicted:
		return "prediction is off for you"
	case p.net.vars.NoPredict:
		return "cg_nopredict 1"
	case !p.net.vars.MovementEx:
		return "cl_movement_ex 0"
	}
	return ""
}

func (p *play) spectating() bool { return p.predictor.Player().Mode == physics.Spectator }
