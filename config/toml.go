package config

import (
	"errors"
	"fmt"

	"hindsight/config/tomlfile"
)

// table is decoded TOML. It stays untyped so that what this version does not know survives a save.
type table = map[string]any

// tomlFile is a parsed settings file, preset, server file or record.
type tomlFile struct {
	*tomlfile.File
	path, text string
}

// parseTOML's errors start with the path and a line.
func parseTOML(path, text string) (tomlFile, error) {
	file, err := tomlfile.Parse(text, tomlfile.Limits{Depth: maxTOMLDepth})
	if refusal, ok := errors.AsType[*tomlfile.Error](err); ok {
		err = fmt.Errorf("%s:%d: %s", path, refusal.Line, CleanText(refusal.Message, maxLineBytes))
	}
	return tomlFile{file, path, text}, err
}

// line returns the line of a key, given with the tables above it, or 0 if the file lacks it.
func (f tomlFile) line(key ...string) int { return f.Top.Find(key...).Line() }

// where returns "PATH:LINE" for a key that the file has.
func (f tomlFile) where(key ...string) string { return fmt.Sprintf("%s:%d", f.path, f.line(key...)) }
