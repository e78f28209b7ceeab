package game

import (
	"testing"

	"hindsight/config"
	"hindsight/game/rules"
	"hindsight/physics"
)

func TestAPauseHoldsAJumpTheClockTheQuadAndEveryTimer(t *testing.T) {
	// left returns what the match still has to wait for, and where a player lands.
	left := func(pause rules.Millis) ([5]rules.Millis, physics.Vec) {
		b := flagMatch(t)
		s, dead := b.Seats[0], b.Seats[1]
		b.visit(1, -900)
		b.Suicide(dead)
		b.stock.due[0] = b.now + 5000
		b.visit(0, 0)
		s.Player.Quad, s.Player.Vel = 10000, physics.Vec{200, 0, 270}
		if pause > 0 {
			b.Pause()
			for range pause / 1000 {
				b.advance(1000)
				b.run(s, Command{Attack: true, Forward: 127})
				b.run(dead, Command{Attack: true})
			}
			b.Resume()
			b.advance(resumeTime)
		}
		for range 100 {
			b.run(s, Command{})
		}
		equal(t, "shots, and the health of the dead", int(s.Player.Gun.Shots)+dead.Health, 0)
		return [...]rules.Millis{b.status.Ends - b.now, b.flagsDue[0] - b.now, b.stock.due[0] - b.now, b.now - dead.diedAt, s.Player.Quad},
			s.Player.Pos
	}
	times, pos := left(0)
	pausedTimes, pausedPos := left(60000)
	equal(t, "the times", pausedTimes, times)
	equal(t, "the landing", pausedPos, pos)
}

func TestReadyUpWaitsForAllOrHalfAMinuteAfterMost(t *testing.T) {
	b := boutOf(t, config.FreeForAll, 4)
	b.vars.ReadyUp, b.vars.Warmup, b.Seats[3].Bot = true, 5, true
	b.Restart()
	b.Seats[0].Ready = true
	b.settled(16)
	b.settled(60000)
	equal(t, "the phase with one of three", b.status.Phase, rules.Warmup)
	b.Seats[1].Ready = true
	b.settled(16)
	b.settled(readyPatience - 16)
	equal(t, "the phase with two", b.status.Phase, rules.Warmup)
	b.settled(16)
	equal(t, "the phase 30 s later", b.status.Phase, rules.Countdown)

	b.Restart()
	equal(t, "ready after a restart", b.Seats[0].Ready, false)
	b.Seats[0].Ready, b.Seats[1].AlwaysReady = true, true
	b.Ask(b.Seats[2], rules.Spectators)
	b.settled(16)
	b.settled(16)
	equal(t, "the phase once all who play are ready", b.status.Phase, rules.Countdown)
}

func TestEvenTeamsMovesBotsAndThenTheLastToJoin(t *testing.T) {
	b := boutOf(t, config.TeamDeathmatch, 4)
	for i, s := range b.Seats {
		s.Wish, s.Joined, s.Bot = rules.Red, rules.Millis(i%3), i == 0
	}
	b.settled(16)
	b.finish(1) // which sends all to the back of a duel's queue
	b.Restart()
	equal(t, "how many move", len(b.EvenTeams()), 2)
	equal(t, "how many more", len(b.EvenTeams()), 0)
	b.settled(16)
	equal(t, "the teams", teams(b), [4]rules.Team{rules.Blue, rules.Red, rules.Blue, rules.Red})
}

func TestABotMakesUpForAPersonWhoChangesSides(t *testing.T) {
	b := boutOf(t, config.TeamDeathmatch, 4)
	b.Seats[1].Bot, b.Seats[3].Bot = true, true
	b.Ask(b.Seats[0], rules.Blue)
	b.settled(16)
	b.settled(16)
	equal(t, "the teams", teams(b), [4]rules.Team{rules.Blue, rules.Red, rules.Red, rules.Blue})
}

