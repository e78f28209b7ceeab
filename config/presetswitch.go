package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// presetSwitch is a console's change to a preset.
type presetSwitch struct {
	*preset
	// own has the limits that the host has set.
	before, own, after Vars
}

func (c *Console) planPreset(name string) (*presetSwitch, error) {
	p, err := readPreset(name, c.vars)
	if err != nil {
		return nil, err
	}
	s := &presetSwitch{preset: p, before: *c.vars, own: c.limits.Load().owned(p.governed, c.vars)}
	s.after = p.within(&s.own)
	return s, nil
}

func (s *presetSwitch) changes(cv Cvar) bool { return cv.differs(&s.before, &s.after) }

// MatchesPreset tells whether the command preset would change nothing.
func (c *Console) MatchesPreset(name string) bool {
	s, err := c.planPreset(name)
	return err == nil && !slices.ContainsFunc(s.governed, s.changes)
}

// preset applies the cvars that Guard allows, so a client on someone else's server still gets the preset's client cvars.
func (c *Console) preset(args []string) error {
	if len(args) != 1 {
		return ErrUsage
	}
	s, err := c.planPreset(args[0])
	if err != nil {
		return err
	}
	var allowed, changed cvarList
	var refusals []error
	for _, cv := range s.governed {
		refusal := c.ask(cv)
		if refusal == nil {
			allowed = append(allowed, cv)
		}
		switch {
		case !s.changes(cv):
		case refusal != nil:
			refusals = append(refusals, refusal)
		default:
			changed = append(changed, cv)
			cv.copy(&c.store.vars, &s.after) // a preset lasts for this run only
			delete(c.store.chosen, cv.Name)
			c.Printf(Grey, "%s %s", cv.Name, cv.get(&s.after))
		}
	}
	c.takePreset(s, allowed)
	c.notify(changed...)
	return errors.Join(refusals...)
}

// OverridePreset is Override for the cvars of a preset.
func (c *Console) OverridePreset(name string) error {
	_, err := c.overridePreset(name)
	return err
}

// AdoptPreset is OverridePreset for a server file: the preset's limits become the host's own, which later presets keep.
func (c *Console) AdoptPreset(name string) error {
	s, err := c.overridePreset(name)
	if err != nil {
		return err
	}
	for _, cv := range s.governed {
		if s.names[cv.Name] {
			c.limits.Load().claim(cv, c.vars)
		}
	}
	return nil
}

func (c *Console) overridePreset(name string) (*presetSwitch, error) {
	s, err := c.planPreset(name)
	if err != nil {
		return nil, err
	}
	// The command lists all that it changes. This names only what the host had set, such as g_delagRule in a server file.
	defaults := Defaults()
	c.tellOfPreset(s, "overrides", s.governed, func(cv Cvar) bool {
		return cv.Server && !cv.isLimit() && s.changes(cv) && cv.differs(&s.before, &defaults)
	})
	c.takePreset(s, s.governed)
	c.markOverridden(s.governed...)
	return s, nil
}

// takePreset sets some of a preset's cvars, and says what that has done to the limits.
func (c *Console) takePreset(s *presetSwitch, cvars cvarList) {
	for _, cv := range cvars {
		cv.copy(c.vars, &s.after)
		c.limits.Load().note(cv, &s.own, c.vars)
	}
	defaults := Defaults()
	c.tellOfPreset(s, "loosens", cvars, func(cv Cvar) bool { return cv.stricter(&s.before, &s.after) })
	c.tellOfPreset(s, "tightens your", cvars, func(cv Cvar) bool {
		return cv.stricter(&s.after, &s.before) && cv.stricter(&s.own, &defaults) && !cv.differs(&s.own, &s.before)
	})
	c.tellOfPreset(s, "keeps your", cvars, func(cv Cvar) bool { return cv.stricter(&s.after, &s.values) && !cv.stricter(&s.before, &s.after) })
}

// tellOfPreset prints one line about those of the cvars that it concerns, if there are any.
func (c *Console) tellOfPreset(s *presetSwitch, verb string, cvars cvarList, concerns func(Cvar) bool) {
	var items []string
	for _, cv := range cvars {
		switch {
		case !concerns(cv):
		case s.changes(cv):
			items = append(items, fmt.Sprintf("%s from %s to %s", cv.Name, cv.get(&s.before), cv.get(&s.after)))
		default:
			items = append(items, cv.Name+" "+cv.get(&s.after))
		}
	}
	if len(items) > 0 {
		c.Printf(Yellow, "preset %s %s %s", s.name, verb, strings.Join(items, ", "))
	}
}
