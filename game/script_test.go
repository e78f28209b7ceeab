package game

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"testing"

	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// script plays one player by a fixed random script among others who move. It
// draws whole numbers only, so that the input is the same on every CPU.
type script struct {
	*solo
	random   *rand.Rand
	cmd      Command
	from, to Snapshot
	warp     [1]Warp
}

func newScript(t *testing.T) *script {
	s := &script{solo: newSolo(t, rules.Rocket), random: rand.New(rand.NewPCG(1, 2))}
	s.scene.Map.Gravities = []maps.Gravity{
		{
			Kind:     maps.ToPoint,
			Box:      physics.Bounds{Min: physics.Vec{-150, -400, 0}, Max: physics.Vec{100, -100, 300}},
			Point:    physics.Vec{0, -250, -300},
			Strength: 1,
		},
		{Kind: maps.Weightless, Box: physics.Bounds{Min: physics.Vec{-150, 100, 0}, Max: physics.Vec{100, 300, 100}}},
	}
	slab := physics.NewTree(
		[]physics.Brush{physics.BoxBrush(physics.Bounds{Min: physics.Vec{-300, -150, 0}, Max: physics.Vec{0, 150, 12}}, physics.Solid)},
	)
	s.scene.Map.Movers = []maps.Mover{
		{Kind: maps.Rotator, Solid: slab, Pivot: physics.Vec{-150, 0, 0}, Axis: physics.Vec{0, 0, 1}, Turn: 360, Stroke: 7000},
	}
	s.to = Snapshot{ID: 1, Gravity: 800, Bodies: make([]Body, 5)}
	return s
}

func (s *script) spread(reach int) int { return s.random.IntN(2*reach+1) - reach }

func (s *script) step() *Outcome {
	if s.Clock >= s.to.Time {
		s.publish()
	}
	if s.random.IntN(20) == 0 {
		s.cmd = Command{
			Forward: int8(s.spread(127)), Right: int8(s.spread(127)), Up: int8(s.spread(1) * 127), Attack: s.spread(2) != 0,
			Aim:    physics.Aim{Yaw: physics.Angle(s.spread(32000)), Pitch: physics.Angle(s.spread(10000) - 6000)},
			Select: rules.Weapon(s.random.IntN(int(rules.WeaponCount))), Selects: s.spread(3) == 0,
			Sight: Sight{Aim: s.cmd.Aim, Eye: [3]int16{int16(s.spread(700)), 0, int16(s.spread(700))}}, Sighted: s.spread(1) == 0,
		}
	}
	if s.random.IntN(300) == 0 {
		s.warp[0] = Warp{ID: s.Warp + 1, Points: 60, Impulse: [3]int16{int16(-300 - s.Pos[0]), int16(-s.Pos[1]), 150}}
		s.warps = s.warp[:]
	}
	if s.from.ID%3 == 0 {
		s.scene.Set(&s.from, &s.from, s.Clock)
	} else {
		s.scene.Set(&s.from, &s.to, s.Clock)
	}
	return s.run(s.cmd)
}

// publish scatters the others around him, the last one tilted.
func (s *script) publish() {
	s.from.CopyFrom(&s.to)
	s.to.ID, s.to.Time = s.to.ID+1, s.Clock+333
	for i := 1; i < len(s.to.Bodies); i++ {
		b := Publish(&s.State, s.cmd.Aim)
		b.Pos[0], b.Pos[1] = b.Pos[0]+int32(s.spread(1200)), b.Pos[1]+int32(s.spread(1200))
		s.to.Bodies[i] = b
	}
	s.to.Bodies[len(s.to.Bodies)-1].Tilt = [4]int16{int16(s.spread(700)), int16(s.spread(700)), 0, -300}
}

// Client and server may run on different CPUs, and one differing bit is a veto.
// The hash must be the same under GOARCH=arm64 and GOAMD64=v3.
func TestScriptedRunHash(t *testing.T) {
	const want uint64 = 0x5785f8d76a9f5ed9
	s, hash, hits := newScript(t), fnv.New64a(), 0
	var happened rules.Counts
	for range 30000 {
		out := s.step()
		happened.Add(out.happened)
		fmt.Fprintf(hash, "%b %b %b %b", s.Pos, s.Vel, s.Body, s.Anchor.Slack)
		for _, m := range s.Missiles {
			if m.Live {
				fmt.Fprintf(hash, "%b %b", m.Pos, m.Vel)
			}
		}
		for _, p := range s.scene.Players {
			fmt.Fprintf(hash, "%b %b", p.Pos, p.Body)
		}
		for i := 0; out.Fired && i < out.Shot.Weapon.Spec().Rays; i++ {
			ray := s.scene.Cast(&out.Shot, i)
			hits += ray.Count
			fmt.Fprintf(hash, "%b %b %d", ray.dir, ray.End, ray.First())
		}
	}
	if min(hits, happened[rules.Bumps], happened[rules.Knockbacks], happened[rules.RocketJumps], happened[rules.Rides]) < 10 {
		t.Errorf("the script does too little: %d hits, %v", hits, happened)
	}
	if got := hash.Sum64(); got != want {
		t.Errorf("the hash is %#x, want %#x", got, want)
	}
}

func TestSteppingAndPosingDoNotAllocate(t *testing.T) {
	s := newScript(t)
	n := testing.AllocsPerRun(3, func() {
		for range 5000 {
			s.step()
		}
	})
	equal(t, "the allocations in 5000 steps", n, 0)
}
