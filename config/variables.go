package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// variable is a name that the player has given to a text, usually a line of commands for vstr.
type variable struct {
	value string
	saved bool // seta has set it, so it is kept in the settings file
}

func (c *Console) variableCommands() []Command {
	set := func(args []string) error { return c.set(args, false) }
	return []Command{
		{"set", "NAME VALUE", "Change a cvar, for which the word set may be left out, or make a variable of your own.", set, c.settable},
		{"seta", "NAME VALUE", "As set, and keep a variable of your own in the settings file.", c.setSaved, c.settable},
		{"sets", "NAME VALUE", "The same as set.", set, c.settable},
		{"setu", "NAME VALUE", "The same as set.", set, c.settable},
		{"unset", "VARIABLE", "Forget a variable of your own.", c.unset, c.variableNames},
		{"vstr", "VARIABLE", "Run the commands that a variable of your own holds.", c.vstr, c.variableNames},
	}
}

// IsSet tells whether a word, in any letter case, is the command set or one of its Quake variants, such as seta.
func IsSet(word string) bool {
	return slices.Contains([]string{"set", "seta", "sets", "setu"}, strings.ToLower(word))
}

func (c *Console) variableNames() []string { return slices.Sorted(maps.Keys(c.variables)) }

func (c *Console) settable() []string { return append(c.cvars.names(), c.variableNames()...) }

func (c *Console) setSaved(args []string) error {
	err := c.set(args, true)
	if err != nil || len(args) < 2 || c.scope.place != "" {
		return err
	}
	if cv, ok := c.cvars.find(args[0]); ok && !cv.saved {
		c.Printf(Grey, "%s lasts for this run only, even with seta", cv.Name)
	}
	return nil
}

func (c *Console) set(args []string, save bool) error {
	if len(args) == 0 {
		return ErrUsage
	}
	if cv, ok := c.cvars.find(args[0]); ok {
		return c.showOrSet(cv, args[1:])
	}
	name, value := strings.ToLower(args[0]), strings.ToValidUTF8(strings.Join(args[1:], " "), "")
	old, exists := c.variables[name]
	switch {
	case len(args) == 1 && exists:
		c.describeVariable(name)
		return nil
	case len(args) == 1:
		return unknownName("cvar", args[0], c.settable())
	case len(value) > maxLineBytes:
		return fmt.Errorf("a variable holds at most %d bytes", maxLineBytes)
	case !exists:
		if admitted, err := c.admitVariable(args[0], value); !admitted {
			return err
		}
	}
	c.variables[name] = variable{value, save || old.saved}
	return nil
}

// admitVariable refuses a new variable that was probably meant to be a cvar, and announces one that may have been.
// A value that is a line of commands is surely meant for vstr.
func (c *Console) admitVariable(word, value string) (admitted bool, err error) {
	const distinctive = 6 // a shorter name is near some cvar by chance
	name, commands := strings.ToLower(word), c.scope.exported || c.isCommands(value)
	secret := holdsPassword(name, value)
	if err := checkName("a variable", name); err != nil {
		return false, err
	}
	if !commands && (secret || looksLikeCvar(name) || len(name) >= distinctive && nearest(name, c.cvars.names()) != "") {
		return false, c.lacks("cvar", word, secret, c.cvars.names())
	}
	if len(c.variables) >= maxVariables {
		return false, fmt.Errorf("there are already %d variables, which is the limit", maxVariables)
	}
	switch near := Suggest(name, c.cvars.names()); {
	case commands:
	case c.importing():
		c.scope.quake.note(newVariables, word)
	case near != "":
		c.Printf(Yellow, "%s%s is no cvar, so it is now a variable of your own; did you mean %s?", c.scope.place, name, near)
	default:
		c.Printf(Grey, "%s%s is now a variable of your own", c.scope.place, name)
	}
	return true, nil
}

// isCommands tells a line of commands from a cvar's value. One word is never taken for a cvar's name.
func (c *Console) isCommands(value string) bool {
	commands, _ := splitLine(value)
	return slices.ContainsFunc(commands, func(words []string) bool {
		return c.runnable(strings.ToLower(words[0])) || len(words) > 1 && c.knows(words[0])
	})
}

func (c *Console) lookupVariable(args []string) (string, error) {
	if len(args) != 1 {
		return "", ErrUsage
	}
	name := strings.ToLower(args[0])
	if _, ok := c.variables[name]; !ok {
		return "", unknownName("variable", args[0], c.variableNames())
	}
	return name, nil
}

func (c *Console) unset(args []string) error {
	name, err := c.lookupVariable(args)
	delete(c.variables, name)
	return err
}

func (c *Console) vstr(args []string) error {
	name, err := c.lookupVariable(args)
	if err != nil {
		return err
	}
	return c.Exec(c.variables[name].value)
}

// toggleVariable steps a variable through values, or through 0 and 1.
func (c *Console) toggleVariable(name string, values []string) error {
	if len(values) == 0 {
		values = []string{"0", "1"}
	}
	next := (slices.Index(values, c.variables[name].value) + 1) % len(values)
	return c.set([]string{name, values[next]}, false)
}

func (c *Console) describeVariable(name string) {
	c.Printf(White, "%s %s %s", c.variables[name].setter(), name, quoteWord(c.variables[name].value))
}

// setter is the command that makes such a variable.
func (v variable) setter() string {
	if v.saved {
		return "seta"
	}
	return "set"
}

func (c *Console) savedVariables() map[string]string {
	saved := map[string]string{}
	for name, v := range c.variables {
		if v.saved {
			saved[name] = v.value
		}
	}
	return saved
}
