// Package config holds what a player or a host can set: cvars, presets, key
// binds and aliases, the console that changes them and the file that keeps them.
package config

import (
	"reflect"
	"strings"
)

// Vars is every cvar. It is a plain value: copy it, compare it, read its fields.
//
// A cvar is one field of one of the three structs, declared by its tags:
//
//	cvar     its name
//	default  its first value, as it would be typed
//	range    "LOW..HIGH": the limits of a number, or of a text's length
//	choices  the names of an enum's values, in the order of its constants
//	flags    "saved" keeps it in the settings file; "cheat" needs sv_cheats 1, or with "debug" either that or sv_allowDebug 1
//	help     one or two sentences, with the unit
type Vars struct {
	Server Server
	Client Client
	Window Window
}

// Defaults returns every cvar at its default.
func Defaults() Vars {
	var v Vars
	for _, cv := range declaredCvars() {
		cv.reset(&v)
	}
	return v
}

// Set changes the cvar of that name, in any letter case. On an error it changes nothing.
func (v *Vars) Set(name, value string) error {
	cv, err := declaredCvars().lookup(name)
	if err != nil {
		return err
	}
	return cv.set(v, value)
}

// Get returns a cvar's value as text that Set accepts.
func (v *Vars) Get(name string) (string, error) {
	cv, err := declaredCvars().lookup(name)
	if err != nil {
		return "", err
	}
	return cv.get(v), nil
}

// WithoutCheats returns c with its cheat cvars at their defaults. It is cheap
// enough to call for every frame.
func (c Client) WithoutCheats() Client { return c.withoutCheats(false) }

// WithDebugOnly is WithoutCheats, but keeps the debug cvars.
func (c Client) WithDebugOnly() Client { return c.withoutCheats(true) }

func (c Client) withoutCheats(keepDebug bool) Client {
	fields := reflect.ValueOf(&c).Elem()
	for i := range fields.NumField() {
		// Every cheat's default is its zero value; a test holds that.
		f, tag := fields.Field(i), fields.Type().Field(i).Tag
		if !f.IsZero() && hasFlag(tag, "cheat") && (!keepDebug || !hasFlag(tag, "debug")) {
			f.SetZero()
		}
	}
	return c
}

// IsServerCvar tells whether name, in any letter case, is a field of Server.
func IsServerCvar(name string) bool {
	fields := reflect.TypeFor[Server]()
	for i := range fields.NumField() {
		if strings.EqualFold(fields.Field(i).Tag.Get("cvar"), name) {
			return true
		}
	}
	return false
}
