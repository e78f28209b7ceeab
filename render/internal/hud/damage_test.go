package hud

import (
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
	"hindsight/render/internal/scene"
)

func TestDamageNumbersAddUpABurstAndPlaceOnlyAVictimInSight(t *testing.T) {
	m, err := maps.Parse("wall", []byte(`format = 1
room = [{ min = [-100, -400, 0], max = [600, 400, 300] }]
box = [{ min = [200, -400, 0], max = [208, 0, 300] }]
spawn = [{ at = [0, 0, 0] }]`))
	if err != nil {
		t.Fatal(err)
	}
	upright := physics.Quat{W: 1}
	f := frame.Frame{Map: m, Camera: frame.Camera{Eye: physics.Vec{0, 0, 64}, Orient: upright}, Players: []frame.Player{
		{ID: 1, Pos: physics.Vec{400, 100, 24}, Body: upright}, {ID: 2, Pos: physics.Vec{400, -100, 24}, Body: upright},
	}}
	var c combat
	hurt := func(after time.Duration, by, victim rules.PlayerID, amount int) {
		f.Time, f.Events = f.Time+after, []rules.Event{{Kind: rules.EventPain, Player: victim, Other: by, Amount: amount}}
		c.advance(&f)
	}
	for range 3 {
		hurt(50*time.Millisecond, 0, 1, 8)
	}
	hurt(0, 0, 2, 40)
	hurt(0, 0, 0, 50) // the local player's own rocket
	hurt(0, 2, 1, 100)
	hurt(400*time.Millisecond, 0, 1, 7)
	if len(c.dealt) != 3 || c.dealt[0].amount != 24 || c.dealt[1].amount != 40 || c.dealt[2].amount != 7 {
		t.Fatalf("got %+v", c.dealt)
	}
	view := scene.View{Eye: f.Camera.Eye, Orient: upright, FOV: 90, Width: 1280, Height: 720}
	if x, y, ok := c.dealt[0].place(view); !ok || int(x+0.5) != 520 || int(y+0.5) != 360 {
		t.Errorf("the number of the victim in sight is at %v, %v; placed: %v", x, y, ok)
	}
	if _, _, ok := c.dealt[1].place(view); ok {
		t.Error("a number shows where the victim behind the wall is")
	}
	if hurt(numberTime, 2, 1, 1); len(c.dealt) != 0 {
		t.Errorf("they stay: %+v", c.dealt)
	}
}

func TestTheDamageFlashFollowsTheDamageAndItsSetting(t *testing.T) {
	usual := config.Defaults().Window.DamageFlash
	var graze, rail pain
	graze.add(7, 0)
	rail.add(100, 0)
	rail.add(7, 0)
	if g, r := graze.opacity(0, usual), rail.opacity(0, usual); g <= 0 || r < 2*g || r > 0.4 {
		t.Errorf("a graze shows %.2f, and a rail %.2f", g, r)
	}
	if rail.opacity(0, 0) != 0 || rail.opacity(0, 255) != 1 || rail.opacity(painTime, 255) != 0 {
		t.Error("the flash should span its setting, and end")
	}
}
