package game

import (
	"testing"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/physics"
)

// roundOf returns a round that is being fought. Players 0 and 2 are red, and all stand on the X axis, 200 u apart.
func roundOf(t *testing.T, players int) *bout {
	b := boutOf(t, config.ClanArena, players)
	b.settled(armingTime)
	b.settled(16)
	equal(t, "the stage", b.status.Round.Stage, rules.Fighting)
	for i, s := range b.Seats {
		s.Player.Pos, s.Player.Vel = physics.Vec{200 * float64(i), 0, standing}, physics.Vec{}
	}
	b.settled(16)
	return b
}

func TestARoundOpensFullyArmedWithFiveSecondsOfMovingAndNoFire(t *testing.T) {
	b := boutOf(t, config.ClanArena, 2)
	s, began := b.Seats[0], b.now
	equal(t, "the vitals", s.Vitals, Vitals{Health: 200, Armour: 100, Team: rules.Red})
	for w := range rules.WeaponCount {
		equal(t, w.String()+" is usable", s.Player.Gun.Usable(w), true)
	}
	start := s.Player.Pos
	for s.Player.Gun.Shots == 0 && b.now < 20000 {
		b.run(s, Command{Attack: true, Forward: 127, Select: rules.Rail, Selects: true})
		b.advance(stepMsec)
	}
	near(t, "the time of the first shot", float64(b.now-began), 5000, 2*stepMsec)
	equal(t, "the weapon chosen meanwhile", s.Player.Gun.Weapon, rules.Rail)
	equal(t, "moved", physics.Distance(start, s.Player.Pos) > 300, true)
	equal(t, "the health, which does not run down", s.Health, 200)
}

func TestClanArenaHasNoItemsAndNoDroppedWeapons(t *testing.T) {
	b := roundOf(t, 4)
	b.kill(b.Seats[0], injury{by: 1})
	for _, count := range b.stock.counts {
		equal(t, "an item is there", count.present(), false)
	}
	equal(t, "has items", HasItems(&b.status), false)
}

func TestOwnBlastsFallsAndTeammatesPushButDoNotHurt(t *testing.T) {
	b := roundOf(t, 4)
	b.vars.FriendlyFire = true
	s := b.Seats[0]
	b.run(s, Command{Attack: true, Aim: straightDown()})
	equal(t, "thrown by the rocket", s.Player.Vel[2] > 300, true)
	b.harmSelf(s, []Harm{{Cause: rules.CauseFall, Amount: 10}})
	b.strike(wound{injury: injury{by: 2, amount: 100, push: physics.Vec{1, 0, 0}}, target: 0, life: s.life})
	equal(t, "pushed by the teammate", len(s.Warps), 1)
	equal(t, "health and armour", s.Health+s.Armour, 300)
	b.strike(wound{injury: injury{by: 1, amount: 100}, target: 0, life: s.life})
	b.harmSelf(s, []Harm{{Cause: rules.CauseLava, Amount: 30}})
	equal(t, "after an enemy and lava", s.Health+s.Armour, 170)
}

func TestTheDeadStayOutAndTheLastTeamAliveScores(t *testing.T) {
	b := roundOf(t, 4)
	dead := b.Seats[1]
	b.kill(dead, injury{by: 0})
	b.settled(respawnDelay + forcedRespawn)
	b.run(dead, Command{Attack: true})
	late := b.Join(4, Standing{Wish: rules.Blue}, 0)
	b.settled(16)
	for _, s := range []*Seat{dead, late} {
		equal(t, "out, in the team", s.Watching() && s.Team == rules.Blue && s.Player.Mode == physics.Spectator, true)
	}
	equal(t, "the living", b.status.Round.Living, 0b01101)
	b.kill(b.Seats[3], injury{by: 0})
	b.settled(16)
	equal(t, "the winner", b.status.Round.Winner, rules.Red)
	equal(t, "the score, to which frags add nothing", b.status.TeamFrags, [2]int{1, 0})
	b.settled(decidedTime)
	equal(t, "the next round", [2]int{b.status.Round.Number, int(b.status.Round.Stage)}, [2]int{2, int(rules.Arming)})
	equal(t, "the living", b.status.Round.Living, 0b11111)
	equal(t, "the frags, which last", b.Seats[0].frags, 2)
}

func TestAfterThreeMinutesMorePlayersWinAndThenMoreHealthAndArmour(t *testing.T) {
	for want, harm := range map[rules.Team]func(b *bout){
		rules.Free: func(*bout) {},
		rules.Red:  func(b *bout) { b.Seats[1].Armour-- },
		rules.Blue: func(b *bout) { b.Suicide(b.Seats[0]); b.Seats[1].Health, b.Seats[3].Health = 1, 1 },
	} {
		b := roundOf(t, 4)
		harm(b)
		b.settled(179000)
		equal(t, "the stage before the time", b.status.Round.Stage, rules.Fighting)
		b.settled(1000)
		equal(t, "the stage", b.status.Round.Stage, rules.Decided)
		equal(t, "the winner", b.status.Round.Winner, want)
	}
}

func TestTheRoundLimitEndsAMatchAndTheTimeLimitWaitsForTheRound(t *testing.T) {
	b := roundOf(t, 2)
	b.vars.TimeLimit, b.status.TeamFrags = 0.01, [2]int{3, 0}
	b.settled(16)
	equal(t, "the phase during the round", b.status.Phase, rules.Playing)
	b.Suicide(b.Seats[0])
	b.settled(16)
	equal(t, "the phase after it", b.status.Phase, rules.Intermission)

	b = roundOf(t, 2)
	b.status.TeamFrags = [2]int{0, 9}
	b.Suicide(b.Seats[0])
	b.settled(16)
	equal(t, "the phase at 10 rounds", b.status.Phase, rules.Intermission)
}
