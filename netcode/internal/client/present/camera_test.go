package present_test

import (
	"testing"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/client/prediction"
	"hindsight/netcode/internal/client/present"
	"hindsight/physics"
)

func TestASecondCorrectionStartsFromWhereThePlayerIsDrawn(t *testing.T) {
	var e present.ErrorSmoother
	e.Corrected(0, playerAt(100), playerAt(80), defaults())
	e.Corrected(50*ms, playerAt(80), playerAt(70), defaults())
	equal(t, "the offset", e.Offset(50 * ms)[0], 20)
	equal(t, "the offset at the end", e.Offset(150*ms), physics.Vec{})
}

func TestALargeErrorOrATeleportSnaps(t *testing.T) {
	teleported := playerAt(10)
	teleported.Teleports++
	for name, after := range map[string]*game.Player{"a large error": playerAt(defaults().ErrorSnap + 1), "a teleport": teleported} {
		var e present.ErrorSmoother
		e.Corrected(0, playerAt(0), after, defaults())
		equal(t, name, e.Offset(0), physics.Vec{})
	}
}

func TestTheEyeAndTheBodyLieBetweenTwoStepsPlusTheError(t *testing.T) {
	var c present.Camera
	c.Error.Corrected(0, playerAt(3), playerAt(0), defaults())
	scene, me := sceneOf(t), prediction.Blend{From: playerAt(0), To: playerAt(8), Frac: 0.25}
	equal(t, "the eye", c.Eye(0, scene, me)[0], 5)
	equal(t, "the body", c.Body(0, scene, me, false).Pos[0], 5)
}

func TestTheEyeEasesOverAStairOrALanding(t *testing.T) {
	for name, tc := range map[string]struct {
		outcome game.Outcome
		// The eye's offset at once, after 150 ms and after 450 ms.
		want [3]float64
	}{
		"stair":   {game.Outcome{Stepped: 16}, [3]float64{-16, -4, 0}},
		"landing": {game.Outcome{Events: []rules.Event{{Kind: rules.EventLand, Amount: 400}}}, [3]float64{0, -10, 0}},
	} {
		var c present.Camera
		scene, me, outcome := sceneOf(t), playerAt(0), &tc.outcome
		for i, clock := range []rules.Millis{1000, 1150, 1450} {
			me.Clock = clock
			c.Predicted(prediction.Result{Before: me, After: me, Outcome: outcome})
			equal(t, name, c.Eye(0, scene, prediction.Blend{From: me, To: me, Frac: 1})[2]-me.Eye()[2], tc.want[i])
			outcome = &game.Outcome{}
		}
	}
}

func TestTheThirdPersonCameraStopsAtAWall(t *testing.T) {
	f := &frame.Frame{Camera: frame.Camera{Eye: physics.Vec{0, 0, 50}, Orient: physics.Quat{W: 1}}}
	present.ThirdPerson(f, sceneOf(t), frame.Player{})
	if x := f.Camera.Eye[0]; x < -100 || x > -90 || !f.Camera.Outside || len(f.Players) != 1 {
		t.Errorf("the camera is %+v, with %d players", f.Camera, len(f.Players))
	}
}
