package game

import (
	"math"
	"testing"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

func TestEveryLimitFitsTheFieldThatHoldsIt(t *testing.T) {
	for what, c := range map[string]struct{ limit, field int }{
		"Body.Mover and Ride.Mover": {maps.MaxMovers, math.MaxUint8},
		"a mover's physics.Entity":  {int(moverEntity(maps.MaxMovers)), math.MaxInt16},
		"Pickup.Index":              {maps.MaxItems + MaxDrops, math.MaxUint16},
		"PlayerID":                  {rules.MaxPlayers, math.MaxInt8},
		"WeaponSet":                 {int(rules.WeaponCount), 8},
		"Gun.Ammo":                  {rules.MaxAmmo, math.MaxInt16},
		"Warp.Points":               {maxKnockPoints, math.MaxUint8},
		"Command.Msec":              {MaxStep, math.MaxUint8},
		"Drop.Pos":                  {MaxCoordinate / PosGrid, math.MaxInt16},
		"BodyFlags":                 {BodyFlagBits, 16},
	} {
		if c.limit > c.field {
			t.Errorf("%s must hold %d, and has room for %d", what, c.limit, c.field)
		}
	}
	vars := config.Defaults()
	if vars.Set("g_gravity", "32768") == nil {
		t.Error("g_gravity can outgrow Snapshot.Gravity")
	}
}

func TestAPlayerIsUnbornOnlyOnce(t *testing.T) {
	b := newBout(t, rules.Rail)
	s := b.Join(0, Standing{}, 0)
	equal(t, "unborn at first", s.Player.Unborn(), true)
	for range 600 {
		s.warp(Warp{Kind: WarpMode, Mode: physics.Frozen})
		b.run(s, Command{})
		equal(t, "unborn when frozen", s.Player.Unborn(), false)
		b.spawn(s)
	}
}
