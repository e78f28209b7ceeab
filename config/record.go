package config

import (
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// Dir returns the folder of the settings, where other records are kept too. It is empty before Load.
func (c *Console) Dir() string { return c.store.dir }

// ReadRecord reads a small TOML file with a format version into a struct, however
// an editor saved it. A missing file changes nothing. Unknown keys come back as warnings.
func ReadRecord[T any](path string, into *T) (warnings []string, err error) {
	text, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	file, err := parseTOML(path, text)
	if err != nil {
		return nil, err
	}
	return file.decodeRecord(into)
}

// decodeRecord checks the file's version, and fills the struct that into points to.
func (f tomlFile) decodeRecord(into any) (warnings []string, err error) {
	var head struct{ Version any }
	var meta toml.MetaData
	_, err = toml.Decode(f.text, &head)
	if err == nil && head.Version != nil {
		err = checkVersion(head.Version)
	}
	if err == nil {
		meta, err = toml.Decode(f.text, into)
	}
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return nil, fmt.Errorf("%s:%d: %s", f.path, syntax.Position.Line, CleanText(syntax.Message, maxLineBytes))
	} else if err != nil {
		return nil, fmt.Errorf("%s: %s", f.path, CleanText(strings.TrimPrefix(err.Error(), "toml: "), maxLineBytes))
	}
	return f.unknownKeys(meta.Undecoded(), tomlKeys(reflect.TypeOf(into).Elem())), nil
}

// unknownKeys warns of each key once, and not of those inside an unknown table.
func (f tomlFile) unknownKeys(undecoded []toml.Key, known []string) (warnings []string) {
	var told []toml.Key
	for _, key := range undecoded {
		covers := func(outer toml.Key) bool { return len(outer) <= len(key) && slices.Equal(outer, key[:len(outer)]) }
		if strings.EqualFold(key.String(), "version") || slices.ContainsFunc(told, covers) {
			continue
		}
		told = append(told, key)
		name, where := key[len(key)-1], f.where(key...)
		if slices.Contains(known, strings.ToLower(name)) {
			warnings = append(warnings, fmt.Sprintf("%s: key %s is not under the heading that it belongs to", where, excerpt(name)))
		} else {
			warnings = append(warnings, fmt.Sprintf("%s: %v", where, unknownName("key", name, known)))
		}
	}
	return warnings
}

func tomlKeys(t reflect.Type) (keys []string) {
	for t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	for i := 0; t.Kind() == reflect.Struct && i < t.NumField(); i++ {
		if name, _, _ := strings.Cut(t.Field(i).Tag.Get("toml"), ","); name != "" {
			keys = append(append(keys, name), tomlKeys(t.Field(i).Type)...)
		}
	}
	return keys
}

// UpdateRecord reads a file as ReadRecord does, lets change alter it, and saves it
// whole or not at all. It refuses to replace a file with anything that it could
// not keep. A new file can be read only by its owner.
func UpdateRecord[T any](path string, change func(*T)) error {
	return replaceFile(path, func() ([]byte, error) {
		var record T
		warnings, err := ReadRecord(path, &record)
		if err == nil && len(warnings) > 0 {
			err = fmt.Errorf("%s; saving would lose it", warnings[0])
		}
		if err != nil {
			return nil, err
		}
		change(&record)
		body, err := toml.Marshal(record)
		return append(fmt.Appendf(nil, "version = %d\n", formatVersion), body...), err
	})
}
