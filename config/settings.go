package config

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

const settingsName = "settings.toml"

// store is what Save needs to tell this run's changes from everything else.
// Writing only those is what lets two running copies share one file.
type store struct {
	dir        string
	overridden map[string]bool // cvars that a flag set, which Load leaves alone
	chosen     map[string]bool // cvars that a command has set since the last save
	// The state at the last load or save.
	vars      Vars
	binds     map[Key]string
	aliases   map[string]string
	variables map[string]string
}

// DefaultDir returns the user's folder for settings. It need not exist yet.
func DefaultDir() (string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("finding the settings folder: %w", err)
	}
	return filepath.Join(dir, "hindsight"), nil
}

// Load reads settings.toml from dir, which Save and exec then use. A missing
// file is fine. A broken one changes nothing and gives an error, which is not
// printed. Unknown keys are printed as warnings. Load calls no hook.
func (c *Console) Load(dir string) error {
	c.store.dir = dir
	file, err := readSettings(filepath.Join(dir, settingsName))
	if err != nil {
		return err
	}
	for _, warning := range file.warnings {
		c.Print(Yellow, warning)
	}
	maps.DeleteFunc(file.cvars, func(name, _ string) bool { return c.store.overridden[name] })
	file.setCvars(c.vars, c.cvars)
	maps.Copy(c.binds, file.binds)
	maps.Copy(c.aliases, file.aliases)
	for name, value := range file.variables {
		c.variables[name] = variable{value, true}
	}
	c.markSaved()
	return nil
}

// Override sets a cvar for this run only: the value is not saved, and Load
// does not replace it. Guard is not asked, and an error is not printed.
func (c *Console) Override(name, value string) error {
	cv, err := c.cvars.lookup(name)
	if err != nil {
		return err
	}
	before := *c.vars
	if err := cv.set(c.vars, value); err != nil {
		return err
	}
	// The next preset will see a change for itself, unless that is undone first, as the tour's are.
	if !cv.differs(c.vars, &before) {
		c.limits.Load().claim(cv, c.vars)
	}
	c.markOverridden(cv)
	return nil
}

func (c *Console) markOverridden(cvars ...Cvar) {
	for _, cv := range cvars {
		cv.copy(&c.store.vars, c.vars)
		c.store.overridden[cv.Name] = true
		delete(c.store.chosen, cv.Name)
	}
	c.notify(cvars...)
}

func (c *Console) markSaved() {
	s := &c.store
	s.vars, s.binds, s.aliases, s.chosen = *c.vars, maps.Clone(c.binds), maps.Clone(c.aliases), map[string]bool{}
	s.variables = c.savedVariables()
}

// Save writes what has changed since Load, or the last Save, into the file as
// it is on disk now. With no change, or before Load, it touches nothing. It
// refuses to replace a file that it cannot read.
func (c *Console) Save() error {
	edits := c.unsaved()
	if c.store.dir == "" || len(edits) == 0 {
		return nil
	}
	path := filepath.Join(c.store.dir, settingsName)
	err := replaceFile(path, func() ([]byte, error) {
		file, err := readSettings(path)
		if err != nil {
			return nil, err
		}
		return file.edited(edits)
	})
	if err != nil {
		return fmt.Errorf("settings not saved: %w", err)
	}
	c.markSaved()
	return nil
}

// unsaved lists the changes. What is back at its default leaves the file, so
// that it follows the defaults of later versions; an unbind stays, as "".
func (c *Console) unsaved() []edit {
	var edits []edit
	s, defaults, stockBinds := &c.store, Defaults(), defaultBinds()
	for _, cv := range c.cvars {
		if cv.saved && (s.chosen[cv.Name] || cv.differs(c.vars, &s.vars)) {
			edits = append(edits, edit{cvarsTable, cv.Name, cv.tomlValue(c.vars), !cv.differs(c.vars, &defaults)})
		}
	}
	for key, line := range c.binds {
		if old, had := s.binds[key]; !had || line != old {
			edits = append(edits, edit{bindsTable, string(key), line, line != "" && line == stockBinds[key]})
		}
	}
	edits = slices.Concat(edits, changes(aliasesTable, s.aliases, c.aliases), changes(variablesTable, s.variables, c.savedVariables()))
	slices.SortFunc(edits, func(a, b edit) int { return compareFold(a.name, b.name) })
	return edits
}

func changes(table string, before, now map[string]string) (edits []edit) {
	for name, text := range now {
		if old, had := before[name]; !had || text != old {
			edits = append(edits, edit{table, name, text, false})
		}
	}
	for name := range before {
		if _, kept := now[name]; !kept {
			edits = append(edits, edit{table: table, name: name, remove: true})
		}
	}
	return edits
}

func readSettings(path string) (*settingsFile, error) {
	text, err := readText(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return parseSettings(path, text)
}
