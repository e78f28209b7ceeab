package game

import (
	"slices"
	"testing"

	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

func thinWallAt(x float64) physics.Bounds {
	return physics.Bounds{Min: physics.Vec{x, -100, 0}, Max: physics.Vec{x + 1, 100, 200}}
}

func TestAPadThrowsToItsApexAndSoundsOnce(t *testing.T) {
	s := newSolo(t, rules.Rail)
	box := physics.Bounds{Min: physics.Vec{-16, -16, 0}, Max: physics.Vec{16, 16, 8}}
	s.scene.Map.Triggers = []maps.Trigger{{Kind: maps.Pad, Box: box, Target: physics.Vec{512, 0, 260}}}
	s.run(Command{})
	equal(t, "velocity", s.Vel, physics.Vec{640, 0, 640})
	equal(t, "pads", s.out.happened[rules.Pads], 1)
	equal(t, "pads in the next step", s.run(Command{}).happened[rules.Pads], 0)
}

func TestAThinTriggerFiresAtAnySpeed(t *testing.T) {
	for _, speed := range []float64{320, 5000, 60000} {
		s := newSolo(t, rules.Rail)
		s.scene.Map.Triggers = []maps.Trigger{
			{Kind: maps.Teleporter, Box: thinWallAt(100), Target: physics.Vec{0, 900, standing}, Yaw: physics.AngleOf(90)},
		}
		s.Vel[0] = speed
		s.until(Command{Forward: 127}, func() bool { return s.Teleports > 0 })
		equal(t, "place", s.Pos, physics.Vec{0, 900, standing + 1})
		near(t, "speed along the exit", s.Vel[1], 400, 1e-6)
		equal(t, "timer", s.Timer, 160)
	}
}

func TestArrivingKillsWhoeverStandsThere(t *testing.T) {
	b := newBout(t, rules.Rail, 0, 500)
	b.Map.Triggers = []maps.Trigger{{Kind: maps.Teleporter, Box: thinWallAt(0), Target: physics.Vec{510, 0, standing}}}
	b.run(b.Seats[0], Command{})
	equal(t, "alive", [2]bool{b.Seats[0].Alive(), b.Seats[1].Alive()}, [2]bool{true, false})
	equal(t, "frags", b.Seats[0].frags, 1)
}

// harmsOver returns the damage that the world does in some time, one injury at a time.
func harmsOver(s *solo, length rules.Millis, cause rules.Cause) (amounts []int) {
	for end := s.Clock + length; s.Clock < end; {
		for _, h := range s.run(Command{}).Harm {
			if h.Cause == cause {
				amounts = append(amounts, h.Amount)
			}
		}
	}
	return amounts
}

func TestLiquidsAndHazardsHurtAtTheirRates(t *testing.T) {
	for _, c := range []struct {
		table  string
		length rules.Millis
		cause  rules.Cause
		want   []int
	}{
		{`contents = "water", max = [99, 99, 200]`, 19100, rules.CauseDrown, []int{4, 6, 8, 10, 12, 14, 15, 15}},
		{`contents = "water", max = [99, 99, 30]`, 19100, rules.CauseDrown, nil},
		{`contents = "lava", max = [99, 99, 10]`, 1000, rules.CauseLava, []int{30, 30}},
		{`contents = "lava", max = [99, 99, 200]`, 500, rules.CauseLava, []int{90}},
		{`contents = "slime", max = [99, 99, 30]`, 500, rules.CauseSlime, []int{20}},
	} {
		m, err := maps.Parse("pool", []byte(`format = 1
room = [{ min = [-500, -500, 0], max = [500, 500, 500] }]
spawn = [{ at = [300, 300, 0] }]
box = [{ min = [-99, -99, 0], `+c.table+` }]`))
		if err != nil {
			t.Fatal(err)
		}
		s := newSolo(t, rules.Rail)
		s.scene = still(m)
		if got := harmsOver(s, c.length, c.cause); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", c.table, got, c.want)
		}
	}
	s := newSolo(t, rules.Rail)
	s.scene.Map.Triggers = []maps.Trigger{{Kind: maps.Hazard, Box: thinWallAt(0), Damage: 5}}
	equal(t, "stings in a second", len(harmsOver(s, 1000, rules.CauseHazard)), 10)
}

func TestDrowningIgnoresArmourAndTheVoidIgnoresEverything(t *testing.T) {
	b := newBout(t, rules.Rail, 0)
	s := b.Seats[0]
	s.Armour = 100
	b.harmSelf(s, []Harm{{Cause: rules.CauseDrown, Amount: 10}})
	equal(t, "vitals", s.Vitals, Vitals{Health: 90, Armour: 100})
	s.God, b.Map.Triggers = true, []maps.Trigger{{Kind: maps.Void, Box: thinWallAt(0)}}
	b.run(s, Command{})
	equal(t, "alive", s.Alive(), false)
}
