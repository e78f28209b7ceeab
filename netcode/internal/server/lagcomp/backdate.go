package lagcomp

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

const (
	// The launch delay rises by delayStep more than is needed, and falls once it is delaySlack too long. So it seldom changes.
	delayStep  rules.Millis = 16
	delaySlack rules.Millis = 64
	// delayPatience is how long it must have been wrong. So the late commands after a stall change nothing.
	delayPatience rules.Millis = 1000
	// delayNotice is how long the client gets to hear of a change, on top of its lag.
	delayNotice rules.Millis = 800
)

// Launches returns when the client's projectiles start. The client is told, so that it can draw them as they will fly.
func (s *Shooter) Launches() wire.Launches {
	if s.past.vars.MaxDelagProjectile == 0 || s.settings.Delag == 0 {
		return wire.Launches{}
	}
	launches := s.launches
	launches.Backdated = true
	return launches
}

// launchScene returns the scene in which a projectile starts. The match flies it from there to the present.
func (s *Shooter) launchScene(aimed game.View) *game.Scene {
	past, launches := s.past, s.Launches()
	newest := past.History.Newest().Time
	at := max(launches.Start(aimed.At), newest-reach(past.vars.MaxDelagProjectile))
	if !launches.Backdated || at >= newest {
		return &past.Present
	}
	return past.Timeline.SceneAt(at)
}

// planLaunches keeps the launch delay just long enough for the client's launches to stay within g_maxDelagProjectile.
// A change takes effect from a view that the client has yet to draw, so both ends switch at the same shot.
func (s *Shooter) planLaunches(view rules.Millis) {
	l, limit, now := &s.launches, s.past.vars.MaxDelagProjectile, s.past.History.Newest().Time
	if view >= l.From {
		l.Delay = l.Next
	}
	wanted := max(s.Link.excess(limit), s.ping.mean()+s.Link.Jitter-reach(limit))
	if wanted > 0 {
		wanted += delayStep
	}
	fits := wanted <= l.Delay+delayStep && wanted >= l.Delay-delaySlack && (wanted > 0 || l.Delay == 0)
	switch {
	case fits || l.Next != l.Delay || now-s.plannedAt > delayPatience/2:
		s.fittedAt = now
	case now-s.fittedAt >= delayPatience:
		l.Next, l.From = wanted, now+delayNotice
	}
	s.plannedAt = now
}
