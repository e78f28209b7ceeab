package server

import (
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/explain"
	"hindsight/netcode/internal/wire"
)

// killcam is the observer that sends a killed player's client the shot that did it: as the
// shooter saw it, as the server had it, and as the victim saw it. lastshot.go does that for a client's own shots.
type killcam struct {
	NoObserver
	sim     *simulation
	shots   [rules.MaxPlayers][keptShots]firedShot // by shooter, and then by number
	scratch game.Scene
}

// firedShot is a shot and its times, kept in case it must be explained.
type firedShot struct {
	shot game.Shot
	// aimed is the view that it names, tested the one that it was tested or launched in, and arrived the server's own when it came.
	aimed, tested, arrived game.View
	ping                   rules.Millis
	flying                 bool
	exploded               *explain.Burst // set at the end of that frame
	seen                   *game.Scene    // of aimed; set only for a projectile that may outlive the history
}

// landedShot is a shot whose outcome is known. It names its scenes without holding them, so it is cheap to keep.
type landedShot struct {
	firedShot
	burst *explain.Burst // nil for a hitscan shot
	// victim is the player whom it hit or passed closest to, or Nobody. Felt and body are from that player's newest command.
	victim rules.PlayerID
	hit    bool
	felt   game.View
	body   *frame.Player
}

const (
	// keptShots covers every grenade in flight, and three seconds of plasma.
	keptShots = 32
	// killcamPlayers is how many players of each view fit in a message.
	killcamPlayers = 6
	// patience is how long a scene is only named. With the longest rewind, it is then still within history.Span.
	patience rules.Millis = 2000
)

func (k *killcam) Ran(seat *game.Seat, c *game.Command, out *game.Outcome) {
	if !out.Fired || out.Judged == nil {
		return
	}
	fired := &k.shots[seat.ID][out.Shot.Number%keptShots]
	*fired = firedShot{
		shot: out.Shot, aimed: c.ShotView(), tested: out.Judged.View, arrived: k.sim.compensator.Present.View,
		ping: k.sim.pingOf(k.sim.players[seat.ID]), flying: !out.Shot.Weapon.Hitscan(),
	}
	if out.Shot.Weapon.Hitscan() {
		k.noteRays(fired, out)
	}
}

func (f *firedShot) burstAt(explosion *rules.Event) *explain.Burst {
	return &explain.Burst{Launched: f.tested.At, Arrived: f.arrived.At, At: explosion.Time, Pos: explosion.Pos, Struck: explosion.Other}
}

func (k *killcam) MapStarted(*maps.Map) { clear(k.shots[:]) }

// SnapshotTaken keeps what would soon leave the history.
func (k *killcam) SnapshotTaken(s *game.Snapshot) {
	const every = 8 // snapshots
	if s.ID%every != 0 {
		return
	}
	for _, seat := range k.sim.match.Seats {
		if last := k.lastShotOf(seat.ID); last != nil && s.Time-last.landedAt >= patience {
			k.build(last)
		}
		for i := range k.shots[seat.ID] {
			if fired := &k.shots[seat.ID][i]; fired.flying && fired.seen == nil && s.Time-fired.arrived.At >= patience {
				fired.seen = k.scene(fired.aimed)
			}
		}
	}
}

// fired returns a shot if it is still kept, or else nil.
func (k *killcam) fired(shooter rules.PlayerID, number uint16) *firedShot {
	if fired := &k.shots[shooter][number%keptShots]; fired.shot.Number == number && fired.aimed.From != 0 {
		return fired
	}
	return nil
}

func (k *killcam) Died(death *rules.Event) {
	if death.Cause != rules.CauseWeapon || death.Other == rules.Nobody || death.Other == death.Player {
		return
	}
	fired, victim := k.fired(death.Other, death.Shot), k.sim.players[death.Player]
	if fired == nil || victim.remote == nil {
		return
	}
	landed := landedShot{firedShot: *fired, burst: fired.exploded}
	for i := range k.sim.match.Events {
		if e := &k.sim.match.Events[i]; e.Kind == rules.EventExplosion && e.Player == death.Other && e.Shot == death.Shot {
			landed.burst = fired.burstAt(e)
		}
	}
	k.setVictim(&landed, victim.ID, true)
	victim.Conn.Tell(k.sim.clock.Now, wire.Message{Killcam: new(k.pose(&landed, victim.remote).Killcam(killcamPlayers))})
}

// setVictim notes whom a shot is about, and what that player's own screen shows now.
func (k *killcam) setVictim(s *landedShot, id rules.PlayerID, hit bool) {
	s.victim, s.hit, s.felt, s.body = id, hit, k.sim.compensator.Present.View, nil
	if id == rules.Nobody {
		return
	}
	if p := k.sim.players[id]; p != nil && p.remote != nil && p.Seat != nil {
		last := p.remote.commands.Last()
		s.felt, s.body = last.View, explain.BodyOf(&p.Seat.Player.State, last.Aim)
	}
}

func (k *killcam) scene(view game.View) *game.Scene {
	posed := &game.Scene{Map: k.sim.match.Map}
	k.sim.compensator.History.Pose(posed, view)
	return posed
}

// pose builds a shot's scenes, with only the players whom one client was sent.
func (k *killcam) pose(s *landedShot, to *remote) *explain.Shot {
	shot := &explain.Shot{
		Shot: &s.shot, Seen: s.seen, Felt: k.scene(s.felt), Victim: s.victim, Body: s.body, Hit: s.hit, Ping: s.ping, Burst: s.burst,
	}
	if shot.Seen == nil {
		shot.Seen = k.scene(s.aimed)
	}
	if s.burst != nil {
		shot.Present = k.scene(k.sim.compensator.History.ViewAt(s.burst.At))
	} else {
		shot.Present, shot.Tested = k.scene(s.arrived), k.scene(s.tested)
	}
	for _, scene := range [...]**game.Scene{&shot.Seen, &shot.Present, &shot.Felt, &shot.Tested} {
		*scene = to.fogScene(*scene)
	}
	return shot
}
