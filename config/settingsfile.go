package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	formatVersion = 1

	versionKey     = "version"
	cvarsTable     = "cvars"
	bindsTable     = "binds"
	aliasesTable   = "aliases"
	variablesTable = "variables"
)

// settingsFile is a checked settings file or preset.
type settingsFile struct {
	tomlFile
	// spelling gives, for each table and entry that was understood, its key as the file has it.
	spelling map[entryName]string

	cvars     map[string]string // valid values, by declared name
	binds     map[Key]string
	aliases   map[string]string
	variables map[string]string
	warnings  []string
}

// entryName is an entry's proper name. At the top level, table is empty.
type entryName struct{ table, name string }

func parseSettings(path, text string) (*settingsFile, error) {
	parsed, err := parseTOML(path, text)
	if err != nil {
		return nil, err
	}
	f := &settingsFile{
		tomlFile: parsed, spelling: map[entryName]string{},
		cvars: map[string]string{}, binds: map[Key]string{}, aliases: map[string]string{}, variables: map[string]string{},
	}
	// The version goes first: a newer file's other faults are beside the point.
	keys := slices.Sorted(maps.Keys(f.Values))
	if i := slices.IndexFunc(keys, func(key string) bool { return strings.EqualFold(key, versionKey) }); i > 0 {
		keys[0], keys[i] = keys[i], keys[0]
	}
	all := declaredCvars()
	for _, key := range keys {
		if err := f.readTop(key, all); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func (f *settingsFile) readTop(key string, all cvarList) error {
	name, known := strings.ToLower(key), []string{versionKey, cvarsTable, bindsTable, aliasesTable, variablesTable}
	if !slices.Contains(known, name) {
		if cv, ok := all.find(key); ok {
			f.warn(fmt.Errorf("%s belongs under [%s]", cv.Name, cvarsTable), key)
		} else {
			f.warn(unknownName("setting", key, known), key)
		}
		return nil
	}
	if err := f.claim(entryName{name: name}, key); err != nil {
		return f.at(err, key)
	}
	if name == versionKey {
		return f.at(checkVersion(f.Values[key]), key)
	}
	entries, ok := f.Values[key].(table)
	if !ok {
		return f.at(fmt.Errorf("%s must be a table, headed [%[1]s]", name), key)
	}
	for _, entry := range slices.Sorted(maps.Keys(entries)) {
		unknown, err := f.readEntry(name, entry, entries[entry], all)
		if err != nil {
			return f.at(err, key, entry)
		}
		if unknown != nil {
			f.warn(unknown, key, entry)
		}
	}
	return nil
}

func checkVersion(value any) error {
	text, _ := scalarText(value)
	if text == fmt.Sprint(formatVersion) {
		return nil
	}
	if n, ok := value.(int64); ok && n > formatVersion {
		return fmt.Errorf("the file is from a newer Hindsight: it has version %d, and this one reads version %d", n, formatVersion)
	}
	return fmt.Errorf("version must be %d", formatVersion)
}

// readEntry reads one key of a section. It returns an unknown name, which a later version may have written, apart from a bad
// value.
func (f *settingsFile) readEntry(section, key string, value any, all cvarList) (unknown, err error) {
	name := strings.ToLower(key)
	switch section {
	case cvarsTable:
		var cv Cvar
		cv, unknown = all.lookup(key)
		if unknown == nil {
			name = cv.Name
			f.cvars[name], err = cvarText(cv, value)
		}
	case bindsTable:
		var bound Key
		bound, unknown = parseKey(key)
		if unknown == nil {
			name = string(bound)
			f.binds[bound], err = commandsText(key, value)
		}
	case aliasesTable:
		unknown = checkName("an alias", name)
		if unknown == nil {
			f.aliases[name], err = commandsText(key, value)
		}
	case variablesTable:
		unknown = checkName("a variable", name)
		if cv, ok := all.find(name); ok {
			unknown = fmt.Errorf("%s belongs under [%s]", cv.Name, cvarsTable)
		}
		if unknown == nil {
			f.variables[name], err = variableText(key, value)
		}
	}
	if unknown == nil && err == nil {
		err = f.claim(entryName{section, name}, key)
	}
	return unknown, err
}

func (f *settingsFile) claim(entry entryName, key string) error {
	if other, taken := f.spelling[entry]; taken {
		return fmt.Errorf("%s and %s mean the same; keep one", excerpt(other), excerpt(key))
	}
	f.spelling[entry] = key
	return nil
}

func cvarText(cv Cvar, value any) (string, error) {
	text, ok := scalarText(value)
	if !ok {
		return "", fmt.Errorf("%s takes %s", cv.Name, cv.accepts())
	}
	return text, cv.set(new(Vars), text)
}

func commandsText(key string, value any) (string, error) {
	line, ok := value.(string)
	if !ok {
		return "", fmt.Errorf("%s takes commands in quotes", key)
	}
	return storedLine([]string{line})
}

func variableText(key string, value any) (string, error) {
	text, ok := scalarText(value)
	if !ok || len(text) > maxLineBytes {
		return "", fmt.Errorf("%s takes text of at most %d bytes", key, maxLineBytes)
	}
	return text, nil
}

func scalarText(value any) (string, bool) {
	switch v := value.(type) {
	case float64:
		return formatNumber(v), true
	case string, int64, bool:
		return fmt.Sprint(v), true
	}
	return "", false
}

func (f *settingsFile) setCvars(v *Vars, all cvarList) {
	for _, cv := range all {
		if value, ok := f.cvars[cv.Name]; ok {
			_ = cv.set(v, value) // parseSettings has checked it
		}
	}
}

func (f *settingsFile) warn(problem error, key ...string) {
	// Nobody reads more than a screenful.
	const maxWarnings = 20
	switch n := len(f.warnings); {
	case n < maxWarnings:
		f.warnings = append(f.warnings, "warning: "+f.at(problem, key...).Error())
	case n == maxWarnings:
		f.warnings = append(f.warnings, "warning: "+f.path+" has more unknown keys")
	}
}

// at puts the file and the key's line in front of an error.
func (f *settingsFile) at(err error, key ...string) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", f.where(key...), err)
}
