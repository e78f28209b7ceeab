package present

import (
	"fmt"

	"hindsight/config"
	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/deque"
	"hindsight/netcode/internal/history"
	"hindsight/netcode/internal/wire"
	"hindsight/physics"
)

// Spectator flies freely, or looks through another player's eyes. The client makes the choice,
// from the drawn frame, so a click follows the player who was under the crosshair.
type Spectator struct {
	self      rules.PlayerID
	scores    *Scoreboard
	snapshots *history.History
	vars      *config.Client

	followed rules.PlayerID // if follows is set
	follows  bool
	pointed  rules.PlayerID // in the frame on screen, if points is set
	points   bool
	alone    bool // that frame had no player to point at, as under the fog of war
	reports  deque.Deque[followReport]
	scene    game.Scene // as the followed player saw it
}

// followReport is what one snapshot told of the followed player.
type followReport struct {
	time rules.Millis
	wire.Follow
	vitals game.Vitals
}

// NewSpectator returns the spectator's view for the client of player self. It follows nobody yet.
func NewSpectator(self rules.PlayerID, scores *Scoreboard, snapshots *history.History, vars *config.Client) *Spectator {
	return &Spectator{self: self, scores: scores, snapshots: snapshots, vars: vars}
}

// Followed returns the player who is followed, if one is.
func (s *Spectator) Followed() (rules.PlayerID, bool) { return s.followed, s.follows }

// Receive takes what came with the snapshot of a server time.
func (s *Spectator) Receive(time rules.Millis, d *wire.Delivery) {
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

// Steer acts on a spectator's clicks, and returns the input that is left for the local player, who is in this mode.
func (s *Spectator) Steer(in frame.Input, mode physics.Mode) frame.Input {
	switch {
	case mode != physics.Spectator:
		s.follows = false
	case s.out():
		if !s.follows || in.Tapped&frame.Attack != 0 || !s.canFollow(s.followed) {
			s.followNext()
		}
		return frame.Input{}
	case in.Tapped&frame.Jump != 0:
		s.follows = false
	case s.follows && (in.Tapped&frame.Attack != 0 || !s.canFollow(s.followed)):
		s.followNext()
	case in.Tapped&frame.Attack != 0 && s.alone:
		s.followNext()
	case in.Tapped&frame.Attack != 0 && s.points:
		s.followed, s.follows = s.pointed, true
	}
	if s.follows {
		return frame.Input{}
	}
	return in
}

// Follow follows the player with this name, or the next one if it is empty.
func (s *Spectator) Follow(name string) error {
	if name == "" {
		s.followNext()
		return nil
	}
	id := s.scores.find(name)
	if id == rules.Nobody || !s.canFollow(id) {
		return fmt.Errorf("nobody called %q is playing", name)
	}
	s.followed, s.follows = id, true
	return nil
}

// out tells whether a local player who has no body is out of a round, rather than a spectator.
func (s *Spectator) out() bool {
	team := s.scores.team(s.self)
	return s.round().Stage >= rules.Fighting && (team == rules.Red || team == rules.Blue)
}

func (s *Spectator) round() *rules.Round {
	if newest := s.snapshots.Newest(); newest != nil {
		return &newest.Status.Round
	}
	return &rules.Round{}
}

func (s *Spectator) canFollow(id rules.PlayerID) bool {
	if round := s.round(); round.Stage >= rules.Fighting && !round.Lives(id) {
		return false
	}
	return id != s.self && s.scores.playing(id) && (!s.out() || s.scores.team(id) == s.scores.team(s.self))
}

func (s *Spectator) followNext() {
	for range rules.MaxPlayers {
		s.followed = (s.followed + 1) % rules.MaxPlayers
		s.follows = s.canFollow(s.followed)
		if s.follows {
			return
		}
	}
}

// Draw changes a frame of this scene to the spectator's. It returns the body that is looked through, if any.
func (s *Spectator) Draw(f *frame.Frame, scene *game.Scene) (frame.Player, bool) {
	pose := scene.Find(s.followed)
	s.points, s.alone, f.Self.Out = false, len(f.Players) == 0, s.out()
	if !s.follows || pose == nil {
		f.Self.Pointed = f.PointedAt()
		s.pointed, s.points = f.Self.Pointed, f.Self.Pointed != rules.Nobody
		return frame.Player{}, false
	}
	body := pose.Player
	seen := game.Player{
		State: physics.State{Pos: body.Pos, Vel: body.Vel, Body: body.Body},
		Gun:   game.Gun{Weapon: body.Weapon, Next: body.Weapon},
	}
	report, known := s.reportAt(f.ViewTime)
	if known {
		body.Aim, seen.Gun, seen.Quad = report.Aim, report.Gun, report.Quad
		if s.vars.SpecView == config.SpecShooter {
			scene, s.scene.Map = &s.scene, scene.Map
			s.snapshots.Pose(scene, s.snapshots.ViewAt(f.ViewTime-report.Lag))
		}
	}
	scene.Show(f, body.ID, nil)
	f.Self = seen.Self(body.ID, body.Aim, report.vitals)
	f.Self.Out = s.out()
	f.Self.Eye = physics.MulAdd(body.Pos, physics.EyeHeightOf(body.Ducked, body.Dead), seen.Up())
	f.Self.Team, f.Self.OnGround, f.Self.Dead, f.Self.Spectating, f.Self.Following = body.Team, body.OnGround, body.Dead, true, true
	f.Self.WaterType = scene.Map.Solid.Contents(f.Self.Eye, physics.MaskLiquid)
	if f.Self.WaterType != 0 {
		f.Self.WaterLevel = 3
	}
	f.Camera = frame.Camera{Eye: f.Self.Eye, Orient: body.Aim.Orient(body.Body)}
	return body, true
}

// reportAt blends the reports on the followed player around a time.
func (s *Spectator) reportAt(at rules.Millis) (followReport, bool) {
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
