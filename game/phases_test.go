package game

import (
	"testing"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/physics"
)

// settled runs a frame and a command for everyone, so that what the frame decided takes effect.
func (b *bout) settled(by rules.Millis) {
	b.advance(by)
	for _, s := range b.Seats {
		b.run(s, Command{})
	}
}

func (b *bout) frag(killer, victim int) {
	b.kill(b.Seats[victim], injury{by: b.Seats[killer].ID})
	b.spawn(b.Seats[victim])
	b.settled(16)
}

func boutOf(t *testing.T, mode config.GameType, players int) *bout {
	b := newBout(t, rules.Rail, []float64{0, 200, 400, 600}[:players]...)
	b.vars.GameType = mode
	b.settled(16)
	return b
}

func teams(b *bout) (all [4]rules.Team) {
	for i, s := range b.Seats {
		all[i] = s.Team
	}
	return all
}

func TestWarmupWaitsForAnOpponentAndItsFragsDoNotCount(t *testing.T) {
	b := boutOf(t, config.FreeForAll, 1)
	b.vars.Warmup = 5
	b.Restart()
	b.settled(60000)
	equal(t, "alone", b.status.Phase, rules.Warmup)
	b.Join(1, Standing{}, 0)
	b.settled(16)
	b.frag(0, 1)
	b.settled(4900)
	equal(t, "with two", b.status.Phase, rules.Countdown)
	b.settled(100)
	equal(t, "after 5 s", b.status.Phase, rules.Playing)
	equal(t, "frags", b.Seats[0].frags, 0)
}

func TestTheFragLimitEndsAMatchAndFreezesIt(t *testing.T) {
	b := boutOf(t, config.FreeForAll, 2)
	for range 19 {
		b.frag(0, 1)
	}
	equal(t, "at 19", b.status.Phase, rules.Playing)
	b.frag(0, 1)
	equal(t, "at 20", b.status.Phase, rules.Intermission)
	equal(t, "the winner", b.Seats[0].Player.Mode, physics.Frozen)
	b.Suicide(b.Seats[0])
	equal(t, "his frags", b.Seats[0].frags, 20)
	equal(t, "over", b.Over(), false)
	b.settled(10000)
	equal(t, "over after 10 s", b.Over(), true)
}

func TestATieIsPlayedOutPastTheTimeLimit(t *testing.T) {
	b := boutOf(t, config.FreeForAll, 2)
	b.settled(11 * 60000)
	equal(t, "tied", b.status.Phase, rules.Playing)
	b.frag(1, 0)
	equal(t, "decided", b.status.Phase, rules.Intermission)
}

func TestTeamsAreBalancedAndScoreTogether(t *testing.T) {
	b := boutOf(t, config.TeamDeathmatch, 4)
	equal(t, "teams", teams(b), [4]rules.Team{rules.Red, rules.Blue, rules.Red, rules.Blue})
	equal(t, "bullets", b.Seats[0].Player.Gun.Ammo[rules.Machinegun], 50)
	b.frag(0, 1)
	b.frag(2, 1)
	b.frag(1, 3)
	equal(t, "frags", b.status.TeamFrags, [2]int{2, -1})
	for friendly, health := range map[bool]int{false: 100, true: 90} {
		b.vars.FriendlyFire, b.Seats[2].Health = friendly, 100
		b.advance(16)
		b.Seats[2].Health = 100
		b.strike(wound{injury: injury{by: 0, amount: 10}, target: 2, life: b.scene.Find(2).life})
		equal(t, "a teammate's health", b.Seats[2].Health, health)
	}
	b.Ask(b.Seats[0], rules.Blue)
	b.Ask(b.Seats[1], rules.Spectators)
	b.settled(16)
	equal(t, "teams after wishes", teams(b), [4]rules.Team{rules.Blue, rules.Spectators, rules.Red, rules.Blue})
	equal(t, "the spectator", b.Seats[1].Player.Mode, physics.Spectator)
}

func TestADuelsLoserGoesToTheBackOfTheQueue(t *testing.T) {
	b := boutOf(t, config.Duel, 4)
	b.vars.FragLimit = 1
	const play, watch = rules.Free, rules.Spectators
	equal(t, "first duel", teams(b), [4]rules.Team{play, play, watch, watch})
	equal(t, "the last one's place", b.Score(b.Seats[3]).Queue, 2)
	b.frag(1, 0)
	b.Restart()
	b.settled(16)
	equal(t, "second duel", teams(b), [4]rules.Team{watch, play, play, watch})
	equal(t, "the loser's place", b.Score(b.Seats[0]).Queue, 2)
	b.settled(5000)
	b.Leave(b.Seats[2])
	b.settled(16)
	equal(t, "after one has left", teams(b), [4]rules.Team{watch, play, play})
}

func TestInstagibHasOneDeadlyRailAndNoItems(t *testing.T) {
	b, s := stocked(t, 0)
	b.vars.Instagib = true
	b.settled(16)
	equal(t, "weapons", s.Player.Gun.Owned, rules.WeaponSet(0).With(rules.Rail))
	equal(t, "slugs", s.Player.Gun.Ammo[rules.Rail], rules.Endless)
	equal(t, "the item is there", b.stock.counts[0].present(), false)
}

func TestSpawnsKeepAwayFromEnemies(t *testing.T) {
	b := newBout(t, rules.Rail, 0, 0)
	b.Seats[1].Player.Pos = physics.Vec{1400, 0, standing}
	for range 30 {
		if x := b.pickSpawn(b.Seats[0]).Pos[0]; x > 0 {
			t.Fatalf("a spawn at X = %v, on the enemy's side", x)
		}
	}
}
