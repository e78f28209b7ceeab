package maps

import (
	"bytes"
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
	"hindsight/maps/internal/document"
	"hindsight/maps/internal/quake"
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
	m, err := parse(nameOrPath, source, func() pictureFolder { return picturesBeside(nameOrPath) })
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
	return parse(name, source, func() pictureFolder { return nil })
}

func parse(name string, source []byte, pictures func() pictureFolder) (*Map, error) {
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
	m := &Map{Name: filepath.Base(name), Source: bytes.Clone(source), Hash: sha256.Sum256(source), drawn: &drawing{}}
	if ext := filepath.Ext(m.Name); strings.EqualFold(ext, ".toml") || strings.EqualFold(ext, ".map") {
		m.Name = strings.TrimSuffix(m.Name, ext)
	}
	if !quake.Detect(text) {
		if m.drawn.level, err = m.readTOML(name, text); err != nil && strings.EqualFold(filepath.Ext(name), ".map") {
			err = fmt.Errorf("%s:1: a .map file must start with '{', after any comments", name)
		}
	} else if m.drawn.level, err = m.importMap(name, text, pictures()); err != nil {
		err = fmt.Errorf("%s:%w", name, err)
	}
	if err != nil {
		return nil, err
	}
	return m, nil
}

// oldMapText reads a .map file from before UTF-8. Its odd bytes, in comments and
// messages, become question marks. For any other file it returns the fault.
func oldMapText(source []byte, fault error) (string, error) {
	if text, err := config.DecodeText(bytes.ToValidUTF8(source, []byte("?"))); err == nil && quake.Detect(text) {
		return text, nil
	}
	return "", fault
}

func (m *Map) readTOML(name, text string) (*level, error) {
	if len(m.Source) > maxFileSize {
		return nil, fmt.Errorf("%s: a map may be at most %d MiB", name, maxFileSize>>20)
	}
	top, err := document.Parse(name, text)
	if err != nil {
		return nil, err
	}
	l := readLevel(top)
	m.Title = readTitle(top, m.Name)
	if top.Err() != nil {
		return nil, top.Err()
	}
	if m.Solid, err = l.collision(); err != nil {
		return nil, fmt.Errorf("%s:%w", name, err)
	}
	if m.Movers, err = l.movers(); err != nil {
		return nil, fmt.Errorf("%s:%w", name, err)
	}
	m.Bounds = l.bounds()
	if m.readEntities(top); top.Err() != nil {
		return nil, top.Err()
	}
	m.Brushes = len(l.rooms) + len(l.brushes)
	for _, machine := range l.machines {
		m.Brushes += len(machine.brushes)
	}
	return l, nil
}
