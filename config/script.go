package config

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const scriptExtension = ".cfg"

func (c *Console) scriptCommands() []Command {
	return []Command{
		{"alias", "[NAME [COMMANDS]]", "Give a name to a line of commands, or show aliases.", c.alias, c.aliasNames},
		{"unalias", "NAME", "Forget an alias.", c.unalias, c.aliasNames},
		{"exec", "FILE", "Run a file of commands, from the settings folder or the current one.", c.execFile, c.scriptNames},
		{"echo", "TEXT", "Print the text.", func(args []string) error {
			c.Print(White, strings.Join(args, " "))
			return nil
		}, nil},
		{"clear", "", "Empty the scrollback.", func([]string) error {
			c.lines = nil
			return nil
		}, nil},
	}
}

func (c *Console) aliasNames() []string { return slices.Sorted(maps.Keys(c.aliases)) }

func (c *Console) alias(args []string) error {
	switch len(args) {
	case 0:
		for _, name := range c.aliasNames() {
			c.describeAlias(name)
		}
		c.Printf(Grey, "%d aliases", len(c.aliases))
		return nil
	case 1:
		name, err := c.lookupAlias(args[0])
		if err == nil {
			c.describeAlias(name)
		}
		return err
	}
	name := strings.ToLower(args[0])
	if err := c.checkNewAlias(name); err != nil {
		return err
	}
	line, err := storedLine(args[1:])
	if err == nil {
		c.aliases[name] = line
	}
	return err
}

func (c *Console) checkNewAlias(name string) error {
	_, isCommand := c.commands[name]
	_, isCvar := c.cvars.find(name)
	_, exists := c.aliases[name]
	switch {
	case isCommand || isCvar:
		return fmt.Errorf("%s is already a command or a cvar", name)
	case !exists && len(c.aliases) >= maxAliases:
		return fmt.Errorf("there are already %d aliases, which is the limit", maxAliases)
	}
	return checkName("an alias", name)
}

func checkName(what, name string) error {
	if len(name) > maxNameBytes || quoteWord(name) != name || CleanText(name, maxNameBytes) != name {
		return fmt.Errorf("%s's name is one word of at most %d bytes, not %s", what, maxNameBytes, excerpt(name))
	}
	return nil
}

func (c *Console) lookupAlias(word string) (string, error) {
	name := strings.ToLower(word)
	if _, ok := c.aliases[name]; !ok {
		return "", unknownName("alias", word, c.aliasNames())
	}
	return name, nil
}

func (c *Console) unalias(args []string) error {
	if len(args) != 1 {
		return ErrUsage
	}
	name, err := c.lookupAlias(args[0])
	if err == nil {
		delete(c.aliases, name)
	}
	return err
}

func (c *Console) execFile(args []string) error {
	if len(args) == 0 {
		return ErrUsage
	}
	path, text, err := c.readScript(strings.Join(args, " "))
	if err != nil {
		return err
	}
	defer func(outer scope) { c.scope = outer }(c.scope)
	lines := withoutIdleEnd(strings.Split(text, "\n"))
	if len(lines) > maxSteps {
		return fmt.Errorf("%s has over %d lines, which is the limit", path, maxSteps)
	}
	run := func() error {
		return runEach(c, lines, 0, func(i int, line string) error {
			c.scope.place = fmt.Sprintf("%s:%d: ", path, i+1)
			if c.importing() {
				line = asQuakeReads(line)
			}
			return c.Exec(line)
		})
	}
	if strings.HasPrefix(text, configHeading) {
		c.scope.quake, c.scope.exported = nil, true
	} else if d := c.dialectOf(lines); c.importing() {
		c.scope.quake.player = c.scope.quake.player || d.player && c.runnable("+forward")
	} else if d.quake {
		return c.importFile(path, d, run)
	}
	return run()
}

// withoutIdleEnd drops the blank lines and comments at the end.
// A file whose last command runs the file again then has nothing left to do.
func withoutIdleEnd(lines []string) []string {
	for i, line := range slices.Backward(lines) {
		if commands, err := splitLine(line); err != nil || len(commands) > 0 {
			return lines[:i+1]
		}
	}
	return nil
}

func (c *Console) readScript(name string) (path, text string, err error) {
	paths := []string{name, name + scriptExtension}
	if c.store.dir != "" && !filepath.IsAbs(name) {
		inSettings := filepath.Join(c.store.dir, name)
		paths = append([]string{inSettings, inSettings + scriptExtension}, paths...)
	}
	for _, path := range paths {
		if text, err := readText(path); !errors.Is(err, fs.ErrNotExist) {
			return path, text, err
		}
	}
	return "", "", fmt.Errorf("no such script: tried %s", strings.Join(paths, ", "))
}

func (c *Console) scriptNames() []string {
	var names []string
	for _, dir := range []string{c.store.dir, "."} {
		entries, _ := os.ReadDir(dir) // a folder that cannot be read has nothing to offer
		for _, entry := range entries {
			if strings.EqualFold(filepath.Ext(entry.Name()), scriptExtension) {
				names = append(names, entry.Name())
			}
		}
	}
	return names
}
