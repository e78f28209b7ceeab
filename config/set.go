package config

import (
	"fmt"
	"slices"
	"strings"
)

func (c *Console) cvarCommands() []Command {
	onCvar := func(run func(Cvar, []string) error) func([]string) error {
		return func(args []string) error {
			if len(args) == 0 {
				return ErrUsage
			}
			cv, err := c.cvars.lookup(args[0])
			if err != nil {
				return err
			}
			return run(cv, args[1:])
		}
	}
	toggle := func(args []string) error {
		if name, err := c.lookupVariable(args[:min(1, len(args))]); err == nil {
			return c.toggleVariable(name, args[1:])
		}
		return onCvar(c.toggle)(args)
	}
	presetHelp := "Switch to the netcode of a preset: " + strings.Join(Presets(), ", ") + ". It never loosens a limit that you have set."
	return []Command{
		{"toggle", "CVAR [VALUE...]", "Flip a cvar, or step it through the values given.", toggle, c.settable},
		{"reset", "CVAR", "Put a cvar back to its default.", onCvar(c.reset), c.cvars.names},
		{"preset", "NAME", presetHelp, c.preset, Presets},
	}
}

func (c *Console) showOrSet(cv Cvar, words []string) error {
	if len(words) == 0 {
		c.describeCvar(cv)
		return nil
	}
	if c.importing() {
		return c.importCvar(cv, strings.Join(words, " "))
	}
	return c.change(cv, strings.Join(words, " "))
}

func (c *Console) change(cv Cvar, value string) error {
	next := *c.vars
	if err := cv.set(&next, value); err != nil {
		return err
	}
	if err := c.ask(cv); err != nil {
		return err
	}
	cv.copy(c.vars, &next)
	c.store.chosen[cv.Name] = true
	c.limits.Load().claim(cv, c.vars)
	c.notify(cv)
	return nil
}

func (c *Console) ask(cv Cvar) error {
	if c.Guard == nil {
		return nil
	}
	return c.Guard(cv)
}

func (c *Console) notify(changed ...Cvar) {
	for _, cv := range changed {
		if c.Changed != nil {
			c.Changed(cv)
		}
	}
}

func (c *Console) reset(cv Cvar, extra []string) error {
	if len(extra) > 0 {
		return ErrUsage
	}
	return c.change(cv, cv.initial)
}

func (c *Console) toggle(cv Cvar, values []string) error {
	if len(values) == 0 {
		values = cv.choices
	}
	scratch := *c.vars
	if len(values) == 0 {
		if cv.kind == textKind || cv.set(&scratch, "0") != nil {
			return fmt.Errorf("%s is not a switch; give the values to step through: toggle %[1]s A B", cv.Name)
		}
		// From any other number, the first step is to 0.
		values = []string{"0", "1"}
	}
	next := 0
	for i, value := range slices.Backward(values) {
		if err := cv.set(&scratch, value); err != nil {
			return err
		}
		if !cv.differs(&scratch, c.vars) {
			next = (i + 1) % len(values)
		}
	}
	return c.change(cv, values[next])
}
