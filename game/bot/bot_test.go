package bot

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// A wall hides the north-east of this room from its middle.
const room = `format = 1
room = [{ min = [-256, -512, 0], max = [768, 512, 256] }]
box = [{ min = [200, 100, 0], max = [232, 512, 256] }]
spawn = [{ at = [0, 0, 0] }]`

// booth holds a bot still in the middle of the room, and lets him turn.
type booth struct {
	frame.Frame
	brain    *Brain
	controls game.Controls
	period   time.Duration
}

func newBooth(t *testing.T, skill Skill, weapon rules.Weapon, fps int) *booth {
	t.Helper()
	m, err := maps.Parse("room", []byte(room))
	if err != nil {
		t.Fatal(err)
	}
	b := &booth{brain: New(new(Atlas), skill, 1), period: time.Second / time.Duration(fps)}
	b.Map, b.Self = m, frame.Self{
		Pos: physics.Vec{0, 0, 24.125}, Eye: physics.Vec{0, 0, 50}, Body: mgl64.QuatIdent(), Health: 100, OnGround: true,
		Weapon: weapon, Next: weapon, Owned: rules.WeaponSet(0).With(weapon), Ready: true,
	}
	b.Self.Ammo[weapon] = 10
	return b
}

func (b *booth) add(x, y float64, team rules.Team) *frame.Player {
	id := rules.PlayerID(len(b.Players) + 1)
	b.Players = append(b.Players, frame.Player{ID: id, Pos: physics.Vec{x, y, 24}, Body: mgl64.QuatIdent(), Team: team, OnGround: true})
	return &b.Players[id-1]
}

// run returns his inputs. Unless he may turn, he keeps looking east.
func (b *booth) run(length time.Duration, turns bool) (inputs []frame.Input) {
	for end := b.Time + length; b.Time < end; {
		b.Time += b.period
		in := b.brain.Think(&b.Frame)
		inputs, b.Events = append(inputs, in), nil
		if turns {
			b.controls.Take(in)
			b.Self.Aim = b.controls.Aim()
		}
	}
	return inputs
}

// engage lets him react to what is before him, and then turn.
func (b *booth) engage() []frame.Input {
	b.run(time.Second, false)
	return b.run(2*time.Second, true)
}

func fires(in frame.Input) bool { return (in.Held|in.Tapped)&frame.Attack != 0 }

func TestNoSkillAnswersAnEnemySoonerThanAHumanCould(t *testing.T) {
	for skill := Beginner; skill <= Expert; skill++ {
		for _, fps := range []int{20, 500} {
			b := newBooth(t, skill, rules.Machinegun, fps)
			b.run(time.Second, false)
			b.add(400, 0, rules.Free)
			// Only a foe makes him look up or down.
			first := slices.IndexFunc(b.run(2*time.Second, false), func(in frame.Input) bool { return fires(in) || in.Pitch != 0 })
			if delay := time.Duration(first) * b.period; delay < 200*time.Millisecond || delay > time.Second {
				t.Errorf("skill %d at %d frames/s answered after %v", skill, fps, delay)
			}
		}
	}
}

func TestAnEnemyBehindAWallOrHisBackChangesNothing(t *testing.T) {
	play := func(at ...physics.Vec) []frame.Input {
		b := newBooth(t, Expert, rules.Rail, 60)
		for _, p := range at {
			b.add(p[0], p[1], rules.Free)
		}
		return b.run(5*time.Second, false)
	}
	alone := play()
	if !slices.Equal(alone, play(physics.Vec{400, 300}, physics.Vec{-200, 0})) {
		t.Error("he answered an enemy whom he could not see")
	}
	if slices.Equal(alone, play(physics.Vec{400, -300})) {
		t.Error("he ignored an enemy in plain sight")
	}
}

func TestAShutDoorHidesAnEnemy(t *testing.T) {
	m, err := maps.Parse("room", []byte(room+"\ndoor = [{ min = [100, -64, 0], max = [116, 64, 128], move = [0, 0, 120] }]"))
	if err != nil {
		t.Fatal(err)
	}
	for _, phase := range []int64{0, m.Movers[0].Stroke} {
		b := newBooth(t, Expert, rules.Rail, 60)
		b.Map, b.Movers = m, []frame.Mover{{Pose: m.Movers[0].PoseAt(phase), Phase: phase}}
		b.add(400, 0, rules.Free)
		if fired := slices.ContainsFunc(b.engage(), fires); fired != (phase > 0) {
			t.Errorf("with the door at phase %d, fired is %v", phase, fired)
		}
	}
}

