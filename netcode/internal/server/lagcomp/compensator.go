package lagcomp

import (
	"hindsight/config"
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/netcode/internal/history"
)

// Compensator keeps the server's past, and builds scenes from it. All clients share one.
type Compensator struct {
	// History holds the recent snapshots, exactly as they were sent.
	History history.History
	// Present is the scene of the newest snapshot.
	Present game.Scene
	// Timeline is the past that the projectiles of this map fly through.
	Timeline *history.Timeline

	vars       *config.Server
	viewed     sharedScene  // of the command being run
	rewound    sharedScene  // of the shot being tested
	firstOfMap rules.Millis // the time of this map's first snapshot
}

// New returns a compensator with no past. It reads vars as it goes.
func New(vars *config.Server) *Compensator { return &Compensator{vars: vars} }

// StartMap sets the map of all later scenes.
func (c *Compensator) StartMap(m *maps.Map) {
	c.Present = game.Scene{Map: m}
	c.viewed, c.rewound = sharedScene{scene: c.Present}, sharedScene{scene: c.Present}
	c.Timeline = history.NewTimeline(&c.History, m)
}

// Record adds a frame's snapshot, which becomes the present.
func (c *Compensator) Record(s *game.Snapshot) {
	if c.Present.View.From == 0 {
		c.firstOfMap = s.Time
	}
	c.History.Add(s)
	c.Present.Set(s, s, s.Time)
}

// rewindTo returns the scene of a view. It is valid until the next call.
func (c *Compensator) rewindTo(from Poser, view game.View) *game.Scene {
	scene := c.rewound.pose(from, view)
	if !c.vars.DelagMovers {
		copy(scene.Movers, c.Present.Movers)
		scene.Mixed = true
	}
	return scene
}
