package actors

import (
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

// recorder is a sink that keeps the corners of all but the held weapon.
type recorder struct {
	corners []vec
	held    bool
}

func (*recorder) InView(vec, float64) bool { return true }

func (t *recorder) Overlay() { t.held = true }

func (t *recorder) Add(_ scene.Style, corners []scene.Corner) {
	for _, c := range corners {
		if !t.held {
			t.corners = append(t.corners, c.Pos)
		}
	}
}

func (t *recorder) comesWithin(distance float64, of vec) bool {
	for _, c := range t.corners {
		if c.Sub(of).Len() < distance {
			return true
		}
	}
	return false
}

// studio plays frames in a bare room, with player 1 ahead of the camera.
type studio struct {
	frame.Frame
	stage Stage
}

func newStudio(t *testing.T) *studio {
	t.Helper()
	m, err := maps.Parse("studio", []byte(`format = 1
room = [{ min = [0, -192, 0], max = [512, 192, 128] }]
spawn = [{ at = [64, 0, 0] }]`))
	if err != nil {
		t.Fatal(err)
	}
	upright := physics.Quat{W: 1}
	return &studio{Frame: frame.Frame{
		Map: m, Camera: frame.Camera{Eye: vec{200, 0, 50}, Orient: upright}, Self: frame.Self{Body: upright},
		Players: []frame.Player{{ID: 1, Pos: vec{300, 60, 24}, Body: upright, OnGround: true}},
	}}
}

func (s *studio) after(wait time.Duration, events ...rules.Event) *recorder {
	s.Time, s.Events = s.Time+wait, events
	s.stage.Advance(&s.Frame, time.Second)
	var seen recorder
	s.stage.Draw(&seen, scene.View{Eye: s.Camera.Eye, Orient: s.Camera.Orient, FOV: 100, Height: 720}, &s.Frame)
	return &seen
}

func TestCorpseOutlastsItsRespawnUnlessItBurst(t *testing.T) {
	for _, bursts := range []bool{false, true} {
		s := newStudio(t)
		fell := s.Players[0].Pos.Add(vec{0, 0, soles})
		s.Players[0].Dead = true
		s.after(time.Second)
		s.Players = nil
		if bursts {
			s.after(0, rules.Event{Kind: rules.EventGib, Player: 1, Pos: vec{-400, 0, 24}})
		}
		s.after(0)
		if lies := s.after(2*time.Second).comesWithin(15, fell); lies == bursts {
			t.Errorf("burst %v, yet a corpse is drawn: %v", bursts, lies)
		}
		if s.after(corpseTime).comesWithin(40, fell) {
			t.Error("the corpse stays for ever")
		}
	}
}

func TestCameraInsideACorpseDoesNotSeeIt(t *testing.T) {
	s := newStudio(t)
	s.Players[0].Dead, s.Camera.Outside, s.Camera.Eye = true, true, s.Players[0].Pos.Add(vec{-6, 0, -18})
	if s.after(time.Second).comesWithin(12, s.Camera.Eye) {
		t.Error("the corpse fills the view")
	}
}

func TestLightningFollowsTheMuzzleBetweenRays(t *testing.T) {
	s := newStudio(t)
	s.Players, s.Self.Weapon, s.Self.Next = nil, rules.Lightning, rules.Lightning
	s.after(time.Second, rules.Event{
		Kind: rules.EventTrail, Weapon: rules.Lightning, Other: rules.Nobody, Pos: s.Camera.Eye, End: vec{968, 0, 50},
	})
	s.Camera.Eye, s.Camera.Orient = vec{200, 30, 50}, physics.AxisAngle(vec{0, 0, 1}, 1)
	seen := s.after(49 * time.Millisecond)
	if !seen.comesWithin(1, s.stage.hand.muzzle(basisOf(s.Camera.Eye, s.Camera.Orient), s.Time)) {
		t.Error("the beam has left the muzzle")
	}
	if len(s.after(boltTime).corners) > 0 {
		t.Error("the beam outlasts the firing")
	}
}

func TestARemotePlayersTrailStartsAtTheDrawnGun(t *testing.T) {
	s := newStudio(t)
	s.after(time.Second, rules.Event{
		Kind: rules.EventTrail, Player: 1, Other: rules.Nobody, Weapon: rules.Rail, Pos: vec{250, -90, 50}, End: vec{900, 0, 50},
	})
	if start := s.stage.effects[0].pos; !physics.HullOf(s.Self.Body, false, false).Box.Shift(s.Players[0].Pos).Contains(start) {
		t.Errorf("the trail starts at %v", start)
	}
}

func TestEveryItemHasAShapeOfItsOwn(t *testing.T) {
	s := newStudio(t)
	s.Players = nil
	shapes := map[vec]maps.ItemKind{}
	for kind := range maps.ItemKinds {
		s.Items = []frame.Item{{Kind: kind, Pos: vec{280, 0, 16}, Present: true}}
		var sum vec
		for _, c := range s.after(0).corners {
			sum = sum.Add(c)
		}
		if other, same := shapes[sum]; same {
			t.Errorf("%v looks like %v", kind, other)
		}
		shapes[sum] = kind
	}
}
