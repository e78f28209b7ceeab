package netcode

import (
	"reflect"

	"hindsight/config"
	"hindsight/netcode/internal/server"
)

// Vars returns the server's cvars, with what a remote admin has set.
func (h *Host) Vars() (vars config.Server) {
	h.do(func(*server.Server) { vars = h.vars })
	return vars
}

// SetVars changes those of the server's cvars that differ from the last call's, and so keeps what a remote admin has set.
// If a value is out of range it changes nothing, and warns. A console that also shows the cvars needs Sync.
func (h *Host) SetVars(vars config.Server) {
	h.do(func(*server.Server) { h.setVars(vars) })
}

// Sync joins a console to the server, which owns its cvars; vars is the console's copy of them.
// It hands over the changes to vars as SetVars does, and then overwrites vars with the server's
// values. It also tells the server which player Self is.
//
// Call it from the console's goroutine, before a command and after each change of a cvar.
func (h *Host) Sync(vars *config.Server) {
	h.do(func(*server.Server) {
		h.setVars(*vars)
		*vars, h.told = h.vars, h.vars
	})
	h.findSelf()
}

func (h *Host) setVars(vars config.Server) {
	if vars == h.told {
		return
	}
	vars, err := checkedVars(vars)
	if err != nil {
		h.warn("the server's cvars are unchanged: " + err.Error())
		return
	}
	copyChanges(&h.vars, h.told, vars)
	h.told = vars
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

// checkedVars holds cvars that a program has filled in to the ranges that the console does.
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
