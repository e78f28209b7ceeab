package game

import (
	"math"
	"slices"
	"testing"

	"hindsight/game/rules"
	"hindsight/physics"
)

func TestArmourTakesTwoThirdsRoundedUpWhileItLasts(t *testing.T) {
	for _, c := range []struct {
		w             rules.Weapon
		armour        int
		health, after int
	}{
		{rules.Rail, 100, 66, 34}, {rules.Rail, 10, 10, 0}, {rules.Machinegun, 100, 98, 95}, {rules.Lightning, 0, 92, 0}, {rules.Rail, 0, 0, 0},
	} {
		b := newBout(t, c.w, 0, 100)
		b.Seats[1].Armour = c.armour
		b.run(b.Seats[0], Command{Attack: true})
		equal(t, c.w.String()+": what is left", b.Seats[1].Vitals, Vitals{Health: c.health, Armour: c.after})
	}
}

func TestKnockbackIsFiveAPointUpTo200(t *testing.T) {
	for damage, want := range map[int]int16{8: 40, 200: 1000, 300: 1000} {
		s := Seat{tuning: DefaultTuning()}
		s.knock(injury{amount: damage, push: physics.Vec{0, -3, 0}})
		equal(t, "the impulse", s.Warps[0].Impulse, [3]int16{0, -want, 0})
	}
}

func TestWithoutDamageAHitNeitherHurtsNorPushes(t *testing.T) {
	b := newBout(t, rules.Rail, 0, 100)
	b.vars.Damage = false
	b.run(b.Seats[0], Command{Attack: true})
	equal(t, "health and warps", [2]int{b.Seats[1].Health, len(b.Seats[1].Warps)}, [2]int{rules.Full, 0})
}

func TestExcessHealthAndArmourFallByOneASecond(t *testing.T) {
	b := newBout(t, rules.Rail, 0)
	b.Seats[0].Vitals = Vitals{Health: 125, Armour: 103}
	for range 625 {
		b.advance(16)
	}
	equal(t, "what is left after 10 s", b.Seats[0].Vitals, Vitals{Health: 115, Armour: 100})
}

func TestADeathCountsAtOnceAndOnlyOnce(t *testing.T) {
	b := newBout(t, rules.Rail, 0, 100, -100)
	victim := b.Seats[1]
	victim.Grace = 1000
	b.run(b.Seats[0], Command{Attack: true})
	equal(t, "alive", victim.Alive(), false)
	equal(t, "dead in his own commands", victim.Player.Dead(), false)
	b.Seats[0].Health = 200
	b.run(b.Seats[2], Command{Attack: true})
	equal(t, "the frags and deaths", [3]int{b.Seats[0].frags, b.Seats[2].frags, victim.Deaths}, [3]int{1, 0, 1})
}

func TestDyingByOnesOwnHandOrTheVoidCostsAFrag(t *testing.T) {
	b := newBout(t, rules.Rocket, 0, 400, 800)
	b.Suicide(b.Seats[0])
	b.Seats[1].Health = 50
	b.run(b.Seats[1], Command{Attack: true, Aim: straightDown()})
	b.Seats[2].Player.Pos[2] = -5000
	b.run(b.Seats[2], Command{})
	for _, s := range b.Seats {
		equal(t, "the frags and deaths", [2]int{s.frags, s.Deaths}, [2]int{-1, 1})
	}
}

func TestARespawnIsAllowedAfter1700AndForced20SecondsLater(t *testing.T) {
	for attack, want := range map[bool]rules.Millis{true: 1700, false: 21700} {
		b := newBout(t, rules.Rail, 0)
		s := b.Seats[0]
		for b.Suicide(s); s.Health == 0 && b.now < 30000; b.run(s, Command{Attack: attack}) {
			b.advance(100)
		}
		equal(t, "the time of the spawn", b.now, want)
		equal(t, "the vitals", s.Vitals, Vitals{Health: 125})
	}
}

func TestASpawnedPlayerMustReleaseAttackBeforeHeFires(t *testing.T) {
	s := newSolo(t, rules.Rail)
	s.Gun.Shots = 7
	s.warps = []Warp{{ID: 1, Kind: WarpSpawn, Pos: physics.Vec{50, 0, 40}, Life: 3, Gun: holding(rules.Rocket)}}
	equal(t, "fired while held", s.run(Command{Attack: true}).Fired, false)
	s.run(Command{})
	equal(t, "the number of the next shot", s.run(Command{Attack: true}).Shot.Number, 8)
	equal(t, "the life", s.Life, 3)
}

