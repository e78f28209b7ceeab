package admin

import (
	"strings"
	"testing"

	"hindsight/game/bot"
)

func TestAddbotTakesASkillANameOrBoth(t *testing.T) {
	for _, c := range []struct {
		line  string
		skill bot.Skill
		name  string
	}{{"", 0, ""}, {"5", 5, ""}, {"Ada", 0, "Ada"}, {"1 Big Ada", 1, "Big Ada"}, {"2 7", 2, "7"}, {"R2", 0, "R2"}} {
		if skill, name, err := parseBot(strings.Fields(c.line)); skill != c.skill || name != c.name || err != nil {
			t.Errorf("addbot %s: skill %d, name %q, error %v", c.line, skill, name, err)
		}
	}
	for _, skill := range []string{"0", "6", "-1", "2.5", "99999999999999999999"} {
		if _, _, err := parseBot([]string{skill}); err == nil || !strings.Contains(err.Error(), "from 1 to 5") {
			t.Errorf("addbot %s: error %v", skill, err)
		}
	}
}
