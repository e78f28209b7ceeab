package client

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// spectator flies freely, or looks through another player's eyes. The choice is
// made here, from the drawn frame, so a click follows the player who was under it.
type spectator struct {
	followed rules.PlayerID
	follows  bool
	pointed  rules.PlayerID // in the frame on screen
	points   bool
	reports  deque.Deque[followReport]
	scene    game.Scene // as the followed player saw it
}

type followReport struct {
	time rules.Millis
	wire.Follow
	vitals game.Vitals
}

func (s *spectator) note(time rules.Millis, d *wire.Delivery) {
	if s.reports.Len() > 0 && (!d.Follows || s.reports.Back().Player != d.Follow.Player) {
		s.reports.Clear()
	}
	if d.Follows {
		s.reports.Push(followReport{time: time, Follow: d.Follow, vitals: d.Vitals})
		for time-s.reports.Front().time > history.Span {
			s.reports.Pop()
		}
	}
}

// spectate acts on a spectator's clicks, and returns the input that is left for his own body.
func (p *play) spectate(in frame.Input) frame.Input {
	s := &p.spectator
	switch {
	case p.prediction.player().Mode != physics.Spectator, in.Tapped&frame.Jump != 0:
		s.follows = false
	case s.follows && (in.Tapped&frame.Attack != 0 || !p.inMatch(s.followed)):
		p.followNext()
	case in.Tapped&frame.Attack != 0 && s.points:
		s.followed, s.follows = s.pointed, true
	}
	if s.follows {
		return frame.Input{}
	}
	return in
}

func (p *play) inMatch(id rules.PlayerID) bool {
	return id != p.id && p.roster[id].Name != "" && p.scores[id].Team != rules.Spectators
}

func (p *play) followNext() {
	s := &p.spectator
	for range rules.MaxPlayers {
		s.followed = (s.followed + 1) % rules.MaxPlayers
		if s.follows = p.inMatch(s.followed); s.follows {
			return
		}
	}
}

// Follow has a spectator follow the player with this name, or the next one if it is empty.
func (c *Client) Follow(name string) error {
	p := c.play
	if p == nil || p.prediction.player().Mode != physics.Spectator {
		return errors.New("only a spectator can follow; try: team spectator")
	}
	if name == "" {
		p.followNext()
		return nil
	}
	id := rules.PlayerID(slices.IndexFunc(c.roster[:], func(r wire.Roster) bool { return strings.EqualFold(r.Name, name) }))
	if id == rules.Nobody || !p.inMatch(id) {
		return fmt.Errorf("nobody called %q is playing", name)
	}
	p.spectator.followed, p.spectator.follows = id, true
	return nil
}

// drawSpectator changes the frame to a spectator's. It returns the body that he looks through, if any.
func (p *play) drawSpectator(f *frame.Frame) (frame.Player, bool) {
	s := &p.spectator
	pose := p.scene.Find(s.followed)
	if s.points = false; !s.follows || pose == nil {
		f.Self.Pointed = f.PointedAt()
		s.pointed, s.points = f.Self.Pointed, f.Self.Pointed != rules.Nobody
		return frame.Player{}, false
	}
	body, scene := pose.Player, &p.scene
	seen := game.Player{State: physics.State{Pos: body.Pos, Vel: body.Vel, Body: body.Body}, Gun: game.Gun{Weapon: body.Weapon, Next: body.Weapon}}
	report, known := s.reportAt(f.ViewTime)
	if known {
		body.Aim, seen.Gun, seen.Quad = report.Aim, report.Gun, report.Quad
		if p.vars.SpecView == config.SpecShooter {
			scene, s.scene.Map = &s.scene, p.scene.Map
			p.history.Pose(scene, p.history.ViewAt(f.ViewTime-report.Lag))
		}
	}
	scene.Show(f, body.ID, nil)
	f.Self = seen.Self(body.ID, body.Aim, report.vitals)
	f.Self.Eye = physics.MulAdd(body.Pos, physics.EyeHeightOf(body.Ducked, body.Dead), seen.Up())
	f.Self.Team, f.Self.OnGround, f.Self.Dead, f.Self.Spectating, f.Self.Following = body.Team, body.OnGround, body.Dead, true, true
	if f.Self.WaterType = p.scene.Map.Solid.Contents(f.Self.Eye, physics.MaskLiquid); f.Self.WaterType != 0 {
		f.Self.WaterLevel = 3
	}
	f.Camera = frame.Camera{Eye: f.Self.Eye, Orient: body.Aim.Orient(body.Body)}
	return body, true
}

// reportAt blends the reports on the followed player around a time.
func (s *spectator) reportAt(at rules.Millis) (followReport, bool) {
	i := s.reports.Len() - 1
	if i < 0 || s.reports.At(i).Player != s.followed {
		return followReport{}, false
	}
	for i > 0 && s.reports.At(i).time > at {
		i--
	}
	r := *s.reports.At(i)
	if i+1 < s.reports.Len() && at > r.time {
		next := s.reports.At(i + 1)
		frac := float64(at-r.time) / float64(next.time-r.time)
		r.Aim = game.BlendAim(r.Aim, next.Aim, frac)
		r.Lag += rules.Millis(float64(next.Lag-r.Lag) * frac)
	}
	return r, true
}
