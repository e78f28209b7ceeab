package config

import (
	"fmt"
	"slices"
	"strings"
)

// importBind binds a key from a Quake file.
func (c *Console) importBind(word, line string) {
	q := c.scope.quake
	key, err := parseKey(word)
	_, shifted := unshifted(fromKeyCode(strings.ToLower(word)))
	switch {
	case err != nil:
		q.note(lackedKeys, word)
	case shifted && q.bound[key]: // Quake counts - and _ as two keys, and the plain one is what gets pressed
	default:
		c.binds[key], q.bound[key] = line, true
	}
}

// repairBinds undoes the file's binds that would do nothing, and gives back the old binds of the keys that it has left
// empty. It returns how many of the file's binds stand.
func (c *Console) repairBinds(q *quakeImport) (applied int) {
	for _, key := range c.keys {
		if !q.bound[key] || c.binds[key] == "" {
			continue
		}
		unknown, known := c.unknownCommands(c.binds[key])
		if len(unknown) > 0 && known == 0 {
			q.note(deadBinds, fmt.Sprintf("%s (%s)", key, unknown[0]))
			c.binds[key] = q.before[key]
			continue
		}
		applied++
		if len(unknown) > 0 {
			q.note(partlyDeadBinds, fmt.Sprintf("%s (%s)", key, unknown[0]))
		}
	}
	// An action that the file has put on other keys stays off its old ones, where a stray finger would move the player.
	// That is decided before any is given back, so that an action with two keys gets both.
	lost := slices.DeleteFunc(slices.Clone(c.keys), func(key Key) bool {
		return q.before[key] == "" || q.before[key][0] == '+' && c.hasKey(q.before[key], key.OnPad())
	})
	for _, key := range lost {
		if c.binds[key] == "" && !q.bound[key] {
			c.binds[key] = q.before[key]
			q.note(restoredBinds, string(key))
		}
	}
	for _, key := range lost {
		if line := q.before[key]; c.binds[key] != "" && !c.hasKey(line, key.OnPad()) {
			c.rehouse(q, line)
		}
	}
	return applied
}

// rehouse finds a free key for one of the netcode tools, which no Quake file has a bind for.
func (c *Console) rehouse(q *quakeImport, line string) {
	spare := []Key{"f5", "f6", "f7", "f8", "f9", "f4", "f3", "f2", "f11", "kp_slash", "kp_star", "kp_minus", "kp_plus"}
	free := slices.IndexFunc(spare, func(key Key) bool { return c.binds[key] == "" })
	if free < 0 || !slices.Contains([]string{"toggle cg_netPanel", "why", "tour next", "tour back"}, line) {
		name, _, _ := strings.Cut(line, ";")
		q.note(keylessBinds, withoutPasswords("bind " + name)[len("bind "):])
		return
	}
	c.binds[spare[free]] = line
	q.note(movedBinds, fmt.Sprintf("%s to %s", quoteWord(line), spare[free]))
}

// hasKey tells whether a key of the keyboard and mouse, or of the gamepad, runs a line, alone or among other commands.
func (c *Console) hasKey(line string, onPad bool) bool {
	for key, bound := range c.binds {
		commands, _ := splitLine(bound)
		runs := func(words []string) bool { return strings.EqualFold(strings.Join(words, " "), line) }
		if key.OnPad() == onPad && (bound == line || slices.ContainsFunc(commands, runs)) {
			return true
		}
	}
	return false
}
