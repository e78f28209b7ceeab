package maps

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"fmt"
	"path/filepath"
	"strings"

	"hindsight/config"
	"hindsight/maps/internal/bsp"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/pak"
	"hindsight/maps/internal/tomlmap"
)

// The largest files, in bytes.
const (
	maxFileSize   = 4 << 20  // a TOML map
	maxImportSize = 32 << 20 // a .map file, and any map with its pictures
)

//go:embed builtin/*.toml
var builtin embed.FS

// Builtin returns the names of the maps inside the program, sorted.
func Builtin() []string {
	files, _ := builtin.ReadDir("builtin") // embedded, so it cannot fail
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = strings.TrimSuffix(file.Name(), ".toml")
	}
	return names
}

// Load compiles the built-in map of that name, or else the file at that path. An imported map gets its pictures from beside it.
func Load(nameOrPath string) (*Map, error) { return Assets(nil).Load(nameOrPath) }

// Parse compiles a TOML map, a .map file, a compiled map or an archive with one, which it tells apart by content. It
// reads no file. Errors start with the name, which may be a path; the map's Name is that without folder or extension.
func Parse(name string, source []byte) (*Map, error) {
	if pak.IsArchive(source) && !isBundle(source) {
		var files pak.Files
		if err := files.AddPacked(name, source, pak.MaxUnpacked); err != nil {
			return nil, err
		}
		return loadFromArchive(name, &files, &files)
	}
	return parseWith(name, source, surroundings{files: &pak.Files{}})
}

// Received is Parse for the Source of a server's map or a recording's. It reads a .map file from the first release as that release did.
func Received(name string, source []byte) (*Map, error) {
	if isBundle(source) {
		return openBundle(name, source)
	}
	text, err := textOf(name, source)
	if err != nil {
		return nil, err
	} else if quake.Detect(text) {
		return receivedMapFile(name, source, text)
	}
	return parseTOML(name, source, text)
}

func parseWith(name string, source []byte, around surroundings) (*Map, error) {
	if isBundle(source) {
		return openBundle(name, source)
	} else if bsp.Is(source) {
		return parseCompiled(name, source, around)
	}
	text, err := textOf(name, source)
	if err != nil {
		return nil, err
	} else if quake.Detect(text) {
		return parseMapFile(name, source, text, around)
	}
	return parseTOML(name, source, text)
}

func textOf(name string, source []byte) (string, error) {
	if err := refuseForeign(source); err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	} else if len(source) > maxImportSize {
		return "", fmt.Errorf("%s: a .map file may be at most %d MiB, and a TOML map %d MiB", name, maxImportSize>>20, maxFileSize>>20)
	}
	text, err := config.DecodeText(source)
	if err != nil {
		text, err = oldMapText(source, err)
	}
	if ext := strings.ToLower(filepath.Ext(name)); (ext == ".bsp" || ext == ".pk3") && (err != nil || len(source) == 0) {
		return "", fmt.Errorf("%s: this is no %s file of Quake 3, or it is damaged", name, ext)
	} else if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return text, nil
}

func parseTOML(name string, source []byte, text string) (_ *Map, err error) {
	var l *level.Level
	if len(source) > maxFileSize {
		err = fmt.Errorf("%s: a map may be at most %d MiB", name, maxFileSize>>20)
	} else {
		l, err = tomlmap.Read(name, text, tomlmap.Vocabulary{Items: ModelNames()[:ItemKinds], Models: ModelNames()})
	}
	switch ext := strings.ToLower(filepath.Ext(name)); {
	case err == nil:
		return mapOf(l, name, source), nil
	case ext == ".map":
		return nil, fmt.Errorf("%s:1: a .map file must start with '{', after any comments", name)
	case ext == ".bsp" || ext == ".pk3":
		return nil, fmt.Errorf("%s: this is text, not a %s file; a failed download may have left it", name, ext)
	}
	return nil, err
}

func mapOf(l *level.Level, name string, source []byte) *Map {
	m := fromLevel(l)
	m.Name, m.Source, m.Hash = nameOf(name), bytes.Clone(source), sha256.Sum256(source)
	m.Title, m.derived = cmp.Or(l.Title, m.Name), new(derivations)
	return m
}

func nameOf(path string) string {
	name := filepath.Base(path)
	if IsFileName(name) {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name
}

// oldMapText reads a .map file in an encoding older than UTF-8. Its invalid bytes, in comments and messages, become question
// marks. For any other file it returns the given error.
func oldMapText(source []byte, fault error) (string, error) {
	if text, err := config.DecodeText(bytes.ToValidUTF8(source, []byte("?"))); err == nil && quake.Detect(text) {
		return text, nil
	}
	return "", fault
}
