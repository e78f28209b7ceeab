package game

import (
	"testing"

	"hindsight/game/rules"
	"hindsight/physics"
)

// twoPasts is a history in which the players stood in one scene until a time, and have since been in another.
type twoPasts struct {
	then, now *Scene
	moved     rules.Millis
	launch    rules.Millis
}

func (p twoPasts) SceneAt(at rules.Millis) *Scene {
	scene := *p.now
	if at < p.moved {
		scene = *p.then
	}
	scene.View.At = at
	return &scene
}

func (p twoPasts) SceneFor(*Shot, View) *Scene { return p.SceneAt(p.launch) }

func TestABackdatedRocketStrikesAndSplashesThoseWhoWereThere(t *testing.T) {
	// The flight takes 251 ms after its head start.
	for name, c := range map[string]struct {
		backdated rules.Millis
		healths   [2]int
	}{"in time": {400, [2]int{50, 50}}, "too late": {296, [2]int{150, 100}}} {
		b := newBout(t, rules.Rocket, 0, 300, 360.5)
		b.Seats[1].Health = 150
		b.advance(496)
		then := *b.present
		past := twoPasts{then: &then, now: still(b.Map), moved: b.now - 100, launch: b.now - c.backdated}
		b.Timeline, b.present = past, past.now
		b.Execute(b.Seats[0], &Command{Attack: true, Msec: stepMsec}, past.now, past)
		equal(t, name, [2]int{b.Seats[1].Health, b.Seats[2].Health}, c.healths)
	}
}

func TestTheMatchAndTheOwnersCopyFlyAGrenadeAlike(t *testing.T) {
	b := newBout(t, rules.Grenade, 0)
	s, bounces := b.Seats[0], 0
	b.run(s, Command{Attack: true, Aim: physics.Aim{Yaw: physics.AngleOf(20), Pitch: physics.AngleOf(-10)}})
	for len(b.missiles) > 0 {
		equal(t, "the match's grenade", b.missiles[0].Missile, s.Player.Missiles[0])
		b.run(s, Command{Msec: stepMsec})
		b.run(s, Command{Msec: stepMsec})
		b.advance(2 * stepMsec)
	}
	for _, e := range b.Events {
		if e.Kind == rules.EventBounce {
			bounces++
		}
	}
	if bounces < 3 {
		t.Errorf("it bounced %d times, which shows too little", bounces)
	}
}
