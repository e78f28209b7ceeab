package game

import (
	"math"

	"hindsight/game/rules"
	"hindsight/physics"
)

// Sight is the camera of the frame that was on screen at a click. The drawn eye is not the simulated one: it is
// interpolated between steps and smoothed over stairs. A ray from the simulated eye would miss the crosshair, so the
// drawn eye and aim travel with the shot.
type Sight struct {
	View View
	// Aim and then Roll, applied to the anchor's body, give the drawn orientation.
	Aim  physics.Aim
	Roll physics.Angle
	Eye  [3]int16 // relative to the anchor, in 1/eyeGrid u
}

// Offset returns Eye in u.
func (s *Sight) Offset() physics.Vec {
	return physics.Vec{float64(s.Eye[0]) / eyeGrid, float64(s.Eye[1]) / eyeGrid, float64(s.Eye[2]) / eyeGrid}
}

// Anchor is the origin from which a Sight's eye is measured. Several commands can follow one drawn frame, so both ends
// use the simulated eye just before the first of them. The drawn eye was near there, so it is sent as a small offset,
// and the server can check it.
type Anchor struct {
	At    rules.Millis
	Eye   physics.Vec
	Body  physics.Quat
	Slack float64 // how far the player moves while a frame is on screen, in u
}

const (
	eyeGrid = 32 // steps per u

	// These limit how far a drawn eye may be from its anchor, in u. Along the up axis it is smoothed over stairs, ducking
	// and landing. In every direction it trails by up to two steps. A server's own check is far closer.
	eyeSlackUp     = 64
	eyeSlackAcross = 20
)

// SnapEye moves an eye onto the grid that shots are sent on. Frames are drawn
// from there, so that the server's ray is the drawn one bit for bit.
func SnapEye(eye physics.Vec) physics.Vec {
	for i := range eye {
		eye[i] = math.Round(eye[i]*eyeGrid) / eyeGrid
	}
	return eye
}

// anchorFor returns the anchor that holds for a command with this view.
func (p *Player) anchorFor(v View) Anchor {
	if v.At == p.Anchor.At && p.Anchor.Body != (physics.Quat{}) {
		return p.Anchor
	}
	trail := 2 * p.Tuning.StepLength(MaxStep)
	return Anchor{At: v.At, Eye: SnapEye(p.Eye()), Body: p.Body, Slack: float64(physics.Length(p.Vel) * trail.Seconds())}
}

// Look makes a frame's Sight, from the body's rotation as interpolated between two steps. It also returns the rotation to
// draw the frame with. That is rounded to what a Sight can carry, so that the ray and the picture agree.
func (p *Player) Look(view View, body physics.Quat, aim physics.Aim) (Sight, physics.Quat) {
	anchor, s := p.anchorFor(view).Body, Sight{View: view, Aim: aim}
	if body == anchor {
		return s, aim.Orient(anchor)
	}
	forward, _, up := aim.Axes(body)
	s.Aim = physics.AimAlong(anchor, forward)
	_, levelRight, levelUp := s.Aim.Axes(anchor)
	s.Roll = physics.AngleOf(physics.Atan2(physics.Dot(up, levelRight), physics.Dot(up, levelUp)) * 180 / math.Pi)
	return s, physics.MulQuat(s.Aim.Orient(anchor), physics.AxisAngle(physics.Vec{1, 0, 0}, s.Roll.Radians()))
}

// AimFrom attaches to c, the player's next command, the sight and the eye of the frame at the click.
func (p *Player) AimFrom(c *Command, seen Sight, eye physics.Vec) {
	c.Sight, c.Sighted = seen, true
	offset := eye.Sub(p.anchorFor(c.View).Eye)
	for i := range offset {
		c.Sight.Eye[i] = int16(max(-math.MaxInt16, min(math.MaxInt16, math.Round(offset[i]*eyeGrid))))
	}
}

// sightEye returns the eye that s claims. If no honest frame could have been
// drawn from there, it returns the anchor and false.
func (p *Player) sightEye(s Sight, scene *Scene) (physics.Vec, bool) {
	offset := s.Offset()
	rise := physics.Dot(offset, p.Up())
	across := physics.Length(physics.MulAdd(offset, -rise, p.Up()))
	trail := p.Anchor.Slack
	eye := p.Anchor.Eye.Add(offset)
	if math.Abs(rise) > eyeSlackUp+trail || across > eyeSlackAcross+trail || !scene.wallFree(p.Anchor.Eye, eye) {
		return p.Anchor.Eye, false
	}
	return eye, true
}

// DrawnEye returns the eye to draw p's frame from, given the smoothed one. It keeps that out of walls, and snaps it
// to the grid that shots are sent on. The camera's smoothing is what keeps it within the distances that sightEye allows.
func (s *Scene) DrawnEye(p *Player, smoothed physics.Vec) physics.Vec {
	anchor := SnapEye(p.Eye())
	eye := SnapEye(s.Map.Solid.Trace(anchor, smoothed, physics.Hull{}, physics.MaskShot).End)
	if !s.wallFree(anchor, eye) {
		return anchor
	}
	return eye
}

// wallFree tells whether no fixed wall stands between two points. It ignores movers, since one may have carried the
// eye past its own old place.
func (s *Scene) wallFree(from, to physics.Vec) bool {
	t := s.Map.Solid.Trace(from, to, physics.Hull{}, physics.MaskShot)
	return !t.Hit() && !t.StartSolid
}
