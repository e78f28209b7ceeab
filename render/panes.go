package render

import (
	"image"
	"math"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/physics"
	"hindsight/render/internal/actors"
)

// drawPane draws one side of a Moment over an area of the target.
func (p *picture) drawPane(to target, over image.Rectangle, moment *frame.Moment, side int) {
	pane := moment.Panes[side]
	if pane.Map != p.loaded || p.world == nil {
		return
	}
	// A stage of its own has none of the match's smoke and corpses, and one long step settles its poses.
	still := actors.Stage{Look: p.stage.Look}
	pane.Time = time.Second
	pane.Self.Spectating, pane.Self.Following = true, true // neither side is the enemy here
	still.Advance(&pane, 0)
	p.drawOver(to, over, shot{&pane, &still, paneFOV(moment, pane.Camera, float64(over.Dx())/float64(over.Dy()))})
}

// paneFOV narrows the view to the victim's outlines, so that they can be made out from afar.
// Panes with one camera get one view, so that they can be compared.
func paneFOV(moment *frame.Moment, camera frame.Camera, aspect float64) float64 {
	const narrowest, widest, room = 14, 100, 70 // degrees; and u around an outline's middle
	reach, victim := 0.0, victimOf(moment)      // the tangent of half the view from top to bottom
	for i := range moment.Panes {
		for _, o := range moment.Panes[i].Outlines {
			if o.Player == victim && moment.Panes[i].Camera == camera {
				at := physics.Unrotate(camera.Orient, o.Pos.Sub(camera.Eye))
				reach = max(reach, max((math.Abs(at[1])+room)/aspect, math.Abs(at[2])+room)/max(1, at[0]))
			}
		}
	}
	if reach == 0 {
		return widest
	}
	return max(narrowest, min(widest, math.Atan(reach*4/3)*360/math.Pi))
}

// victimOf finds the victim in the server's pane, which has only one outline as the shooter drew it.
func victimOf(moment *frame.Moment) rules.PlayerID {
	for _, o := range moment.Panes[1].Outlines {
		if o.Source == frame.Drawn {
			return o.Player
		}
	}
	return rules.Nobody
}
