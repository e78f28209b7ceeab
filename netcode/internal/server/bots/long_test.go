//go:build long

package bots_test

import (
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/bot"
	"hindsight/game/rules"
)

func TestInTenMinutesNoBotIsStuckAndEveryItemIsTaken(t *testing.T) {
	for seed := range uint64(2) {
		tourMaps(t, 10*time.Minute, 0, seed+1)
	}
}

func TestEachSkillBeatsTheOneBelow(t *testing.T) {
	for lower := bot.Beginner; lower < bot.Expert; lower++ {
		if kills := duel(t, lower, lower+1, 20*time.Minute); kills[1] <= kills[0] {
			t.Errorf("skill %d against %d ended %v", lower, lower+1, kills)
		}
	}
}

func TestEverySkillPlaysForTheFlag(t *testing.T) {
	for skill := bot.Beginner; skill <= bot.Expert; skill++ {
		checkTeamwork(t, skill, 10*time.Minute)
	}
}

func TestFlagsAreCapturedOnMapsThatHaveNone(t *testing.T) {
	for _, name := range []string{"arena", "crucible", "drift", "hollow", "orbit", "works"} {
		if playFlags(t, name, bot.Average, 1, 5*time.Minute).events[rules.EventCapture] == 0 {
			t.Errorf("no capture on %s", name)
		}
	}
}

func TestStrafeJumpsBringAFlagHomeSooner(t *testing.T) {
	// wayHome returns the mean time from a lone bot's taking of the flag to its capture.
	wayHome := func(skill bot.Skill) time.Duration {
		r := endless(t, "citadel", 1, skill)
		r.Vars.GameType, r.Vars.CaptureLimit = config.CaptureTheFlag, 0
		var taken, sum, captures time.Duration
		r.OnEvent = func(e *rules.Event) {
			switch e.Kind {
			case rules.EventFlagTaken:
				taken = r.Now
			case rules.EventCapture:
				sum, captures = sum+r.Now-taken, captures+1
			}
		}
		r.Run(5 * time.Minute)
		return sum / captures
	}
	running, hopping := wayHome(bot.Average), wayHome(bot.Expert)
	t.Logf("%v against %v", hopping, running)
	if hopping > running*9/10 {
		t.Fail()
	}
}
