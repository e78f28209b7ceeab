package wire

import (
	"hindsight/game/rules"
	"hindsight/netcode/internal/bitpack"
)

// Timing tells a client how its own clocks lie on the server's, which it needs to draw projectiles truly. It needs FeatureTiming.
type Timing struct {
	Launches Launches
	// Offset, added to the command clock of one of the client's steps, gives the time of the snapshot that shows that step.
	Offset rules.Millis
}

// Launches says when a client's projectiles start on the server.
type Launches struct {
	// Backdated tells that they start at a time that follows from the shot's view. If not, they start when the command arrives.
	Backdated bool
	// Delay is the launch delay: how long after that view they start. It is 0 unless the ping is over g_maxDelagProjectile.
	// For views from the time From on, Next holds instead.
	Delay, Next, From rules.Millis
}

// Start returns when a backdated projectile starts, given the time of the view that it was aimed in.
func (l Launches) Start(view rules.Millis) rules.Millis {
	if view >= l.From {
		return view + l.Next
	}
	return view + l.Delay
}

func codeTiming(c *bitpack.Coder, t *Timing) {
	l := &t.Launches
	c.Flag(&l.Backdated)
	bitpack.Natural(c, &l.Delay, 0)
	bitpack.Delta(c, &l.Next, l.Delay, 0)
	if c.When(l.Next != l.Delay) {
		bitpack.Natural(c, &l.From, 20)
	}
	bitpack.Delta(c, &t.Offset, 0, 20)
}
