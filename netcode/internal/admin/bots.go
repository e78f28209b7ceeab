package admin

import (
	"fmt"
	"strconv"
	"strings"

	"hindsight/config"
	"hindsight/game/bot"
	"hindsight/netcode/internal/server"
)

func (c commands) botCommands() []config.Command {
	return []config.Command{
		{
			Name: "addbot", Usage: "[SKILL] [NAME]", Help: "Add a bot. SKILL is from 1 to 5; without it, bot_skill applies.",
			Run: c.addBot,
		},
		{Name: "removebot", Help: "Remove the bot that was added last.", Run: func([]string) (err error) {
			c.host.Do(func(s *server.Server) { err = s.Bots.RemoveLast() })
			return err
		}},
	}
}

func (c commands) addBot(args []string) error {
	skill, name, err := parseBot(args)
	if err == nil {
		c.host.Do(func(s *server.Server) { err = s.Bots.AddAs(skill, name) })
	}
	return err
}

// parseBot takes a first word that is a number for the skill, and the rest for the name.
func parseBot(args []string) (skill bot.Skill, name string, err error) {
	if len(args) > 0 && strings.ContainsAny(args[0], "0123456789") && strings.Trim(args[0], "0123456789+-.") == "" {
		n, err := strconv.Atoi(args[0])
		skill = bot.Skill(n)
		if err != nil || skill < bot.Beginner || skill > bot.Expert {
			return 0, "", fmt.Errorf("a bot's skill is a whole number from %d to %d, not %s", bot.Beginner, bot.Expert, args[0])
		}
		args = args[1:]
	}
	return skill, strings.Join(args, " "), nil
}
