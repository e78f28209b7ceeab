package actors

import (
	"math"
	"testing"
	"time"

	"hindsight/assets"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/render/internal/scene"
)

func (s *studio) furnish(t *testing.T, tables string) {
	t.Helper()
	m, err := maps.Parse("studio", append(s.Map.Source, "\n"+tables...))
	if err != nil {
		t.Fatal(err)
	}
	s.Map = m
}

func TestGibsAndShadowsFallWithGravity(t *testing.T) {
	const wall = 192
	s := newStudio(t)
	s.Map.Gravities = []maps.Gravity{{Box: s.Map.Bounds, Dir: vec{0, 1, 0}, Strength: 1}}
	s.Players[0].Pos = vec{300, 120, 64}
	if !s.after(time.Second).comesWithin(35, vec{300, wall, 64}) {
		t.Error("no shadow on the wall that pulls")
	}
	s.Players = nil
	s.after(time.Second, rules.Event{Kind: rules.EventGib, Player: 1, Pos: vec{300, 120, 64}})
	gibs := s.after(2 * time.Second).corners
	for _, at := range gibs {
		if math.Abs(at[1]-wall) > 12 {
			t.Fatalf("a piece lies at %.0f", at)
		}
	}
	if len(gibs) == 0 {
		t.Error("no pieces")
	}
}

func TestSplashesLieOnTheSurface(t *testing.T) {
	for _, event := range []rules.Event{
		{Kind: rules.EventSplash, Player: 1, Pos: vec{300, 0, 30}},
		{Kind: rules.EventTrail, Player: 1, Weapon: rules.Shotgun, Pos: vec{250, 0, 80}, End: vec{350, 0, 0}},
	} {
		s := newStudio(t)
		s.furnish(t, `box = [{ min = [200, -192, 0], max = [512, 192, 40], contents = "water" }]`)
		s.after(time.Second, event)
		if e := s.stage.effects[0]; e.kind != splashEffect || e.pos.Sub(vec{300, 0, 40}).Len() > 1 {
			t.Errorf("event %v gives effect %v at %.1f", event.Kind, e.kind, e.pos)
		}
	}
}

func TestOnlyTheStrongestLightsShineAndNoneAtRest(t *testing.T) {
	s := newStudio(t)
	s.after(time.Second)
	if len(s.stage.Lights(&recorder{}, &s.Frame)) != 0 {
		t.Error("a light with nothing going on")
	}
	for i := range 8 {
		s.Projectiles = append(s.Projectiles, frame.Projectile{Weapon: rules.Plasma, Pos: vec{220 + 20*float64(i), 0, 50}})
	}
	blast := vec{480, 0, 50}
	s.after(time.Second, rules.Event{Kind: rules.EventExplosion, Weapon: rules.Rocket, Pos: blast})
	if lights := s.stage.Lights(&recorder{}, &s.Frame); len(lights) != scene.MaxLights || lights[0].Pos != blast {
		t.Errorf("lights: %v", lights)
	}
}

// swatch is a sink that keeps the brightest of each channel, and the top.
type swatch struct {
	recorder
	most scene.Color
	top  float64
}

func (s *swatch) Add(_ scene.Style, corners []scene.Corner) {
	for _, c := range corners {
		s.top = max(s.top, c.Pos[2])
		for i, v := range c.Color {
			s.most[i] = max(s.most[i], v)
		}
	}
}

func TestDecorationsTakeTheirFinish(t *testing.T) {
	s := newStudio(t)
	look := func(d maps.Decoration) (seen swatch) {
		var p pen
		p.begin(&seen, scene.View{Eye: s.Camera.Eye, Orient: s.Camera.Orient, FOV: 100, Height: 720})
		p.decoration(&d, &s.Frame)
		return seen
	}
	for model, name := range maps.ModelNames() {
		d := maps.Decoration{Model: maps.Model(model), Pos: vec{300, 0, 0}, Scale: 1, Color: white(), Alpha: 1}
		plain := look(d)
		d.Scale, d.Color, d.Alpha = 2, assets.Color{0, 1, 1}, 0.5
		dressed := look(d)
		d.Additive = true
		if plain.most[3] != 1 || dressed.most[3] != 0.5 || dressed.most[0] != 0 || math.Abs(dressed.top-2*plain.top) > 1 || look(d).most[3] != 0 {
			t.Errorf("%s: plain %v to %.1f, dressed %v to %.1f", name, plain.most, plain.top, dressed.most, dressed.top)
		}
	}
	d := maps.Decoration{Model: maps.Banner, Pos: vec{300, 0, 100}, Scale: 1, Color: white(), Alpha: 1}
	shaded := look(d)
	d.Fullbright = true
	if look(d).most[1] <= shaded.most[1] {
		t.Error("fullbright is no brighter")
	}
}
