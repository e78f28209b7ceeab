package client

import (
	"slices"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client/prediction"
	"hindsight/netcode/internal/client/present"
	"hindsight/netcode/internal/explain"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// effects turns predicted steps and the server's events into sounds, trails and projectiles.
// The local player's own come from the prediction, so that they need not wait for the server.
type effects struct {
	net       *connection
	self      rules.PlayerID
	snapshots *history.History
	drawn     *game.Scene // the scene on screen
	aimedIn   game.Scene  // that of the last shot
	timeline  *history.Timeline
	timing    wire.Timing
	timedAt   rules.CommandID // what the datagram with that timing acknowledged; 0 before the first

	events      present.Events
	played      *present.Played
	changed     []prediction.Result // the steps of the present replay that gave new events
	projectiles *present.Projectiles
	impacts     present.Impacts
	hits        present.HitCounter
	late        present.LateHits
	dump        present.DelagDump
}

func newEffects(net *connection, self rules.PlayerID, snapshots *history.History, drawn *game.Scene) *effects {
	return &effects{
		net: net, self: self, snapshots: snapshots, drawn: drawn, aimedIn: game.Scene{Map: drawn.Map},
		timeline: history.NewTimeline(snapshots, drawn.Map), played: present.NewPlayed(),
		projectiles: present.NewProjectiles(self, &net.vars, net.printf),
	}
}

// predicted plays the events of a new step.
func (e *effects) predicted(step prediction.Result, unpredicted bool) {
	e.play(step, e.played.Predicted(step.Outcome.Events), unpredicted)
}

// replayed keeps a replayed step for playMissed, if the wrong prediction may have missed one of its events.
func (e *effects) replayed(step prediction.Result) {
	if e.played.Replayed(step.Command.ID, step.Outcome.Events) {
		outcome := *step.Outcome
		outcome.Events = slices.Clone(outcome.Events)
		e.changed = append(e.changed, prediction.Result{Command: new(*step.Command), Outcome: &outcome})
	}
}

// playMissed follows a replay, and plays those of its events that the wrong prediction missed.
func (e *effects) playMissed(unpredicted bool) {
	for _, step := range e.changed {
		if missed := e.played.Missed(step.Command.ID); missed != 0 {
			e.play(step, missed, unpredicted)
			e.printLate(step.Command.ID)
		}
	}
	e.changed = nil
}

// echoed plays the server's copy of one of the local player's events, unless the prediction has played it.
func (e *effects) echoed(event *rules.Event) {
	if !e.played.Echoed(event) {
		return
	}
	e.events.AddOwn(*event)
	if event.Kind != rules.EventTrail {
		e.printLate(event.Command)
	}
}

func (e *effects) printLate(id rules.CommandID) {
	if e.net.vars.ShowMiss {
		e.net.printf(config.Yellow, "miss: command %d: an event was lost, and plays late", id)
	}
}

// mispredicted takes back the shots that a wrong prediction fired, before the replay fires the right ones.
func (e *effects) mispredicted(c *prediction.Correction) {
	if e.net.vars.ShowMiss {
		e.net.printf(config.Yellow, "miss: command %d: %s", c.Command, c)
	}
	if c.Spawned() && e.net.serverInfo.Features&wire.FeatureEchoes == 0 {
		// No predicted step will give the spawn's event, and this server sends no echo of it.
		e.events.AddOwn(rules.Event{Kind: rules.EventSpawn, Player: e.self, Other: rules.Nobody, Pos: c.Authoritative.Pos, Command: c.Command})
	}
	switch predicted, fired := c.Predicted.Gun.Shots, c.Authoritative.Gun.Shots; {
	case int16(predicted-fired) > 0:
		e.projectiles.Renumber(fired, predicted-fired, c.Shown.Gun.Shots)
	case predicted != fired:
		e.projectiles.Retract(predicted, c.Shown.Gun.Shots)
	}
}

// corrected takes back the shots that the replay, which ended in state me, did not fire again.
func (e *effects) corrected(c *prediction.Correction, me *game.Player) {
	e.projectiles.Retract(me.Gun.Shots, c.Shown.Gun.Shots)
}

// play queues a step's events of the given kinds.
func (e *effects) play(step prediction.Result, kinds present.EventSet, unpredicted bool) {
	for _, event := range step.Outcome.Events {
		if !kinds.Has(&event) {
			continue
		}
		e.events.AddOwn(event)
		if event.Kind == rules.EventFire {
			e.fire(&step.Outcome.Shot, step.Command.ShotView(), unpredicted)
		}
	}
}

// fire shows a shot at once, in the view that it was aimed in.
func (e *effects) fire(shot *game.Shot, view game.View, unpredicted bool) {
	scene, now, vars := &e.aimedIn, e.net.now, &e.net.vars
	e.snapshots.Pose(scene, view)
	if !shot.Weapon.Hitscan() {
		if !unpredicted {
			e.projectiles.Launch(now, scene.Flight(shot, e.timing.Launches.Start(view.At)), e.timing.Launches.Backdated)
		}
		return
	}
	var hits game.Verdict
	for i := range shot.Weapon.Spec().Rays {
		ray := scene.Cast(shot, i)
		hits[i] = ray.First()
		e.events.AddOwn(ray.Trail(shot))
	}
	e.hits.Fired(now, shot.Command, hits, e.net.settings.Audit)
	e.late.Fired(now, shot.Command, hits[:shot.Weapon.Spec().Rays])
	if vars.ShowImpacts {
		e.impacts.Add(now, frame.Drawn, explain.Impact(shot, scene), e.drawn)
	}
	if vars.DebugDelag {
		e.dump.Fired(shot, scene)
	}
	if vars.DebugAttack {
		e.net.printf(config.Yellow, "client: %s at command %d: seed %04x", shot.Weapon, shot.Command, uint16(shot.Seed))
	}
}

// judged sets the server's verdict on a hitscan shot beside the client's own test of it.
func (e *effects) judged(v *wire.Verdict) {
	e.dump.Judged(v, &e.net.roster, e.net.printf)
	e.hits.Receive(v)
	if v.Impacted {
		e.impacts.Add(e.net.now, frame.Server, v.Impact, e.drawn)
	}
	if e.net.vars.DebugAttack && !v.Void {
		e.net.printf(config.Red, "server: %s at command %d: seed %04x; 1 fire and %d trail events not echoed",
			v.Weapon, v.Command, v.Seed, v.Weapon.Spec().Rays)
	}
}

// happened takes an event of the server's, with the time at which it happened.
func (e *effects) happened(at rules.Millis, event *rules.Event) {
	if !e.projectiles.Hold(at, event) {
		e.events.AddRemote(at, *event)
	}
}

// receiveTiming keeps the newest timing. Executed is the command that its datagram acknowledged.
func (e *effects) receiveTiming(t wire.Timing, executed rules.CommandID) {
	if executed >= e.timedAt {
		e.timing, e.timedAt = t, executed
	}
}

// draw adds the frame's events and projectiles. Own is the local player's path, with its offset left to be filled in.
func (e *effects) draw(f *frame.Frame, own present.OwnPath, unpredicted bool, acked rules.CommandID) {
	e.events.PlayOwn(f, unpredicted, acked)
	e.events.PlayRemote(f, &e.net.vars)
	world := present.World{
		Drawn: e.drawn, Timeline: e.timeline, Embodied: !unpredicted && !f.Self.Spectating,
		ServerFrame: e.net.serverInfo.FrameTime, RoundTrip: timing.Millis(e.net.conn.RoundTrip()),
	}
	if e.timedAt > 0 {
		own.Offset, world.Own = e.timing.Offset, &own
	}
	e.projectiles.Draw(f, &world)
	e.impacts.Draw(f)
	e.late.Draw(f)
}
