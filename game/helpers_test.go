package game

import (
	"math"
	"testing"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// hall has its floor at 0, a thin wall across X = 1000, and a ramp and stairs to the west.
const hall = `format = 1
room = [{ min = [-2000, -2000, 0], max = [2000, 2000, 1000] }]
box = [{ min = [1000, -500, 0], max = [1008, 500, 1000] }]
ramp = [{ min = [-500, -300, 0], max = [-200, 0, 110], rises = "west" }]
stairs = [{ min = [-500, 0, 0], max = [-200, 300, 110], rises = "west" }]
spawn = [{ at = [1500, 1500, 0], yaw = 90, mirror = "xy" }]
`

const (
	// standing is the height of a standing player's origin, with the gap that traces keep.
	standing = 24.125
	stepMsec = 8
)

func straightDown() physics.Aim { return physics.Aim{Pitch: physics.AngleOf(-90)} }

func hallMap(t *testing.T) *maps.Map {
	t.Helper()
	m, err := maps.Parse("hall", []byte(hall))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// holding is a gun with w in hand and endless ammunition for every weapon.
func holding(w rules.Weapon) Gun {
	g := Gun{Weapon: w, Next: w, Seed: 1}
	for each := range rules.WeaponCount {
		g.Owned, g.Ammo[each] = g.Owned.With(each), rules.Endless
	}
	return g
}

func bodyAt(x, y, z float64) Body {
	return Publish(&physics.State{Pos: physics.Vec{x, y, z}, Body: physics.Quat{W: 1}, Flags: physics.OnGround}, physics.Aim{})
}

func still(m *maps.Map, bodies ...Body) *Scene {
	scene, s := &Scene{Map: m}, &Snapshot{ID: 1, Bodies: bodies}
	scene.Set(s, s, 0)
	return scene
}

// solo is player 0, who stands in the middle of the hall and faces east.
type solo struct {
	Player
	scene *Scene
	out   Outcome
	warps []Warp
}

func newSolo(t *testing.T, w rules.Weapon, others ...Body) *solo {
	s := &solo{Player: NewPlayer(), scene: still(hallMap(t), append([]Body{{}}, others...)...)}
	s.Mode, s.Pos, s.Gun = physics.Normal, physics.Vec{0, 0, standing}, holding(w)
	s.run(Command{})
	return s
}

func (s *solo) run(c Command) *Outcome {
	if c.View.At == 0 {
		c.View.At = s.Clock + 1
	}
	s.Step(0, &c, s.warps, s.scene, &s.out)
	return &s.out
}

// until repeats a command, and returns how many ms passed before done.
func (s *solo) until(c Command, done func() bool) rules.Millis {
	start := s.Clock
	for s.run(c); !done() && s.Clock-start < 30000; {
		s.run(c)
	}
	return s.Clock - start
}

// bout is a match whose players stand on the X axis, face east, and have no lag.
type bout struct {
	*Match
	scene *Scene
}

func newBout(t *testing.T, w rules.Weapon, places ...float64) *bout {
	vars := config.Defaults()
	vars.Server.Warmup = 0
	b := &bout{Match: NewMatch(hallMap(t), &vars.Server, 1, 0)}
	b.advance(0)
	for id, x := range places {
		s := b.Join(rules.PlayerID(id), Standing{}, 0)
		b.run(s, Command{})
		s.Player.Pos, s.Player.Vel, s.Player.Gun, s.Vitals = physics.Vec{x, 0, standing}, physics.Vec{}, holding(w), Vitals{Health: rules.Full}
	}
	b.advance(0)
	return b
}

func (b *bout) advance(by rules.Millis) {
	bodies := make([]Body, rules.MaxPlayers)
	for _, s := range b.Seats {
		bodies[s.ID] = Publish(&s.Player.State, physics.Aim{})
		bodies[s.ID].Life = s.Player.Life
		bodies[s.ID].Flags |= s.Flags()
	}
	snapshot := &Snapshot{ID: 1, Time: b.now + by, Bodies: bodies}
	b.Describe(snapshot)
	b.scene = &Scene{Map: b.Map}
	b.scene.Set(snapshot, snapshot, snapshot.Time)
	b.Advance(b.scene)
}

func (b *bout) run(s *Seat, c Command) {
	b.Execute(s, &c, b.scene, nil)
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}
