package server

import (
	"slices"
	"sync/atomic"
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/server/fog"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// fogOfWar is sv_fogOfWar. It gives each client a fog.Viewer, and passes that client's events through it.
type fogOfWar struct {
	sim        *simulation
	background func(work func())

	// walls are built beside the match, which has no fog until they are ready.
	world   *maps.Map
	walls   *atomic.Pointer[fog.Walls]
	shared  *fog.Fog
	altered *wire.ReliableEvent // the last that the fog made, which the next client may share

	// happened is the match's counts as the clients are told them, until a time.
	happened      rules.Counts
	happenedUntil time.Duration
}

func newFogOfWar(sim *simulation, background func(work func())) fogOfWar {
	return fogOfWar{sim: sim, background: background, shared: fog.New(&sim.compensator.History)}
}

// prepare starts to build the walls of the map, if they are needed.
func (f *fogOfWar) prepare() {
	if m := f.sim.match.Map; f.sim.vars.FogOfWar && m != f.world {
		walls := new(atomic.Pointer[fog.Walls])
		f.world, f.walls = m, walls
		f.background(func() { walls.Store(fog.NewWalls(m.Opaque())) })
	}
}

// wallsNow returns the walls of the map, or nil if this frame has no fog.
func (f *fogOfWar) wallsNow() *fog.Walls {
	f.prepare()
	if !f.sim.vars.FogOfWar || f.sim.snapshot.Status.Phase == rules.Intermission {
		return nil
	}
	return f.walls.Load()
}

// look decides what the newest snapshot withholds from each client, and sends the footsteps of those who are withheld.
func (f *fogOfWar) look() {
	sim, walls := f.sim, f.wallsNow()
	if walls != nil {
		f.shared.Frame(walls, &sim.compensator.Present, sim.vars.Speed)
	}
	for r := range sim.remotes() {
		// A player with noclip, which is a cheat, looks from inside the walls.
		if walls != nil && r.player.Seat.Player.Mode != physics.Noclip {
			r.lookThroughFog()
		} else if r.fog != nil {
			r.fog.Lift()
		}
	}
	if walls != nil {
		f.shared.Footsteps(sim.frameTime(), f.sendFootstep)
	}
}

func (f *fogOfWar) sendFootstep(step rules.Event) {
	for r := range f.sim.remotes() {
		if r.fog == nil || !r.fog.Hides(step.Player) {
			continue
		}
		if heard, ok := r.fog.Event(&step); ok {
			f.postAltered(r, f.sim.snapshot.Time, nil, &heard)
		}
	}
}

// postAltered posts an event that the fog has put in the place of another, or of none.
func (f *fogOfWar) postAltered(r *remote, at rules.Millis, happened, told *rules.Event) {
	if f.altered == nil || f.altered.Time != at || f.altered.Event != *told {
		f.altered = &wire.ReliableEvent{Kind: wire.KindGame, Time: at, Event: *told}
	}
	f.sim.observer.Fogged(r.player.ID, happened, &f.altered.Event)
	r.post(f.altered)
}

// revealFlights sends each client the withheld projectiles that are about to come into its sight.
func (f *fogOfWar) revealFlights() {
	for r := range f.sim.remotes() {
		if r.fog != nil {
			r.fog.RevealFlights(func(flight game.Flight) {
				r.post(&wire.ReliableEvent{Kind: wire.KindFlight, Time: flight.Time, Flight: flight})
			})
		}
	}
}

// blurPeriod is how seldom the match's counts change for a client under the fog. Each second, they would time an opponent's pickups.
const blurPeriod = 10 * time.Second

// blurred returns the counts for a client's report.
func (f *fogOfWar) blurred(stats wire.Stats) wire.Stats {
	if now := f.sim.clock.Now; !f.sim.vars.FogOfWar || now >= f.happenedUntil {
		f.happened, f.happenedUntil = stats.Happened, now+blurPeriod
	}
	stats.Happened = f.happened
	return stats
}

// fogged tells whether the newest snapshot has fog for this client.
func (r *remote) fogged() bool { return r.fog != nil && !r.fog.Lifted() }

func (r *remote) lookThroughFog() {
	if r.fog == nil {
		r.fog = r.sim.fog.shared.NewViewer()
		r.shooter.SeeAs(r.fog)
		r.stream.Baselines = r.fog
	}
	var who fog.Watcher
	if p := r.eyes(); p != nil {
		who = fog.Watcher{Seat: p.Seat, Link: r.sim.fogLink(p), ThirdPerson: r.player.Conn.Settings.ThirdPerson && r.sim.vars.Cheats}
	}
	r.fog.Look(who)
	seat := r.player.Seat
	r.fog.HoldArrivals(seat)
	r.warpAges.Unsent(r.sim.clock.Now, seat, len(r.fog.Sendable(seat.Warps)))
	r.countWithheld()
}

func (s *simulation) fogLink(p *player) fog.Link {
	link := fog.Link{RoundTrip: s.pingOf(p), Interval: s.frameTime()}
	r := p.remote
	if r == nil {
		return link
	}
	link.Interval, link.Loss = r.stream.Interval(s.frameTime()), max(p.Conn.Loss(), p.Conn.MeasuredLoss())
	// An idle player is moved by the server, and the client's own steps will be overruled.
	if arrivals := r.commands.Arrivals(); arrivals.Started() && !r.commands.Idle() {
		link.Jitter = timing.Millis(arrivals.MinDelay() - arrivals.MeanLateness())
		link.Overdue = max(0, timing.Millis(s.clock.Now-arrivals.MeanLateness())-p.Seat.Player.Clock)
	}
	return link
}

// countWithheld counts for the report of a real client, which cannot know what it was not sent.
func (r *remote) countWithheld() {
	me, stats := r.player.Seat, &r.player.stats
	if !r.player.Conn.Settings.Audit || me.Spectating() {
		return
	}
	for i := range r.sim.compensator.Present.Players {
		if p := &r.sim.compensator.Present.Players[i]; p.ID != me.ID && !p.Dead && !me.Team.Allied(p.Team) {
			stats.Enemies++
			if r.fog.Hides(p.ID) {
				stats.EnemiesWithheld++
			}
		}
	}
}

// spawnGrace keeps a dead player's spawn from being forced before the fog has seen it, even with no Zero Ping Movement.
func (r *remote) spawnGrace() rules.Millis {
	if !r.fogged() || r.player.Seat.Health > 0 {
		return 0
	}
	return r.fog.Notice()
}

// postThroughFog posts what the client may know of an event that is for all clients.
func (r *remote) postThroughFog(re *wire.ReliableEvent) {
	switch {
	case r.fog == nil || re.Kind == wire.KindScore:
		r.post(re)
	case re.Kind == wire.KindFlight:
		if r.fog.Flight(&re.Flight) {
			r.post(re)
		}
	default:
		r.postGameEvent(re)
	}
}

func (r *remote) postGameEvent(re *wire.ReliableEvent) {
	e := &re.Event
	flying := e.Kind == rules.EventExplosion && !r.fog.Forget(rules.MissileID{Owner: e.Player, Shot: e.Shot})
	if r.fog.Plain(e) {
		r.post(re)
		return
	}
	switch told, ok := r.fog.Event(e); {
	case ok && told == *e:
		r.post(re)
	case ok:
		r.sim.fog.postAltered(r, re.Time, e, &told)
	default:
		r.sim.observer.Fogged(r.player.ID, e, nil)
		if flying { // the client must still take the projectile away
			ended := game.Flight{Missile: game.Missile{Shot: e.Shot}, Owner: e.Player}
			r.post(&wire.ReliableEvent{Kind: wire.KindFlight, Time: re.Time, Flight: ended})
		}
	}
}

// fogScene takes out of a killcam's scene the players whom the client was not sent in that view.
func (r *remote) fogScene(scene *game.Scene) *game.Scene {
	if r.fog == nil || scene == nil {
		return scene
	}
	sent, fogged := r.fog.Get(scene.View.From), *scene
	fogged.Players = slices.DeleteFunc(slices.Clone(scene.Players), func(p game.Pose) bool {
		return sent == nil && r.fogged() || sent != nil && sent.Body(p.ID) == game.Body{}
	})
	return &fogged
}