func TestAShuffleSplitsTheBestTwoAndVaries(t *testing.T) {
	b, seen := boutOf(t, config.TeamDeathmatch, 4), map[[4]rules.Team]bool{}
	for range 30 {
		b.Seats[0].frags, b.Seats[2].frags = 9, 7
		b.Shuffle()
		b.settled(16)
		got := teams(b)
		equal(t, "split", got[0] != got[2] && got[1] != got[3], true)
		seen[got] = true
	}
	equal(t, "the line-ups", len(seen), 4)
}

func TestResultsCountWhatEnemiesLostByWeaponAndGiveAwards(t *testing.T) {
	b := newBout(t, rules.Rail, 0, 100)
	b.Seats[1].Vitals = Vitals{Health: 30, Armour: 20}
	b.run(b.Seats[0], Command{Attack: true})
	b.Seats[0].Player.Gun = holding(rules.Rocket)
	b.run(b.Seats[0], Command{Attack: true, Aim: straightDown()})
	results := b.Results()
	best := results[0].Stats
	equal(t, "the rail", best.Weapons[rules.Rail], rules.WeaponStats{Shots: 1, Hits: 1, Damage: 50, Frags: 1})
	equal(t, "a rocket jump", best.Weapons[rules.Rocket], rules.WeaponStats{Shots: 1})
	equal(t, "the damage taken", [2]int{best.DamageTaken, results[1].Stats.DamageTaken}, [2]int{0, 50})
	equal(t, "the awards", [2]rules.AwardSet{results[0].Awards, results[1].Awards}, [2]rules.AwardSet{1 << rules.HeavyHitter, 0})
}

func TestBotsAloneDoNotStartAMatchWithReadyUp(t *testing.T) {
	for cause, start := range map[string]func(*bout){
		"allready":    func(b *bout) { b.Seats[0].Ready = true },
		"a spectator": func(b *bout) { b.Join(5, Standing{Wish: rules.Spectators}, 0) },
	} {
		b := boutOf(t, config.ClanArena, 2)
		b.vars.ReadyUp, b.vars.Warmup, b.Seats[0].Bot, b.Seats[1].Bot = true, 5, true, true
		b.Restart()
		b.settled(16)
		equal(t, "the phase before anyone has joined", b.status.Phase, rules.Warmup)
		start(b)
		b.advance(16)
		equal(t, "the phase after "+cause, b.status.Phase, rules.Countdown)
	}
}

func TestOneWhoLeavesInAPauseEndsADuelButNotATeamsMatch(t *testing.T) {
	for mode, want := range map[config.GameType]int{config.Duel: 0, config.ClanArena: 1} {
		b := boutOf(t, mode, 3)
		b.vars.Warmup, b.Seats[0].frags = 5, 1
		b.Pause()
		b.Leave(b.Seats[1])
		b.settled(16)
		equal(t, "the score in "+ModeOf(mode).Name, b.Seats[0].frags, want)
	}
}

func TestEvenTeamsWaitsForTheRoundsEndAndLeavesABotFree(t *testing.T) {
	b := roundOf(t, 4)
	bot := b.Seats[0]
	bot.Bot, bot.frags = true, 3
	b.Suicide(b.Seats[2])
	b.Ask(b.Seats[3], rules.Red)
	b.settled(16)
	equal(t, "how many move", len(b.EvenTeams()), 1)
	b.settled(16)
	b.settled(16)
	equal(t, "the stage, with red's last to be moved", b.status.Round.Stage, rules.Fighting)
	b.Suicide(b.Seats[1])
	b.settled(16)
	b.settled(decidedTime)
	equal(t, "the next round's teams", teams(b), [4]rules.Team{rules.Blue, rules.Blue, rules.Red, rules.Red})
	equal(t, "the score after a change of sides", bot.frags, 0)
	b.Ask(b.Seats[2], rules.Blue)
	b.settled(16)
	b.settled(16)
	equal(t, "the bot's team once a person has come over", bot.Team, rules.Red)
}

func TestAShuffleLeavesOutOneWhoHasAskedToWatch(t *testing.T) {
	b := boutOf(t, config.TeamDeathmatch, 4)
	b.finish(0)
	b.Ask(b.Seats[0], rules.Spectators)
	b.settled(16)
	b.Shuffle()
	equal(t, "the team", b.Seats[0].Team, rules.Spectators)
}
