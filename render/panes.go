package render

import (
	"image"
	"math"
	"time"

	"hindsight/game/frame"
	"hindsight/physics"
	"hindsight/render/internal/actors"
)

// drawPane draws one side of a Moment over an area of the target.
func (p *picture) drawPane(to target, over image.Rectangle, pane frame.Frame) {
	if pane.Map != p.loaded {
		return
	}
	// A stage of its own has none of the match's smoke and corpses, and one long step settles its poses.
	var still actors.Stage
	pane.Time = time.Second
	still.Advance(&pane, 0)
	p.drawOver(to, over, shot{&pane, &still, paneFOV(&pane, float64(over.Dx())/float64(over.Dy()))})
}

// paneFOV narrows the view to the outlines that are ahead, so that a distant player can be made out.
func paneFOV(pane *frame.Frame, aspect float64) float64 {
	const narrowest, widest, room = 14, 100, 80 // degrees; and u around an outline's middle
	reach := 0.0                                // the tangent of half the view from top to bottom
	for _, o := range pane.Outlines {
		if at := physics.Unrotate(pane.Camera.Orient, o.Pos.Sub(pane.Camera.Eye)); at[0] > room/2 {
			reach = max(reach, (math.Abs(at[1])+room)/at[0]/aspect, (math.Abs(at[2])+room)/at[0])
		}
	}
	if reach == 0 {
		return widest
	}
	return max(narrowest, min(widest, math.Atan(reach*4/3)*360/math.Pi))
}
