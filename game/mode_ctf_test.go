package game

import (
	"testing"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/maps"
	"hindsight/physics"
)

// flagMatch has red's flag in the west and blue's in the east. Players 0 and 2 are red.
func flagMatch(t *testing.T) *bout {
	b := newBout(t, rules.Rail, 0, 200, 400, 600)
	m, err := maps.Parse("flags", []byte(`format = 1
room = [{ min = [-2000, -2000, 0], max = [2000, 2000, 1000] }]
box = [{ min = [0, 500, 0], max = [200, 700, 20], contents = "lava" }]
void = [{ min = [0, -700, 0], max = [200, -500, 20] }]
spawn = [{ at = [1500, 1500, 0], mirror = "xy" }]
`))
	if err != nil {
		t.Fatal(err)
	}
	m.Flags = []maps.Flag{{Side: maps.BlueSide, Origin: physics.Vec{900, 0, 16}}, {Side: maps.RedSide, Origin: physics.Vec{-900, 0, 16}}}
	b.Map, b.vars.GameType = m, config.CaptureTheFlag
	b.settled(16)
	return b
}

func (b *bout) visit(player int, x float64) {
	s := b.Seats[player]
	s.Player.Pos, s.Player.Vel = physics.Vec{x, 0, standing}, physics.Vec{}
	b.run(s, Command{})
}

func (b *bout) flagStates() [2]rules.FlagState {
	return [2]rules.FlagState{b.status.Flags[0].State, b.status.Flags[1].State}
}

func TestACaptureNeedsOnesOwnFlagAtHomeAndCountsOnce(t *testing.T) {
	b := flagMatch(t)
	b.visit(0, -900)
	equal(t, "after touching one's own", b.flagStates(), [2]rules.FlagState{rules.AtHome, rules.AtHome})
	b.visit(0, 900)
	b.visit(2, 900)
	equal(t, "the first to touch carries", b.status.Flags.CarriedBy(0), rules.Blue)
	b.visit(1, -900)
	b.visit(1, -400)
	b.visit(0, -900)
	equal(t, "the score with both flags out", b.status.TeamFrags, [2]int{})

	b.kill(b.Seats[1], injury{by: 2})
	equal(t, "after the carrier's death", b.flagStates(), [2]rules.FlagState{rules.Dropped, rules.Carried})
	b.visit(2, -400)
	for range 5 {
		b.visit(0, -900)
	}
	equal(t, "the flags", b.flagStates(), [2]rules.FlagState{rules.AtHome, rules.AtHome})
	equal(t, "the score", b.status.TeamFrags, [2]int{1, 0})
	equal(t, "the points for a capture, and for a frag, its carrier and a return", [2]int{b.Seats[0].frags, b.Seats[2].frags}, [2]int{5, 4})
}

func TestADroppedFlagGoesHomeAfterThirtySecondsOrAtOnceInLavaOrTheVoid(t *testing.T) {
	for y, want := range map[float64]rules.FlagState{0: rules.Dropped, 600: rules.AtHome, -600: rules.AtHome} {
		b := flagMatch(t)
		b.visit(0, 900)
		b.Seats[0].Player.Pos = physics.Vec{100, y, 400}
		b.Suicide(b.Seats[0])
		b.advance(29999)
		equal(t, "the flag before 30 s", b.status.Flags[1].State, want)
		if want == rules.Dropped {
			equal(t, "its place", b.status.Flags[1].Pos, [3]int16{100, 0, 16})
		}
		b.advance(1)
		equal(t, "the flag after", b.status.Flags[1].State, rules.AtHome)
	}
}

func TestACarrierWhoLeavesOrChangesSidesDropsTheFlagForATeammate(t *testing.T) {
	for _, leave := range []func(*bout){
		func(b *bout) { b.Leave(b.Seats[2]) },
		func(b *bout) { b.Ask(b.Seats[2], rules.Blue) },
		func(b *bout) { b.Ask(b.Seats[2], rules.Spectators) },
	} {
		b := flagMatch(t)
		b.visit(2, 900)
		b.visit(2, 300)
		leave(b)
		b.settled(16)
		equal(t, "the flag", b.status.Flags[1].State, rules.Dropped)
		b.visit(0, 300)
		equal(t, "whose flag the teammate has", b.status.Flags.CarriedBy(0), rules.Blue)
	}
}

func TestTheEighthCaptureEndsTheMatch(t *testing.T) {
	b := flagMatch(t)
	for i := range 8 {
		equal(t, "the phase", b.status.Phase, rules.Playing)
		b.visit(1, -900)
		b.visit(1, 900)
		b.settled(16)
		equal(t, "the captures", b.Happened[rules.Captures], i+1)
	}
	equal(t, "the phase", b.status.Phase, rules.Intermission)
}

func TestTeamsSpawnAtTheirOwnPointsFirstAndLater(t *testing.T) {
	b := flagMatch(t)
	at := func(x float64) maps.Spawn { return maps.Spawn{Pos: physics.Vec{x, 1000, standing}} }
	for range 10 {
		equal(t, "with no points of its own, red is in the west", b.pickSpawn(b.Seats[0]).Pos[0] < 0, true)
	}
	b.Map.TeamSpawns = []maps.TeamSpawn{
		{Side: maps.RedSide, Spawn: at(100), First: true}, {Side: maps.RedSide, Spawn: at(200), Later: true},
		{Side: maps.BlueSide, Spawn: at(300), Later: true},
	}
	equal(t, "red's first", b.pickSpawn(b.Seats[0]), at(100))
	equal(t, "blue's first", b.pickSpawn(b.Seats[1]), at(300))
	b.Suicide(b.Seats[0])
	equal(t, "red's next", b.pickSpawn(b.Seats[0]), at(200))
}

func TestAMapWithNoFlagsGetsThemAtItsFurthestSpawns(t *testing.T) {
	homes := flagHomes(hallMap(t))
	near(t, "the distance", physics.Distance(homes[0], homes[1]), 4242.6, 0.1)
}