func TestPlayersWhoJoinTogetherGetDifferentSpawns(t *testing.T) {
	b, taken := newBout(t, rules.Rail), map[physics.Vec]bool{}
	for id := range rules.PlayerID(4) {
		pos := b.Join(3-id, Standing{}, 1000).heading()
		near(t, "the height", pos[2], standing+9, 1e-9)
		taken[pos] = true
	}
	equal(t, "the spawns taken", len(taken), 4)
}

func TestAShotAtAnEarlierLifeDoesNoDamage(t *testing.T) {
	b := newBout(t, rules.Rail, 0, 100)
	past, target := b.scene, b.Seats[1]
	b.Suicide(target)
	b.advance(respawnDelay + forcedRespawn)
	b.run(target, Command{})
	verdict := b.Judge(&b.Run(b.Seats[0], &Command{Attack: true}, past).Shot, past)
	equal(t, "the body hit", verdict[0], target.ID)
	equal(t, "alive", target.Alive(), true)
	equal(t, "health and warps", [2]int{target.Health, len(target.Warps)}, [2]int{125, 0})
}

// fixedPast gives every shot one scene.
type fixedPast struct {
	scene *Scene
	asked int
}

func (p *fixedPast) SceneFor(*Shot, View) *Scene {
	p.asked++
	return p.scene
}

func TestEveryKindOfShotAsksThePastAndItsKillNamesIt(t *testing.T) {
	for _, weapon := range []rules.Weapon{rules.Rail, rules.Rocket} {
		b := newBout(t, weapon, 0, 300)
		shooter, past := b.Seats[0], &fixedPast{scene: b.scene}
		shooter.Player.Gun.Shots, b.Seats[1].Health = 40, 1
		out := *b.Execute(shooter, &Command{Attack: true}, b.scene, past)
		b.advance(500)
		death := slices.IndexFunc(b.Events, func(e rules.Event) bool { return e.Kind == rules.EventDeath })
		if past.asked != 1 || out.Judged != past.scene || death < 0 || b.Events[death].Shot != out.Shot.Number || out.Shot.Number == 0 {
			t.Errorf("%v: asked %d times for shot %d; events %+v", weapon, past.asked, out.Shot.Number, b.Events)
		}
	}
}

func TestWarpsApplyOnceAndInOrderByAcknowledgementOrDeadline(t *testing.T) {
	for _, c := range []struct {
		name       string
		last       WarpID
		clock      rules.Millis
		cmd        Command
		knockbacks int
	}{
		{"not yet", 0, 99, Command{Warp: 2}, 0},
		{"one acknowledged", 0, 0, Command{Acks: true, Warp: 1}, 1},
		{"both acknowledged", 0, 0, Command{Acks: true, Warp: 2}, 2},
		{"never past a gap", 0, 900, Command{Acks: true, Warp: 4}, 2},
		{"the first deadline", 0, 100, Command{}, 1},
		{"the second deadline", 0, 200, Command{}, 2},
		{"across the wrap", math.MaxUint16 - 1, 0, Command{Acks: true, Warp: 0}, 2},
	} {
		s := newSolo(t, rules.Rail)
		s.Warp, s.Clock = c.last, c.clock
		s.warps = []Warp{{ID: c.last}, {ID: c.last + 1, Deadline: 100}, {ID: c.last + 2, Deadline: 200}, {ID: c.last + 4}}
		equal(t, c.name, s.run(c.cmd).happened[rules.Knockbacks], c.knockbacks)
		s.Clock = c.clock
		equal(t, c.name+", again", s.run(c.cmd).happened[rules.Knockbacks], 0)
	}
}

func TestAChangedSettingWaitsForItsAcknowledgementAndDeadlinesNeverFall(t *testing.T) {
	b := newBout(t, rules.Rail, 0)
	s := b.Seats[0]
	s.Grace, b.vars.Gravity = 1000, 100
	b.advance(16)
	s.Grace = 0
	b.Suicide(s)
	equal(t, "the later deadline", s.Warps[1].Deadline, s.Player.Clock+1000)
	b.run(s, Command{})
	equal(t, "gravity before", s.Player.Tuning.Move.Gravity, 800)
	b.run(s, Command{Acks: true, Warp: s.Warps[0].ID})
	equal(t, "gravity after", s.Player.Tuning.Move.Gravity, 100)
	equal(t, "the warps left", len(s.Warps), 1)
}
