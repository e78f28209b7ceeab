package present_test

import (
	"math"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client/present"
	"hindsight/netcode/internal/timing"
	"hindsight/physics"
)

// screen draws the projectiles of player 0's client. Its view time is its clock.
type screen struct {
	*present.Projectiles
	vars       *config.Client
	scene      *game.Scene
	now        time.Duration
	explosions int
}

func newScreen(t *testing.T) *screen {
	vars := defaults()
	printf := func(_ config.Colour, format string, args ...any) { t.Errorf(format, args...) }
	return &screen{Projectiles: present.NewProjectiles(0, vars, printf), vars: vars, scene: sceneOf(t)}
}

func (s *screen) SceneAt(rules.Millis) *game.Scene { return s.scene }

// run draws frames of 10 ms, the first with these events, and returns the last one's projectiles.
func (s *screen) run(length time.Duration, events ...rules.Event) (last []frame.Projectile) {
	for end := s.now + length; s.now < end; events = nil {
		s.now += 10 * ms
		f := &frame.Frame{Time: s.now, ViewTime: timing.Millis(s.now), Events: events}
		s.Draw(f, &present.World{Drawn: s.scene, Timeline: s, Embodied: true, RoundTrip: 200})
		last, s.explosions = f.Projectiles, s.explosions+len(f.Events)
	}
	return last
}

// rocket flies east at 900 u/s.
func rocket() game.Missile {
	return game.Missile{Live: true, Weapon: rules.Rocket, Shot: 1, Pos: physics.Vec{0, 0, 50}, Vel: physics.Vec{900, 0, 0}}
}

// own is the local player's rocket, which is launched at a time.
func own(at rules.Millis) game.Flight {
	return game.Flight{Missile: rocket(), Time: at - game.HeadStart}
}

func explosion(owner rules.PlayerID) rules.Event {
	return rules.Event{Kind: rules.EventExplosion, Player: owner, Weapon: rules.Rocket, Shot: 1}
}

func TestARemoteRocketStartsAtTheMuzzleAndCatchesUp(t *testing.T) {
	// It was fired 100 ms before the view.
	for nudge, age := range map[int]float64{0: 0.7, -1: 0.9} {
		s := newScreen(t)
		s.vars.ProjectileNudge = nudge
		s.Receive(0, game.Flight{Missile: rocket(), Owner: 1, Time: -100})
		first, last := s.run(10 * ms)[0].Pos[0], s.run(590 * ms)[0].Pos[0]
		if first > 30 || math.Abs(last-900*age) > 1 {
			t.Errorf("with a nudge of %d it went from %.0f to %.0f, want from the muzzle to %.0f", nudge, first, last, 900*age)
		}
	}
}

func TestASetNudgeTakesItsFullEffectAtOnce(t *testing.T) {
	s := newScreen(t)
	s.vars.ProjectileNudge = 100
	s.Receive(0, game.Flight{Missile: rocket(), Owner: 1, Time: -100})
	equal(t, "where it is first drawn", math.Round(s.run(10 * ms)[0].Pos[0]), 900*0.21)
}

func TestAnExplosionWaitsUntilItsRocketIsDrawnToGetThere(t *testing.T) {
	s, blast := newScreen(t), explosion(1)
	blast.Pos, blast.Other = physics.Vec{180, 0, 50}, rules.Nobody
	s.Receive(0, game.Flight{Missile: rocket(), Owner: 1, Time: -300})
	equal(t, "held", s.Hold(-100, &blast), true)
	var last []frame.Projectile
	for s.explosions == 0 && s.now < time.Second {
		last = s.run(10 * ms)
	}
	if s.now < 50*ms || s.now > 110*ms || len(last) != 1 || last[0].Pos != blast.Pos {
		t.Errorf("it exploded after %v, drawn as %+v; want about 100 ms, and at the explosion", s.now, last)
	}
}

func TestARocketAheadOfItsTimeKeepsClearOfPlayers(t *testing.T) {
	s := newScreen(t)
	target := frame.Player{ID: 1, Pos: physics.Vec{300, 0, 50}, Hull: physics.Hull{Box: physics.Bounds{}.Grow(15)}}
	s.scene.Players = []game.Pose{{Player: target}}
	s.Launch(0, own(1000), true)
	if drawn := s.run(1000 * ms); len(drawn) != 1 || drawn[0].Pos[0] < 100 || drawn[0].Pos[0] > 240 {
		t.Errorf("by its launch on the server it is drawn as %+v, want well on its way, and short of the target", drawn)
	}
	s.scene.Players[0].Pos[0] = 220
	s.run(20 * ms)
	equal(t, "rockets drawn in a player who has run into them", len(s.run(10*ms)), 0)
	s.scene.Players[0].Pos[0] = 300
	s.run(220 * ms)
	equal(t, "explosions before the server's strikes", s.explosions, 0)
	s.run(30 * ms)
	equal(t, "explosions after", s.explosions, 1)
}

func TestAnOwnRocketLeavesAtOnceAndBecomesTheServers(t *testing.T) {
	s := newScreen(t)
	s.Launch(0, own(0), false)
	equal(t, "rockets in the first frame", len(s.run(10*ms)), 1)
	s.run(90 * ms)
	s.Receive(s.now, game.Flight{Missile: rocket(), Time: 100})
	if drawn := s.run(700 * ms); len(drawn) != 1 || math.Abs(drawn[0].Pos[0]-630) > 1 {
		t.Errorf("drawn: %+v, want one rocket at 630", drawn)
	}
}

func TestARocketExplodesOnce(t *testing.T) {
	s := newScreen(t)
	s.Launch(0, own(0), false)
	s.run(1200 * ms)
	equal(t, "predicted explosions", s.explosions, 1)
	s.run(10*ms, explosion(0))
	equal(t, "explosions after the server's", s.explosions, 1)
}

func TestALateFlightDoesNotReviveARocket(t *testing.T) {
	s := newScreen(t)
	s.run(10*ms, explosion(1))
	s.Receive(s.now, game.Flight{Missile: rocket(), Owner: 1})
	equal(t, "rockets", len(s.run(10*ms)), 0)
	equal(t, "explosions", s.explosions, 1)
}

func TestACorrectionDoesNotExplodeARocketAgain(t *testing.T) {
	second := explosion(0)
	second.Shot = 2

	s := newScreen(t)
	s.run(10*ms, second)
	s.Renumber(0, 1, 2) // the server never ran the first shot
	s.run(10*ms, explosion(0))
	equal(t, "explosions of a renumbered rocket", s.explosions, 1)
	s.run(10*ms, second)
	equal(t, "with that of the next to have its old number", s.explosions, 2)

	s = newScreen(t)
	s.Hold(0, new(explosion(0)))
	s.run(10*ms, explosion(0))
	s.Retract(0, 1) // by a state that is older than the server's explosion
	s.run(10*ms, explosion(0))
	equal(t, "explosions of a confirmed rocket", s.explosions, 1)
}

func TestARetractedShotVanishesAndFreesItsNumber(t *testing.T) {
	s := newScreen(t)
	s.Launch(0, own(0), false)
	s.Retract(0, 1)
	equal(t, "rockets after the retraction", len(s.run(10*ms)), 0)
	s.Launch(s.now, own(timing.Millis(s.now)), false)
	s.run(1200 * ms)
	s.Retract(0, 1)
	s.Launch(s.now, own(timing.Millis(s.now)), false)
	equal(t, "rockets with the number of an exploded one", len(s.run(10*ms)), 1)
}
