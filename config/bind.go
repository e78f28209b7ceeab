package config

import (
	"maps"
	"slices"
)

// action is a +command that a key holds down: its name without the sign, then its arguments.
type action []string

type keyboard struct {
	held     map[Key][]action // the keys that are down, with what each must release
	pressing bool             // a key's line is running, so its +commands are noted
	key      Key              // that key
}

// KeyDown runs the key's bind. While the key stays down, further calls do nothing.
func (c *Console) KeyDown(key Key) {
	k := &c.keyboard
	if _, down := k.held[key]; down {
		return
	}
	k.held[key] = nil
	k.pressing, k.key = true, key
	_ = c.Exec(c.binds[key]) // Exec has printed any error
	k.pressing = false
}

// KeyUp runs -x for each +x that the key's press ran, whatever the key is
// bound to by now. An action that two keys hold ends with the second.
func (c *Console) KeyUp(key Key) {
	actions := c.keyboard.held[key]
	delete(c.keyboard.held, key)
	for _, act := range actions {
		if !c.keyboard.holds(act) {
			c.release(act)
		}
	}
}

// ReleaseAll releases every key. Call it when the window or the game stops getting key events.
func (c *Console) ReleaseAll() {
	for _, key := range slices.Sorted(maps.Keys(c.keyboard.held)) {
		c.KeyUp(key)
	}
}

// hold runs a +command for the key being pressed, and notes it for release. An alias that has a -alias does its own releasing,
// so the +commands inside it are not noted.
func (c *Console) hold(name string, args []string) error {
	k := &c.keyboard
	act := append(action{name[1:]}, args...)
	actions, down := k.held[k.key]
	if !down {
		return nil // an earlier command of the line released all keys
	}
	running := k.holds(act)
	if !slices.ContainsFunc(actions, act.equal) {
		k.held[k.key] = append(actions, act)
	}
	if running {
		return nil
	}
	k.pressing = false
	defer func() { k.pressing = true }()
	return c.report(c.invoke(name, args))
}

func (c *Console) release(act action) {
	_ = c.Run(append([]string{"-" + act[0]}, act[1:]...)) // Run has printed any error
}

func (a action) equal(b action) bool { return slices.Equal(a, b) }

func (k *keyboard) holds(act action) bool {
	for _, actions := range k.held {
		if slices.ContainsFunc(actions, act.equal) {
			return true
		}
	}
	return false
}

func (c *Console) bindCommands() []Command {
	return []Command{
		{"bind", "KEY [COMMANDS]", "Make a key run commands, or show what it runs.", c.bind, keyNames},
		{"unbind", "KEY", "Make a key do nothing.", c.unbind, keyNames},
		{"bindlist", "", "List the binds.", c.bindlist, nil},
		{"resetbinds", "", "Put every bind back to its default.", c.resetBinds, nil},
	}
}

func (c *Console) bind(args []string) error {
	if len(args) == 0 {
		return ErrUsage
	}
	key, err := parseKey(args[0])
	if err != nil {
		return err
	}
	if len(args) == 1 {
		c.describeBind(key)
		return nil
	}
	line, err := storedLine(args[1:])
	if err == nil {
		c.binds[key] = line
	}
	return err
}

func (c *Console) unbind(args []string) error {
	if len(args) != 1 {
		return ErrUsage
	}
	return c.bind([]string{args[0], ""})
}

// Bound returns the line that a key runs, which is empty if it has none.
func (c *Console) Bound(key Key) string { return c.binds[key] }

// KeysOf returns the keys that are bound to a line, in the order of Keys.
func (c *Console) KeysOf(line string) (keys []Key) {
	for _, key := range c.keys {
		if c.binds[key] == line {
			keys = append(keys, key)
		}
	}
	return keys
}

func (c *Console) resetBinds(args []string) error {
	if len(args) > 0 {
		return ErrUsage
	}
	for key := range c.binds {
		c.binds[key] = "" // kept, so that Save sees the change
	}
	maps.Copy(c.binds, defaultBinds())
	return nil
}

func (c *Console) bindlist([]string) error {
	for _, key := range c.keys {
		if c.binds[key] != "" {
			c.describeBind(key)
		}
	}
	return nil
}

func (c *Console) describeBind(key Key) {
	if line := c.binds[key]; line != "" {
		c.Printf(White, "bind %s %s", key, quoteWord(line))
	} else {
		c.Printf(White, "%s is not bound", key)
	}
}
