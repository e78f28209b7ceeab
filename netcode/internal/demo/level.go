package demo

import (
	"cmp"
	"slices"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// level is the part of a recording on one map, or a stretch of that, simulated and laid out for playing.
// Its lists are in order of time.
type level struct {
	world     *maps.Map
	snapshots []*game.Snapshot
	events    []timed[rules.Event]
	flights   []game.Flight // one that is not Live ends its projectile
	names     [rules.MaxPlayers][]timed[wire.Roster]
	scores    [rules.MaxPlayers][]timed[frame.Score]
	vitals    [rules.MaxPlayers][]timed[vitals]
	tracks    [rules.MaxPlayers][]sample
	shots     []shot
}

// sample is a player after the last command that named one view.
type sample struct {
	view      game.View
	ran       rules.Millis // the server time at which the command was run
	pos, vel  physics.Vec
	body      physics.Quat
	aim       physics.Aim
	flags     physics.Flags
	mode      physics.Mode
	teleports uint8
	gun       game.Gun
	events    []rules.Event // as the player's client predicted them
}

func (s *sample) state() physics.State {
	return physics.State{Pos: s.pos, Vel: s.vel, Body: s.body, Flags: s.flags, Mode: s.mode}
}

type shot struct {
	game.Shot
	view   game.View
	tested game.View // in which the server cast its rays, if the recording tells
	ran    rules.Millis
	hit    rules.PlayerID
	ping   rules.Millis
}

// take adds a record that the simulation has taken.
func (l *level) take(r *wire.Record, sim *simulation) {
	switch now := sim.now(); r.Kind {
	case wire.RecordSnapshot:
		l.addSnapshot(r.Snapshot)
	case wire.RecordName:
		who := wire.Roster{Player: r.Player, Name: config.CleanName(r.Name, limits.Name), Colour: min(r.Colour, wire.MaxColour)}
		l.names[r.Player] = append(l.names[r.Player], timed[wire.Roster]{now, who})
	case wire.RecordEvent:
		l.takeEvent(r.Event)
	case wire.RecordStep:
		l.takeStep(r, sim, now)
	case wire.RecordVerdict:
		l.takeVerdict(r)
	}
}

func (l *level) addSnapshot(s *game.Snapshot) { l.snapshots = insert(l.snapshots, s, snapshotTime) }

func (l *level) takeVerdict(r *wire.Record) {
	const reach = 16 * rules.MaxPlayers // shots that may lie between one and its verdict
	for i := len(l.shots) - 1; i >= max(0, len(l.shots)-reach); i-- {
		if s := &l.shots[i]; s.Shooter == r.Player && s.Command == r.Verdict.Command {
			s.ping, s.tested = r.Ping, r.Judged
			if !r.Verdict.Void {
				s.hit = slices.Max(r.Verdict.Hits[:max(1, s.Weapon.Spec().Rays)])
			}
			return
		}
	}
}

func (l *level) takeEvent(n *wire.ReliableEvent) {
	switch e := n.Event; n.Kind {
	case wire.KindGame:
		l.events = insert(l.events, timed[rules.Event]{n.Time, e}, timed[rules.Event].time)
		if e.Kind == rules.EventExplosion {
			l.flights = insert(l.flights, game.Flight{Missile: game.Missile{Shot: e.Shot}, Owner: e.Player, Time: n.Time}, flightTime)
		}
	case wire.KindFlight:
		l.flights = insert(l.flights, n.Flight, flightTime)
	case wire.KindScore:
		l.scores[n.Score.ID] = insert(l.scores[n.Score.ID], timed[frame.Score]{n.Time, n.Score}, timed[frame.Score].time)
	}
}

func (l *level) takeStep(r *wire.Record, sim *simulation, now rules.Millis) {
	p, out, track := sim.players[r.Player], &sim.outcome, &l.tracks[r.Player]
	s := sample{
		view: r.Command.View, ran: now, pos: p.Pos, vel: p.Vel, body: p.Body, aim: out.Aim,
		flags: p.Flags, mode: p.Mode, teleports: p.Teleports, gun: p.Gun,
	}
	if n := len(*track); n > 0 && (*track)[n-1].view.At >= s.view.At {
		// A checkpoint may share the events, so they are clipped before more are added.
		s.view, s.events, *track = (*track)[n-1].view, slices.Clip((*track)[n-1].events), (*track)[:n-1]
	}
	for _, e := range out.Events {
		if e.Kind != rules.EventExplosion {
			s.events = append(s.events, e)
		}
	}
	if out.Fired {
		l.shots = insert(l.shots, shot{Shot: out.Shot, view: r.Command.ShotView(), ran: now, hit: rules.Nobody}, shotTime)
		sim.pose(r.Command.ShotView(), nil)
		for i := range out.Shot.Weapon.Spec().Rays {
			ray := sim.scene.Cast(&out.Shot, i)
			s.events = append(s.events, ray.Trail(&out.Shot))
		}
	}
	*track = append(*track, s)
}

func (l *level) start() rules.Millis { return l.snapshots[0].Time }

func snapshotTime(s *game.Snapshot) rules.Millis { return s.Time }
func flightTime(f game.Flight) rules.Millis      { return f.Time }
func sampleTime(s sample) rules.Millis           { return s.view.At }
func shotTime(s shot) rules.Millis               { return s.view.At }

// since returns a copy that can be played from a time on. Of the past it keeps only what still holds then:
// the snapshots that a view can name, the projectiles in flight, and each player's last name, score, vitals, step and shot.
func (l *level) since(at rules.Millis) *level {
	kept := &level{
		world:     l.world,
		snapshots: inForce(l.snapshots, at-history.Span, snapshotTime),
		events:    inForce(l.events, at, timed[rules.Event].time),
		flights:   lastOfEach(l.flights, at, flightTime, missileOf),
		shots:     lastOfEach(l.shots, at, shotTime, func(s shot) rules.PlayerID { return s.Shooter }),
	}
	kept.flights = slices.Clone(slices.DeleteFunc(kept.flights, func(f game.Flight) bool {
		return !f.Live && at-f.Time > lateFlight || at-f.Time > rules.Rocket.Spec().Life
	}))
	for id := range rules.MaxPlayers {
		kept.names[id] = inForce(l.names[id], at, timed[wire.Roster].time)
		kept.scores[id] = inForce(l.scores[id], at, timed[frame.Score].time)
		kept.vitals[id] = inForce(l.vitals[id], at, timed[vitals].time)
		kept.tracks[id] = inForce(l.tracks[id], at, sampleTime)
	}
	return kept
}

// lateFlight is how long a projectile's end is kept, since a client may get the launch after it.
const lateFlight rules.Millis = 2000

func missileOf(f game.Flight) rules.MissileID { return rules.MissileID{Owner: f.Owner, Shot: f.Shot} }

// poseAt sets a scene to a time, between the closest snapshots.
func (l *level) poseAt(scene *game.Scene, at rules.Millis) {
	n := max(1, upTo(len(l.snapshots), at, func(i int) rules.Millis { return l.snapshots[i].Time }))
	scene.Map = l.world
	scene.Set(l.snapshots[n-1], l.snapshots[min(n, len(l.snapshots)-1)], at)
}

// poseView sets a scene to exactly the view that a player named, if the recording has it.
func (l *level) poseView(scene *game.Scene, v game.View) {
	byID := func(s *game.Snapshot, id game.SnapshotID) int { return cmp.Compare(s.ID, id) }
	from, hasFrom := slices.BinarySearchFunc(l.snapshots, v.From, byID)
	to, hasTo := slices.BinarySearchFunc(l.snapshots, v.To, byID)
	if !hasFrom || !hasTo {
		l.poseAt(scene, v.At)
		return
	}
	scene.Map = l.world
	scene.Set(l.snapshots[from], l.snapshots[to], v.At)
}
