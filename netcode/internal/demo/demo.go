package demo

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"sort"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// Demo is a whole recording, simulated and laid out by time so that it can be played from anywhere.
type Demo struct{ levels []*level }

// level is the part of a recording on one map. Its lists are in order of time.
type level struct {
	world     *maps.Map
	snapshots []*game.Snapshot
	events    []timed[rules.Event]
	flights   []game.Flight // one that is not Live ends its projectile
	names     [rules.MaxPlayers][]timed[wire.Roster]
	scores    [rules.MaxPlayers][]timed[frame.Score]
	tracks    [rules.MaxPlayers][]sample
	shots     []shot
}

type timed[T any] struct {
	at    rules.Millis
	value T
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
	view game.View
	ran  rules.Millis
	hit  rules.PlayerID
	ping rules.Millis
}

// Load reads a recording. If part of it is cut or damaged, it returns what came before along with the error.
func Load(in io.Reader) (*Demo, error) {
	d, sim := &Demo{}, &simulation{}
	var roster [rules.MaxPlayers]wire.Roster
	err := read(in, func(r *wire.Record) error {
		if err := sim.take(r); err != nil || r.Kind == wire.RecordHash {
			return err
		}
		switch r.Kind {
		case wire.RecordLevel:
			l := &level{world: sim.scene.Map}
			for id, who := range roster {
				l.names[id] = []timed[wire.Roster]{{value: who}}
			}
			d.levels = append(d.levels, l)
		case wire.RecordName:
			roster[r.Player] = wire.Roster{Player: r.Player, Name: config.CleanText(r.Name, limits.Name), Colour: min(r.Colour, wire.MaxColour)}
		default:
		}
		d.levels[len(d.levels)-1].take(r, sim, roster[r.Player])
		return nil
	})
	d.levels = slices.DeleteFunc(d.levels, func(l *level) bool { return len(l.snapshots) == 0 })
	if len(d.levels) == 0 {
		return nil, cmp.Or(err, errors.New("the recording holds no play"))
	}
	for _, l := range d.levels {
		slices.SortStableFunc(l.snapshots, func(a, b *game.Snapshot) int { return cmp.Compare(a.Time, b.Time) })
		slices.SortStableFunc(l.events, func(a, b timed[rules.Event]) int { return cmp.Compare(a.at, b.at) })
		slices.SortStableFunc(l.flights, func(a, b game.Flight) int { return cmp.Compare(a.Time, b.Time) })
		slices.SortStableFunc(l.shots, func(a, b shot) int { return cmp.Compare(a.view.At, b.view.At) })
	}
	return d, err
}

func (l *level) take(r *wire.Record, sim *simulation, who wire.Roster) {
	var now rules.Millis
	if newest := sim.history.Newest(); newest != nil {
		now = newest.Time
	}
	switch r.Kind {
	case wire.RecordSnapshot:
		l.snapshots = append(l.snapshots, r.Snapshot)
	case wire.RecordName:
		l.names[r.Player] = append(l.names[r.Player], timed[wire.Roster]{now, who})
	case wire.RecordEvent:
		l.takeEvent(r.Event)
	case wire.RecordStep:
		l.takeStep(r, sim, now)
	case wire.RecordVerdict:
		for i := len(l.shots) - 1; i >= max(0, len(l.shots)-rules.MaxPlayers); i-- {
			if s := &l.shots[i]; s.Shooter == r.Player && s.Command == r.Verdict.Command {
				s.ping = r.Ping
				if !r.Verdict.Void {
					s.hit = slices.Max(r.Verdict.Hits[:max(1, s.Weapon.Spec().Rays)])
				}
			}
		}
	}
}

func (l *level) takeEvent(n *wire.ReliableEvent) {
	switch e := n.Event; n.Kind {
	case wire.KindGame:
		l.events = append(l.events, timed[rules.Event]{n.Time, e})
		if e.Kind == rules.EventExplosion {
			l.flights = append(l.flights, game.Flight{Missile: game.Missile{Shot: e.Shot}, Owner: e.Player, Time: n.Time})
		}
	case wire.KindFlight:
		l.flights = append(l.flights, n.Flight)
	case wire.KindScore:
		l.scores[n.Score.ID] = append(l.scores[n.Score.ID], timed[frame.Score]{n.Time, n.Score})
	}
}

func (l *level) takeStep(r *wire.Record, sim *simulation, now rules.Millis) {
	p, out, track := sim.players[r.Player], &sim.outcome, &l.tracks[r.Player]
	s := sample{
		view: r.Command.View, ran: now, pos: p.Pos, vel: p.Vel, body: p.Body, aim: out.Aim,
		flags: p.Flags, mode: p.Mode, teleports: p.Teleports, gun: p.Gun,
	}
	if n := len(*track); n > 0 && (*track)[n-1].view.At >= s.view.At {
		s.view, s.events, *track = (*track)[n-1].view, (*track)[n-1].events, (*track)[:n-1]
	}
	for _, e := range out.Events {
		if e.Kind != rules.EventExplosion {
			s.events = append(s.events, e)
		}
	}
	if out.Fired {
		l.shots = append(l.shots, shot{Shot: out.Shot, view: r.Command.ShotView(), ran: now, hit: rules.Nobody})
		sim.pose(r.Command.ShotView())
		for i := range out.Shot.Weapon.Spec().Rays {
			ray := sim.scene.Cast(&out.Shot, i)
			s.events = append(s.events, ray.Trail(&out.Shot))
		}
	}
	*track = append(*track, s)
}

func (l *level) start() rules.Millis { return l.snapshots[0].Time }
func (l *level) end() rules.Millis   { return l.snapshots[len(l.snapshots)-1].Time }

// upTo returns how many of a list's n entries lie at or before a time.
func upTo(n int, at rules.Millis, timeOf func(int) rules.Millis) int {
	return sort.Search(n, func(i int) bool { return timeOf(i) > at })
}

// latest returns the last value at or before a time.
func latest[T any](list []timed[T], at rules.Millis) (value T) {
	if n := upTo(len(list), at, func(i int) rules.Millis { return list[i].at }); n > 0 {
		value = list[n-1].value
	}
	return value
}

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
