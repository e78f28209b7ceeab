package game

import (
	"math/rand/v2"
	"testing"

	"hindsight/game/rules"
	"hindsight/physics"
)

// scattered returns two snapshots of a crowd in which some run, tumble, teleport or leave.
func scattered(random *rand.Rand) (from, to *Snapshot) {
	around := func(most float64) physics.Vec {
		return physics.Scale(physics.Vec{random.Float64() - 0.5, random.Float64() - 0.5, random.Float64() - 0.5}, 2*most)
	}
	from, to = &Snapshot{ID: 1, Time: 1000, Gravity: 800}, &Snapshot{ID: 2, Time: 1050}
	for range rules.MaxPlayers {
		s := physics.State{Pos: around(300).Add(physics.Vec{0, 0, 330}), Vel: around(900), Body: physics.Quat{W: 1}}
		if random.IntN(3) == 0 {
			s.Body = physics.AxisAngle(physics.Normalize(around(1)), 3*random.Float64())
		}
		a := Publish(&s, physics.Aim{})
		s.Pos = s.Pos.Add(around(60))
		b := Publish(&s, physics.Aim{})
		b.Teleports = uint8(random.IntN(10) / 9)
		from.Bodies, to.Bodies = append(from.Bodies, a), append(to.Bodies, b)
	}
	to.Bodies = to.Bodies[:60]
	return from, to
}

func TestALazySceneHasAllThatAStepCanMeetAndFewOthers(t *testing.T) {
	random, m := rand.New(rand.NewPCG(1, 1)), hallMap(t)
	whole, lazy := Scene{Map: m}, Scene{Map: m, Lazy: true}
	for round := range 40 {
		from, to := scattered(random)
		if round%4 == 0 {
			to = from
		}
		at := 1000 + rules.Millis(random.IntN(80))
		whole.Set(from, to, at)
		lazy.Set(from, to, at)
		for _, centre := range whole.Players {
			box := physics.Bounds{}.Grow(30).Shift(centre.Pos)
			lazy.poseNear(&box)
			posed := Scene{Players: lazy.Players}
			for _, p := range whole.Players {
				if got := posed.Find(p.ID); p.Hull.Touches(&p.Pos, &box) && (got == nil || *got != p) {
					t.Fatalf("round %d: got %+v, want %+v", round, got, p)
				}
			}
			if len(lazy.Players) > rules.MaxPlayers*2/3 {
				t.Fatalf("round %d: %d players were posed", round, len(lazy.Players))
			}
			equal(t, "a player who is looked up", *lazy.Find(centre.ID), centre)
		}
	}
}
