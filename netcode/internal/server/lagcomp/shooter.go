package lagcomp

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/timing"
	"hindsight/netcode/internal/wire"
)

// Shooter is one client's lag compensation, for one map. It is the game.Past of that client's shots.
type Shooter struct {
	// Link must be kept up to date by the caller.
	Link Link

	past     *Compensator
	sees     Poser // the snapshots that the client has
	settings *wire.Settings
	stats    *wire.Stats
	views    viewCheck
	ping     truePing
	now      time.Duration // when the newest command ran

	launches wire.Launches
	// plannedAt is when the launch delay was last checked, and fittedAt when it was last right.
	plannedAt, fittedAt rules.Millis
}

// NewShooter starts a client's lag compensation. It reads settings as it goes, and counts refused views in stats.
func (c *Compensator) NewShooter(settings *wire.Settings, stats *wire.Stats) *Shooter {
	return &Shooter{past: c, sees: &c.History, settings: settings, stats: stats}
}

// Acknowledge notes which snapshots a datagram says that the client has.
func (s *Shooter) Acknowledge(d *wire.ClientDatagram) { s.views.acknowledge(d) }

// Restart forgets the pace of the client's views, after a break in its commands.
func (s *Shooter) Restart() { s.views.pace.started = false }

// CheckAndPose returns the world as the client saw it when it made the next command of the player p. The command's move collides
// with that scene, just as it did in the client's prediction. An impossible view is first replaced, in c itself.
// The scene is lazy, and is valid until the next call on any Shooter.
func (s *Shooter) CheckAndPose(now, arrived time.Duration, c *game.Command, p *game.Player) *game.Scene {
	if !s.views.check(c, p, timing.Millis(now), timing.Millis(arrived), &s.past.History) {
		s.stats.Refuse(wire.RefusedView)
	}
	return s.pose(now, c)
}

// PoseForLost is CheckAndPose for a command that stands in for a lost one. That repeats the last view, which is not the client's doing.
func (s *Shooter) PoseForLost(now time.Duration, c *game.Command, p *game.Player) *game.Scene {
	s.views.pace.lose(c, p)
	if s.views.last == 0 {
		c.View = s.past.Present.View
	}
	return s.pose(now, c)
}

func (s *Shooter) pose(now time.Duration, c *game.Command) *game.Scene {
	s.note(now, c.View.At)
	s.past.viewed.scene.Lazy = s.sees == Poser(&s.past.History) // the fog's snapshots do not last
	return s.past.viewed.pose(s.sees, c.View)
}

// Seen returns the scene of a view, as the client drew it. It is valid until the next call, or that of SceneFor.
func (s *Shooter) Seen(view game.View) *game.Scene {
	return s.past.rewound.pose(s.sees, view)
}

// note takes the time of the view of a command that runs now.
func (s *Shooter) note(now time.Duration, view rules.Millis) {
	s.now = now
	s.ping.note(now, view)
	s.planLaunches(view)
}

// TruePing returns how old the client's views have lately been when its commands ran.
func (s *Shooter) TruePing() rules.Millis { return s.ping.mean() }
