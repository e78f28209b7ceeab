package config

import (
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"
)

// edit sets or removes one entry of a settings file.
type edit struct {
	table, name string
	value       any
	remove      bool
}

func (cv Cvar) tomlValue(v *Vars) any {
	if cv.kind == choiceKind {
		return cv.get(v)
	}
	return cv.field(v).Interface()
}

// edited returns the file's new text. Changing single lines keeps the user's
// comments and order, but TOML has layouts, such as inline tables, where that
// goes wrong. So it is used only if it means the same as the document encoded afresh.
func (f *settingsFile) edited(edits []edit) ([]byte, error) {
	patched := f.patchLines(edits)
	f.applyEdits(edits)
	text, err := encodeTOML(f.Values)
	if err != nil {
		return nil, err
	}
	var meaning table
	if _, err := toml.Decode(patched, &meaning); err == nil {
		if again, err := encodeTOML(meaning); err == nil && again == text {
			text = patched
		}
	}
	if len(text) > maxFileBytes {
		return nil, fmt.Errorf("%s would be over the limit of %d KiB", f.path, maxFileBytes>>10)
	}
	return []byte(text), nil
}

// spelled returns an entry's key as the file has it, or its proper name if the file lacks it.
func (f *settingsFile) spelled(section, name string) (key string, present bool) {
	if key, ok := f.spelling[entryName{section, name}]; ok {
		return key, true
	}
	return name, false
}

func (f *settingsFile) applyEdits(edits []edit) {
	if _, present := f.spelled("", versionKey); !present {
		f.Values[versionKey] = formatVersion
	}
	for _, e := range edits {
		section, _ := f.spelled("", e.table)
		key, _ := f.spelled(e.table, e.name)
		entries, ok := f.Values[section].(table)
		switch {
		case e.remove:
			delete(entries, key)
		case ok:
			entries[key] = e.value
		default:
			f.Values[section] = table{key: e.value}
		}
	}
}

func (f *settingsFile) patchLines(edits []edit) string {
	// lines[n] is line n. Whatever is added goes into an existing element, so the numbers hold.
	lines := []string{""}
	for line := range strings.Lines(f.text) {
		lines = append(lines, strings.TrimSuffix(line, "\n")+"\n")
	}
	if _, present := f.spelled("", versionKey); !present {
		lines[0] = fmt.Sprintf("%s = %d\n", versionKey, formatVersion)
	}
	added := map[string]string{}
	for _, e := range edits {
		section, _ := f.spelled("", e.table)
		key, present := f.spelled(e.table, e.name)
		entry := ""
		if !e.remove {
			entry, _ = encodeTOML(table{key: e.value}) // edited encodes the same value, and reports the error
		}
		if present {
			n := f.line(section, key)
			lines[n] = withComment(entry, f.Comments[n])
		} else {
			added[e.table] += entry
		}
	}
	for _, name := range []string{cvarsTable, bindsTable, aliasesTable, variablesTable} {
		if section, present := f.spelled("", name); present {
			lines[f.line(section)] += added[name]
		} else if added[name] != "" {
			lines = append(lines, "\n["+name+"]\n"+added[name])
		}
	}
	return strings.Join(lines, "")
}

// withComment ends an entry's line with a comment, if there is one. The entry may be empty.
func withComment(entry, comment string) string {
	if comment == "" {
		return entry
	}
	return strings.TrimLeft(strings.TrimSuffix(entry, "\n")+" "+comment+"\n", " ")
}

func encodeTOML(document table) (string, error) {
	var text strings.Builder
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	err := encoder.Encode(document)
	return text.String(), err
}
