package meter_test

import (
	"testing"
	"time"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/meter"
	"hindsight/physics"
)

// fly draws player 0's first rocket going east along a line, 20 u in each frame, up to an X.
func (c *fake) fly(y, until float64) {
	for x := 0.0; x < until+20; x += 20 {
		pos := physics.Vec{min(x, until), y, 0}
		c.next.Projectiles = []frame.Projectile{{ID: 1, Weapon: rules.Rocket, Pos: pos, Vel: physics.Vec{2000, 0, 0}}}
		c.draw(frame.Input{})
	}
	c.next.Projectiles = nil
}

func (c *fake) explode(struck rules.PlayerID) {
	c.meter.Happened(&rules.Event{Kind: rules.EventFire, Weapon: rules.Rocket, Shot: 1})
	c.meter.Happened(&rules.Event{Kind: rules.EventExplosion, Weapon: rules.Rocket, Shot: 1, Other: struck})
	c.wait(4 * time.Second)
}

func TestADrawnPathIsSetAgainstWhomTheServersProjectileStruck(t *testing.T) {
	// The target's box reaches from 285 to 315 along the path, and 15 to either side.
	for name, tc := range map[string]struct {
		y, until                  float64
		struck                    rules.PlayerID
		seen, falseHit, falseMiss int
	}{
		"a hit":                    {0, 285, 1, 1, 0, 0},
		"a miss":                   {30, 600, rules.Nobody, 0, 0, 0},
		"stopped on the target":    {0, 285, rules.Nobody, 1, 1, 0},
		"drawn through the target": {10, 600, rules.Nobody, 1, 1, 0},
		"another player struck":    {0, 285, 2, 1, 1, 1},
		"a graze inside":           {12, 600, rules.Nobody, 0, 0, 0},
		"a graze outside":          {18, 600, 1, 0, 0, 0},
		"drawn clear":              {20, 600, 1, 0, 0, 1},
		"stopped short":            {0, 275, 1, 0, 0, 1},
	} {
		c := newFake(t, new(meter.Truth))
		c.show(box(1, 300, 0))
		c.fly(tc.y, tc.until)
		c.explode(tc.struck)
		r := c.report()
		equal(t, name, [4]int{r.Projectiles, r.ProjectilesSeenHit, r.ProjectilesFalseHit, r.ProjectilesFalseMiss},
			[4]int{1, tc.seen, tc.falseHit, tc.falseMiss})
	}
}

func TestAHitIsUnseenIfTheVictimsScreenDrewItClear(t *testing.T) {
	for name, tc := range map[string]struct {
		y, until float64
		want     int
	}{"drawn to hit": {0, 300, 0}, "drawn past": {20, 600, 1}, "never drawn": {0, -20, 1}} {
		truth := new(meter.Truth)
		victim := newFake(t, truth)
		victim.meter.Began(1)
		victim.next.Self = frame.Self{ID: 1, Pos: physics.Vec{300, 0, 0}}
		standing := at(300)
		standing.Body.W = 1
		victim.predict(standing, game.Outcome{})
		victim.fly(tc.y, tc.until)
		shooter := newFake(t, truth)
		shooter.explode(1)
		equal(t, name, shooter.report().ProjectilesUnseen, tc.want)
	}
}
