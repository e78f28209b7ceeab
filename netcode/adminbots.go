package netcode

import (
	"fmt"
	"strconv"
	"strings"

	"hindsight/config"
	"hindsight/game/bot"
	"hindsight/netcode/internal/server"
)

func (h *Host) registerBotCommands(console *config.Console) {
	console.Register(config.Command{
		Name: "addbot", Usage: "[SKILL] [NAME]", Help: "Add a bot. SKILL is from 1 to 5; without it, bot_skill applies.",
		Run: h.addBot,
	})
}

func (h *Host) addBot(args []string) error {
	skill, name, err := parseBot(args)
	if err == nil {
		h.do(func(s *server.Server) { err = s.AddBotAs(skill, name) })
	}
	return err
}

// parseBot takes a first word that is a number for the skill, and the rest for the name.
func parseBot(args []string) (skill bot.Skill, name string, err error) {
	if len(args) > 0 && strings.ContainsAny(args[0], "0123456789") && strings.Trim(args[0], "0123456789+-.") == "" {
		n, err := strconv.Atoi(args[0])
		if skill = bot.Skill(n); err != nil || skill < bot.Beginner || skill > bot.Expert {
			return 0, "", fmt.Errorf("a bot's skill is a whole number from %d to %d, not %s", bot.Beginner, bot.Expert, args[0])
		}
		args = args[1:]
	}
	return skill, strings.Join(args, " "), nil
}
