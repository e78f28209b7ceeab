package lagcomp

import (
	"time"

	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// BotView is bot_ping. It shows the server's bots the world as it was a ping ago, and has their
// shots rewound by the same rules as a client's. With bot_ping 0 they see the present, and nothing is rewound.
type BotView struct {
	past    *Compensator
	shooter *Shooter
	scene   game.Scene
	lagged  bool
}

// NewBotView returns the view of the bots on the present map.
func (c *Compensator) NewBotView() BotView {
	return BotView{past: c, shooter: c.NewShooter(&wire.Settings{Delag: 1}, new(wire.Stats)), scene: game.Scene{Map: c.Present.Map}}
}

// Look moves the view on to a new frame, and returns its scene. Like a client's, it never goes back in time.
func (v *BotView) Look(now time.Duration) *game.Scene {
	ping, present := rules.Millis(v.past.vars.BotPing), v.past.Present.View
	v.lagged = ping > 0 && present.From != 0
	if !v.lagged {
		v.scene.View.At = present.At
		v.scene.Mixed = true // it has not been posed for that time
		return v.Scene()
	}
	at := max(present.At-ping, v.scene.View.At, v.past.firstOfMap)
	v.past.History.Pose(&v.scene, v.past.History.ViewAt(at))
	v.shooter.Link.RoundTrip = ping
	v.shooter.note(now, at)
	return v.Scene()
}

// Scene returns the scene of the last Look.
func (v *BotView) Scene() *game.Scene {
	if !v.lagged {
		return &v.past.Present
	}
	return &v.scene
}

// Past returns the lag compensation of the bots' shots, or nil if they need none.
func (v *BotView) Past() game.Past {
	if !v.lagged {
		return nil
	}
	return v.shooter
}
