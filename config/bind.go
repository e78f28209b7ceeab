package config

import (
	"maps"
	"slices"
	"strings"
)

// action is a +command that a key holds down: its name without the sign, then its arguments.
type action []string

type keyboard struct {
	held map[Key][]action // the keys that are down, with what each must release
}

// KeyDown runs the key's bind. While the key stays down, further calls do nothing.
func (c *Console) KeyDown(key Key) {
	if _, down := c.keyboard.held[key]; down {
		if s := c.scriptOf(key); s != nil {
			s.keyUp = false
		}
		return
	}
	c.keyboard.held[key] = nil
	_ = c.start(&script{key: key}, func() error { // Exec has printed any error
		c.scope.pressing = true
		return c.Exec(c.binds[key])
	})
}

// KeyUp runs -x for each +x that the key's press ran, whatever the key is
// bound to by now. An action that two keys hold ends with the second.
// If the key's line is in a wait, the key counts as down until the line ends or loops.
func (c *Console) KeyUp(key Key) {
	if s := c.scriptOf(key); s != nil {
		s.keyUp = true
		return
	}
	c.letGo(key)
}

// scriptOf returns the waiting script that keeps a key down, or nil. One that loops does not, since the release may be what ends it.
func (c *Console) scriptOf(key Key) *script {
	for _, s := range c.waiting {
		if s.key == key && !s.loops && len(s.rest) > 0 {
			return s
		}
	}
	return nil
}

// finishKey carries out a release that the script had put off.
func (c *Console) finishKey(s *script) {
	if s.keyUp {
		s.keyUp = false
		c.letGo(s.key)
	}
}

func (c *Console) letGo(key Key) {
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
		c.letGo(key)
	}
}

// hold runs a +command for the key being pressed, and notes it for release. An alias that has a -alias does its own releasing,
// so the +commands inside it are not noted.
func (c *Console) hold(name string, args []string) error {
	k, key := &c.keyboard, c.script.key
	act := append(action{name[1:]}, args...)
	actions, down := k.held[key]
	if !down {
		return nil // an earlier command of the line released all keys
	}
	if !slices.ContainsFunc(actions, act.equal) {
		heldByAnother := k.holds(act)
		k.held[key] = append(actions, act)
		if heldByAnother {
			return nil
		}
	}
	c.scope.pressing = false
	defer func() { c.scope.pressing = true }()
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
		{"unbindall", "", "Make every key do nothing, but Esc and the console's.", c.unbindAll, nil},
		{"bindlist", "", "List the binds.", c.bindlist, nil},
		{"resetbinds", "", "Put every bind back to its default.", c.resetBinds, nil},
	}
}

func (c *Console) bind(args []string) error {
	if len(args) == 0 {
		return ErrUsage
	}
	key, unknown := parseKey(args[0])
	if len(args) == 1 {
		if unknown == nil {
			c.describeBind(key)
		}
		return unknown
	}
	line, err := storedLine(args[1:])
	switch {
	case err != nil:
		return err
	case line != "" && strings.EqualFold(line, fixedCommand(args[0])):
	case c.importing():
		c.importBind(args[0], line)
	case unknown != nil:
		return unknown
	default:
		c.binds[key] = line
		c.noteBind(key)
	}
	return nil
}

func (c *Console) unbindAll(args []string) error {
	if len(args) > 0 {
		return ErrUsage
	}
	c.clearBinds()
	if c.scope.place == "" {
		c.Print(Grey, "only Esc and the console's key work now; resetbinds brings the others back")
	}
	return nil
}

func (c *Console) clearBinds() {
	for key := range c.binds {
		c.binds[key] = "" // kept, so that Save sees the change
	}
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
	c.clearBinds()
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

// IsAction tells whether +name is a command or an alias, and the name alone is nothing.
func (c *Console) IsAction(name string) bool {
	return c.runnable("+"+strings.ToLower(name)) && !c.knows(name)
}
