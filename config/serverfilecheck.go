package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// serverFileCheck finds what a server file says that cannot take effect.
type serverFileCheck struct {
	tomlFile
	warnings []string
	// lostPassword is the first line that was probably meant to lock the server, and does not.
	lostPassword error
}

func serverFileKeys() []string {
	return []string{
		versionKey, "listen", "map", "assets", "metrics", "bots", "preset",
		"open_port", "web", "web_cert", "web_key", "web_url", "web_proxy", cvarsTable,
	}
}

// ignored notes a key that has no effect, and why.
func (c *serverFileCheck) ignored(why string, value any, key ...string) {
	fault := fmt.Sprintf("%s: %s", c.where(key...), why)
	if c.lostPassword == nil && holdsPassword(key[len(key)-1], value) {
		if !strings.Contains(why, "sv_") {
			fault += "; the server's password is sv_password, under [cvars]"
		}
		c.lostPassword = errors.New(fault)
	}
	c.warnings = append(c.warnings, fault)
}

// holdsPassword tells whether a key, or one in its table, looks like a password that is not empty.
func holdsPassword(name string, value any) bool {
	switch value := value.(type) {
	case table:
		return slices.ContainsFunc(slices.Collect(maps.Keys(value)), func(inner string) bool { return holdsPassword(inner, value[inner]) })
	case []table:
		return slices.ContainsFunc(value, func(inner table) bool { return holdsPassword(name, inner) })
	}
	name = strings.ToLower(name)
	return value != "" &&
		(strings.Contains(name, "passw") || strings.HasSuffix("_"+name, "_pass") || Suggest(name, []string{"password", "sv_password"}) != "")
}

// distinct returns a table's keys in order. Two that differ only in letter case are an error, since one would be lost.
func (c *serverFileCheck) distinct(entries table, within ...string) (keys []string, err error) {
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		if i := slices.IndexFunc(keys, func(other string) bool { return strings.EqualFold(other, key) }); i >= 0 {
			return nil, fmt.Errorf("%s: %s and %s mean the same; keep one", c.where(append(within, key)...), excerpt(keys[i]), excerpt(key))
		}
		keys = append(keys, key)
	}
	return keys, nil
}

// top checks the keys above the first table, and the tables' names.
func (c *serverFileCheck) top() error {
	document := c.Values
	if len(document) == 0 {
		c.warnings = append(c.warnings, c.path+": the file sets nothing")
	}
	keys, err := c.distinct(document)
	for _, key := range keys {
		_, isTable := document[key].(table)
		switch cv, isCvar := declaredCvars().find(key); {
		case strings.EqualFold(key, cvarsTable) && !isTable:
			return fmt.Errorf("%s: cvars must be a table, headed [cvars]", c.where(key))
		case slices.Contains(serverFileKeys(), strings.ToLower(key)):
		case isCvar && cv.Server:
			c.ignored(cv.Name+" belongs under [cvars]", document[key], key)
		case isCvar:
			c.ignored(notForServers(cv)+" (cvars go under [cvars])", document[key], key)
		default:
			c.ignored(unknownName("key", key, serverFileKeys()).Error(), document[key], key)
		}
	}
	return err
}

// cvar returns a key's value as text, and whether it is a server's cvar at all.
func (c *serverFileCheck) cvar(key string, value any) (text string, applies bool, err error) {
	all := declaredCvars()
	cv, known := all.find(key)
	if !known {
		why := unknownName("cvar", key, slices.DeleteFunc(all, func(cv Cvar) bool { return !cv.Server }).names()).Error()
		if slices.Contains(serverFileKeys(), strings.ToLower(key)) {
			why = key + " belongs above [cvars]"
		}
		c.ignored(why, value, cvarsTable, key)
		return "", false, nil
	}
	if !cv.Server {
		c.ignored(notForServers(cv), value, cvarsTable, key)
		return "", false, nil
	}
	where := c.where(cvarsTable, key)
	text, ok := scalarText(value)
	if !ok {
		return "", false, fmt.Errorf("%s: %s takes one number or text", where, key)
	}
	var vars Vars
	if err := cv.set(&vars, text); err != nil {
		return "", false, fmt.Errorf("%s: %w", where, err)
	}
	if holdsPassword(key, text) && cv.get(&vars) == "" {
		return "", false, fmt.Errorf(`%s: %s is only blanks, which is no password; write "" to have none`, where, key)
	}
	switch value.(type) {
	case int64, float64:
		if cv.kind == textKind {
			c.warnings = append(c.warnings, fmt.Sprintf("%s: %s is read as a number, which may change its digits; put it in quotes", where, key))
		}
	}
	return text, true, nil
}

func notForServers(cv Cvar) string {
	why := cv.Name + " is a player's cvar, which a server ignores"
	twins := map[string]string{
		"password": "sv_password", "admin_password": "sv_adminPassword", "name": "sv_hostname", "cl_timeout": "sv_timeout",
	}
	if twin, ok := twins[cv.Name]; ok {
		why += "; write " + twin
	}
	return why
}
