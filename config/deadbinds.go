package config

import (
	"slices"
	"strconv"
	"strings"
)

// warnOfDeadBinds checks new binds once their script has run, since it may define an alias after the bind that uses it.
func (c *Console) warnOfDeadBinds(keys []Key) {
	for _, key := range keys {
		if unknown, _ := c.unknownCommands(c.binds[key]); len(unknown) > 0 {
			c.Printf(Yellow, "warning: %s is bound to an %v", key, unknownName("command", unknown[0], c.names()))
		}
	}
}

// unknownCommands returns the commands of a line that could not run now, and counts the others.
func (c *Console) unknownCommands(line string) (unknown []string, known int) {
	commands, _ := splitLine(line) // a stored line has been checked
	for _, words := range commands {
		switch {
		case !c.knows(words[0]):
			unknown = append(unknown, words[0])
		case c.lacksWeapon(words):
			unknown = append(unknown, strings.Join(words, " "))
		default:
			known++
		}
	}
	return unknown, known
}

// lacksWeapon holds for such as "weapon 9", which Quake binds by default.
func (c *Console) lacksWeapon(words []string) bool {
	weapons := c.commands["weapon"].Complete
	if len(words) != 2 || !strings.EqualFold(words[0], "weapon") || weapons == nil {
		return false
	}
	n, err := strconv.Atoi(words[1])
	return err == nil && (n < 1 || n > len(weapons()))
}

// noteBind has the running script check a key's bind when it ends.
func (c *Console) noteBind(key Key) {
	if !slices.Contains(c.script.bound, key) {
		c.script.bound = append(c.script.bound, key)
	}
}