func TestHeDoesNotFollowAnEnemyWhoHasGoneBehindAWall(t *testing.T) {
	play := func(hideout physics.Vec) []frame.Input {
		b := newBooth(t, Expert, rules.Rail, 60)
		enemy := b.add(400, 100, rules.Free)
		b.engage()
		enemy.Pos = hideout
		return b.run(time.Second, true)
	}
	a, b := play(physics.Vec{300, 300, 24}), play(physics.Vec{700, 480, 24})
	if !slices.Equal(a, b) || slices.ContainsFunc(a[6:], fires) {
		t.Error("he went on aiming or firing at a hidden enemy")
	}
}

func TestHeTurnsToAShotBehindHimNoFasterThanHisSkillAllows(t *testing.T) {
	for _, fps := range []int{20, 500} {
		b := newBooth(t, Average, rules.Machinegun, fps)
		b.run(time.Second, false)
		enemy := b.add(-200, 10, rules.Free)
		b.Events = []rules.Event{{Kind: rules.EventFire, Player: enemy.ID, Pos: enemy.Pos}}
		b.run(Average.ability().reaction, false)
		inputs := b.run(1500*time.Millisecond, true)
		for _, in := range inputs {
			if rate := math.Hypot(in.Yaw, in.Pitch) / b.period.Seconds(); rate > Average.ability().turnRate+1 {
				t.Fatalf("he turned at %.0f degrees/s", rate)
			}
		}
		if !slices.ContainsFunc(inputs, fires) {
			t.Errorf("at %d frames/s he never fired back", fps)
		}
	}
}

func TestHeHoldsHisFireWhenItWouldHurtHimselfOrATeammate(t *testing.T) {
	for _, c := range []struct {
		name        string
		enemy, ally physics.Vec
		want        bool
	}{
		{"a clear shot", physics.Vec{500, 0}, physics.Vec{100, -300}, true},
		{"too close", physics.Vec{80, 0}, physics.Vec{100, -300}, false},
		{"a teammate in the way", physics.Vec{500, 0}, physics.Vec{250, 0}, false},
		{"a teammate in the blast", physics.Vec{500, 0}, physics.Vec{500, -80}, false},
	} {
		b := newBooth(t, Expert, rules.Rocket, 60)
		b.Self.Team = rules.Red
		b.add(c.enemy[0], c.enemy[1], rules.Blue)
		b.add(c.ally[0], c.ally[1], rules.Red)
		if got := slices.ContainsFunc(b.engage(), fires); got != c.want {
			t.Errorf("%s: fired is %v", c.name, got)
		}
	}
}

func TestRocketsAreLedAndAimedAtTheFeet(t *testing.T) {
	aim := func(weapon rules.Weapon) physics.Aim {
		b := newBooth(t, Expert, weapon, 60)
		b.add(400, 0, rules.Free).Vel = physics.Vec{0, -320, 0}
		b.engage()
		return b.Self.Aim
	}
	rail, rocket := aim(rules.Rail), aim(rules.Rocket)
	if lead := (rail.Yaw - rocket.Yaw).Degrees(); lead < 12 || lead > 25 || (rail.Pitch-rocket.Pitch).Degrees() < 1 {
		t.Errorf("he aims a rail at %v, and a rocket at %v", rail, rocket)
	}
}

func TestHeSidestepsARocketAfterHisReactionTime(t *testing.T) {
	for _, side := range []float64{-1, 1} {
		b := newBooth(t, Expert, rules.Rail, 60)
		b.run(time.Second, false)
		b.Projectiles = []frame.Projectile{
			{ID: 1, Owner: 1, Weapon: rules.Rocket, Pos: physics.Vec{700, 20 * side, 24}, Vel: physics.Vec{-900, 0, 0}},
		}
		if in := b.run(450*time.Millisecond, false); in[len(in)-1].Right != side {
			t.Errorf("a rocket on side %v got %+v", side, in[len(in)-1])
		}
	}
}

func TestTheWeaponSuitsTheRangeAndHasAmmunition(t *testing.T) {
	self := frame.Self{Owned: 0xff, Ammo: [...]int16{rules.Endless, 9, 9, 9, 9, 0, 9, 0}}
	for dist, want := range map[float64]rules.Weapon{60: rules.Shotgun, 350: rules.Rocket, 1500: rules.Rail} {
		if got := bestWeapon(&self, dist, false); got != want {
			t.Errorf("at %v u he takes the %v, want the %v", dist, got, want)
		}
	}
}
