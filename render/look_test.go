package render

import (
	"math"
	"slices"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// walledRoom has a wall 1 u thick, 200 u ahead of the camera.
func walledRoom(t *testing.T) frame.Frame {
	t.Helper()
	m, err := maps.Parse("wall.toml", []byte(`format = 1
room = [{ min = [-100, -400, 0], max = [600, 400, 300] }]
box = [{ min = [200, -100, 0], max = [201, 100, 200] }]
spawn = [{ at = [0, 0, 0] }]`))
	if err != nil {
		t.Fatal(err)
	}
	upright := physics.Quat{W: 1}
	return frame.Frame{Map: m, Camera: frame.Camera{Eye: vec{0, 0, 50}, Orient: upright, Outside: true}, Self: frame.Self{Body: upright}}
}

func TestTheSettingsOfThePictureShowInIt(t *testing.T) {
	onGPU(t, func() {
		b, f := newBooth(t, 320, 240), walledRoom(t)
		t.Run("the rim shows only where the body would", func(t *testing.T) { b.checkRim(t, f) })
		t.Run("the gun is on the right, centred or hidden", func(t *testing.T) { b.checkGun(t, f) })
		t.Run("brightness is a gamma curve at any scale", func(t *testing.T) { b.checkGamma(t, f) })
	})
}

func (b *booth) checkRim(t *testing.T, f frame.Frame) {
	empty := b.pixels(f)
	for at, hidden := range map[vec]bool{{216.1, 0, 24}: true, {500, 100, 24}: true, {120, 0, 24}: false, {230, 113, 24}: false} {
		f.Players = []frame.Player{{ID: 1, Pos: at, Body: f.Self.Body, OnGround: true}}
		bare, rimmed := b.dressed(f, config.EnemyGreen, false), b.dressed(f, config.EnemyGreen, true)
		body, rim := changed(empty, bare), changed(bare, rimmed)
		beyond := slices.DeleteFunc(slices.Clone(rim), func(i int) bool { return slices.Contains(body, i) })
		if (len(rim) == 0) != hidden || len(beyond) > 0 {
			t.Errorf("at %v the rim has %d pixels, and %d of them lie off the body", at, len(rim), len(beyond))
		}
	}
}

func (b *booth) checkGun(t *testing.T, f frame.Frame) {
	empty, w := b.pixels(f), &b.vars.Window
	f.Camera.Outside, f.Self.Weapon, f.Self.Next = false, rules.Rocket, rules.Rocket
	// middle returns the gun's mean place across the picture, from 0 to 1, or NaN if there is no gun.
	middle := func() (sum float64) {
		f.Time += time.Second // long enough to raise it
		gun := changed(empty, b.pixels(f))
		for _, i := range gun {
			sum += float64(i / 4 % 320)
		}
		return sum / 320 / float64(len(gun))
	}
	middle()
	usual := middle()
	w.GunY = 6
	centred := middle()
	w.DrawGun = false
	if hidden := middle(); !(usual > 0.6) || !(math.Abs(centred-0.5) < 0.02) || !math.IsNaN(hidden) {
		t.Errorf("the gun is at %.2f; centred, at %.2f; and hidden, at %.2f", usual, centred, hidden)
	}
}

func (b *booth) checkGamma(t *testing.T, f frame.Frame) {
	w := &b.vars.Window
	for _, w.Scale = range []float64{1, 0.5, 2} {
		w.Gamma = 1
		plain := b.pixels(f)
		w.Gamma = 2
		off := 0.0
		for i, v := range b.pixels(f) {
			off += math.Abs(float64(v)-255*math.Sqrt(float64(plain[i])/255)) / float64(len(plain))
		}
		if off > 0.5 {
			t.Errorf("at a scale of %v, pixels are %.1f of 255 off the curve", w.Scale, off)
		}
	}
}
