package host

import (
	"reflect"

	"hindsight/config"
	"hindsight/netcode/internal/server"
)

// cvars merges the changes of two writers, the local console and remote admins. Each has a
// copy of the cvars, and hands over only the fields that it has changed.
type cvars struct {
	current   config.Server
	lastGiven config.Server // the local console's copy, when it was last seen
}

// set applies the local console's changes, or none if a value is out of range.
func (c *cvars) set(vars config.Server) error {
	if vars == c.lastGiven {
		return nil
	}
	vars, err := checkedVars(vars)
	if err == nil {
		copyChanges(&c.current, c.lastGiven, vars)
		c.lastGiven = vars
	}
	return err
}

// Vars returns the server's cvars.
func (d *Driver) Vars() (vars config.Server) {
	d.Do(func(*server.Server) { vars = d.vars.current })
	return vars
}

// SetVars changes the cvars that differ from the last call's. If a value is out of range it changes nothing, and warns.
func (d *Driver) SetVars(vars config.Server) {
	d.Do(func(*server.Server) { d.setVars(vars) })
}

// SyncVars is SetVars, and then overwrites vars with the server's values.
func (d *Driver) SyncVars(vars *config.Server) {
	d.Do(func(*server.Server) {
		d.setVars(*vars)
		*vars, d.vars.lastGiven = d.vars.current, d.vars.current
	})
}

func (d *Driver) setVars(vars config.Server) {
	if err := d.vars.set(vars); err != nil {
		d.warn("the server's cvars are unchanged: " + err.Error())
	}
}

// ChangeVars applies what a remote admin has changed in a copy from Vars.
func (d *Driver) ChangeVars(before, after config.Server) {
	d.Do(func(*server.Server) { copyChanges(&d.vars.current, before, after) })
}

// copyChanges sets the fields of to in which after differs from before.
func copyChanges(to *config.Server, before, after config.Server) {
	old, fresh := reflect.ValueOf(before), reflect.ValueOf(after)
	for i := range old.NumField() {
		if !old.Field(i).Equal(fresh.Field(i)) {
			reflect.ValueOf(to).Elem().Field(i).Set(fresh.Field(i))
		}
	}
}

// checkedVars checks cvars that a program has filled in against the console's ranges.
// The zero Server stands for the defaults, and so does a zero field whose range excludes zero.
func checkedVars(vars config.Server) (config.Server, error) {
	defaults := config.Defaults().Server
	if vars == (config.Server{}) {
		return defaults, nil
	}
	given, fields := config.Vars{Server: vars}, reflect.ValueOf(&vars).Elem()
	for field := range fields.Type().Fields() {
		name, value := field.Tag.Get("cvar"), fields.FieldByIndex(field.Index)
		text, err := given.Get(name)
		if err == nil {
			err = given.Set(name, text)
		}
		if err != nil && !value.IsZero() {
			return vars, err
		} else if err != nil {
			value.Set(reflect.ValueOf(defaults).FieldByIndex(field.Index))
		}
	}
	return vars, nil
}
