package maps

import (
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/maps/internal/art"
	"hindsight/maps/internal/pak"
)

// Assets is the folders and .pk3 archives in which maps, pictures and scripts are looked for. A later one outweighs an earlier.
// Each method reads their lists afresh, so it takes some milliseconds.
type Assets []string

// open returns what it could read, even with an error.
func (a Assets) open() (*pak.Files, error) {
	var files pak.Files
	var errs []error
	for _, place := range a {
		info, err := os.Stat(place)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			err = fmt.Errorf("there is no folder or archive %q", place)
		case err != nil:
		case info.IsDir():
			err = files.AddFolder(place)
		default:
			err = files.AddArchive(place)
		}
		errs = append(errs, err)
	}
	return &files, errors.Join(errs...)
}

// Maps returns the names of the maps in them, sorted.
// The error tells of a place or an archive that could not be read; the others still count.
func (a Assets) Maps() ([]string, error) {
	files, err := a.open()
	files.Close() // its list is enough
	return mapsIn(files), errors.Join(append(files.Skipped, err)...)
}

// mapsIn lists TOML files only under "maps", since most others are no maps.
func mapsIn(files *pak.Files) (names []string) {
	for _, file := range files.All("", "") {
		dir, ext := path.Dir(file.Name), path.Ext(file.Name)
		if (dir == "maps" || dir == ".") && (ext == ".bsp" || ext == ".map") || dir == "maps" && ext == ".toml" {
			names = append(names, nameOf(file.Name))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// mapIn prefers a compiled map to its source.
func mapIn(files *pak.Files, name string) (pak.File, bool) {
	for _, ext := range []string{"", ".bsp", ".map", ".toml"} {
		for _, dir := range []string{"maps/", ""} {
			if file, ok := files.Find(dir + name + ext); ok && nameOf(file.Name) != path.Base(file.Name) && path.Ext(file.Name) != ".pk3" {
				return file, true
			}
		}
	}
	return pak.File{}, false
}

// Picture returns the picture that a map's maker gave it, or nil.
func (a Assets) Picture(name string) image.Image {
	files, _ := a.open() // Maps tells of that
	defer files.Close()
	return art.Picture(files, "levelshots/"+name)
}

// Load compiles the built-in map of that name, or else the file at that path, or else the map of that name among the assets.
// A file's pictures come from the assets too, but first from its own folder, or the one above if that is called "maps".
func (a Assets) Load(nameOrPath string) (*Map, error) {
	name := strings.ToLower(nameOrPath)
	if source, err := builtin.ReadFile("builtin/" + name + ".toml"); err == nil {
		return Parse(name, source)
	}
	files, _ := a.open() // a place that is gone must not stop a map that needs nothing of it
	defer files.Close()
	var m *Map
	info, err := os.Stat(nameOrPath)
	if file, found := mapIn(files, nameOrPath); found && (err != nil || info.IsDir()) {
		m, err = loadFile(file, surroundings{files: files})
	} else if errors.Is(err, fs.ErrNotExist) {
		return nil, noSuchMap(nameOrPath, files)
	} else if err == nil && info.IsDir() {
		return nil, fmt.Errorf("cannot read the map: %s is a directory; give it to --assets, and a map's name to --map", nameOrPath)
	} else {
		m, err = loadPath(nameOrPath, files)
	}
	if err != nil {
		return nil, err
	}
	m.Path = nameOrPath
	return m, nil
}

func noSuchMap(name string, files *pak.Files) error {
	if near := config.Suggest(name, mapsIn(files)); near != "" {
		return fmt.Errorf("no map or file %q; did you mean %s?", name, near)
	}
	missing := fmt.Errorf("no map or file %q; the built-in maps are: %s", name, strings.Join(Builtin(), ", "))
	return errors.Join(append([]error{missing}, files.Skipped...)...)
}

func loadFile(file pak.File, around surroundings) (*Map, error) {
	source, err := file.Read()
	if err != nil {
		return nil, fmt.Errorf("%s: cannot read %.80q: %w", file.Origin, file.Name, err)
	}
	return parseWith(config.CleanText(path.Base(file.Name), maxFileName), source, around)
}

const maxFileName = 80 // characters that are kept of a name from an archive

// loadPath reads a pipe too, and so reads only once.
func loadPath(path string, files *pak.Files) (*Map, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the map: %w", err)
	}
	defer file.Close()
	source, err := io.ReadAll(io.LimitReader(file, pak.MaxFile+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read the map: %w", err)
	}
	dir, _ := filepath.Abs(filepath.Dir(path))
	if !strings.EqualFold(filepath.Ext(path), ".toml") {
		if strings.EqualFold(filepath.Base(dir), "maps") {
			_ = files.AddFolder(filepath.Dir(dir)) // what cannot be read has no pictures
		}
		_ = files.AddFolder(dir)
	}
	if pak.IsArchive(source) && !isBundle(source) {
		var own pak.Files
		defer own.Close()
		if err := own.AddArchive(path); err != nil {
			return nil, err
		}
		for _, file := range own.All("", "") {
			files.Add(file)
		}
		return loadFromArchive(path, &own, files)
	} else if len(source) > pak.MaxFile {
		return nil, fmt.Errorf("%s: a compiled map may be at most %d MiB, a .map file %d MiB, and a TOML map %d MiB",
			path, pak.MaxFile>>20, maxImportSize>>20, maxFileSize>>20)
	}
	return parseWith(path, source, surroundings{files: files, dir: dir})
}

// loadFromArchive plays the map that has the archive's name, or else its first.
func loadFromArchive(name string, own, all *pak.Files) (*Map, error) {
	names := mapsIn(own)
	if inner := own.All("", ".pk3"); len(names) == 0 && len(inner) > 0 {
		return nil, fmt.Errorf("%s: the archive holds another, %.80q; unpack it, and name that", name, inner[0].Name)
	} else if len(names) == 0 {
		return nil, fmt.Errorf("%s: the archive holds no maps/NAME.bsp; if it has pictures for a map, give it to --assets", name)
	}
	file, ok := mapIn(own, nameOf(name))
	for i := 0; !ok && i < len(names); i++ { // a compiled one first
		file, ok = own.Find("maps/" + names[i] + ".bsp")
	}
	if !ok {
		file, ok = mapIn(own, names[0])
	}
	if !ok {
		return nil, fmt.Errorf("%s: the archive's map has no usable name", name)
	}
	m, err := loadFile(file, surroundings{files: all, archive: file.Origin})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(names) > 1 {
		m.warnFirst(name, fmt.Sprintf("the archive holds %d maps, and %s is played; for another, give --assets %s --map NAME: %.300s",
			len(names), m.Name, name, config.CleanText(strings.Join(names, ", "), 300)))
	}
	return m, nil
}
