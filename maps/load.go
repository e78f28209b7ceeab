package maps

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"hindsight/config"
	"hindsight/maps/internal/importer"
	"hindsight/maps/internal/importer/quake"
	"hindsight/maps/internal/level"
	"hindsight/maps/internal/tomlmap"
)

// The largest files, in bytes.
const (
	maxFileSize   = 4 << 20  // a TOML map
	maxImportSize = 32 << 20 // a .map file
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

// Load compiles the built-in map of that name, or else the file at that path.
// A .map file gets its pictures from the "textures" folder beside it.
func Load(nameOrPath string) (*Map, error) {
	name := strings.ToLower(nameOrPath)
	if source, err := builtin.ReadFile("builtin/" + name + ".toml"); err == nil {
		return Parse(name, source)
	}
	source, err := readFile(nameOrPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("no map or file %q; the built-in maps are: %s", nameOrPath, strings.Join(Builtin(), ", "))
	} else if err != nil {
		return nil, fmt.Errorf("cannot read the map: %w", err)
	}
	m, err := parse(nameOrPath, source, func() importer.PictureFolder { return importer.PicturesBeside(nameOrPath) })
	if err == nil {
		m.Path = nameOrPath
	}
	return m, err
}

// readFile stops just past the size limit, which Parse then reports.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxImportSize+1))
}

// Parse compiles a TOML map or a .map file, which it tells apart by content. It
// reads no file. Errors start with the name, which may be a path; the map's Name
// is that without folder, ".toml" or ".map".
func Parse(name string, source []byte) (*Map, error) {
	return parse(name, source, func() importer.PictureFolder { return nil })
}

func parse(name string, source []byte, pictures func() importer.PictureFolder) (*Map, error) {
	if len(source) > maxImportSize {
		return nil, fmt.Errorf("%s: a .map file may be at most %d MiB, and a TOML map %d MiB", name, maxImportSize>>20, maxFileSize>>20)
	}
	text, err := config.DecodeText(source)
	if err != nil {
		text, err = oldMapText(source, err)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	l, err := readLevel(name, text, len(source), pictures)
	if err != nil {
		return nil, err
	}
	m := fromLevel(l)
	m.Name, m.Source, m.Hash = filepath.Base(name), bytes.Clone(source), sha256.Sum256(source)
	if ext := filepath.Ext(m.Name); strings.EqualFold(ext, ".toml") || strings.EqualFold(ext, ".map") {
		m.Name = strings.TrimSuffix(m.Name, ext)
	}
	m.Title = cmp.Or(l.Title, m.Name)
	return m, nil
}

// readLevel reads the text of a file in either format. Size is the file's, in bytes.
func readLevel(name, text string, size int, pictures func() importer.PictureFolder) (l *level.Level, err error) {
	if quake.Detect(text) {
		l, err = importer.Import(name, text, pictures())
		if err != nil {
			return nil, fmt.Errorf("%s:%w", name, err)
		}
		return l, nil
	}
	if size > maxFileSize {
		err = fmt.Errorf("%s: a map may be at most %d MiB", name, maxFileSize>>20)
	} else {
		l, err = tomlmap.Read(name, text, tomlmap.Vocabulary{Items: ModelNames()[:ItemKinds], Models: ModelNames()})
	}
	if err != nil && strings.EqualFold(filepath.Ext(name), ".map") {
		err = fmt.Errorf("%s:1: a .map file must start with '{', after any comments", name)
	}
	return l, err
}

// oldMapText reads a .map file in an encoding older than UTF-8. Its invalid bytes, in comments and messages, become question
// marks. For any other file it returns the given error.
func oldMapText(source []byte, fault error) (string, error) {
	if text, err := config.DecodeText(bytes.ToValidUTF8(source, []byte("?"))); err == nil && quake.Detect(text) {
		return text, nil
	}
	return "", fault
}
