// Package pak finds a game's files in its folders and .pk3 archives.
//
// Everything is listed first, and then found by name in any letter case.
// So a name from a map or an archive is only ever a key, never a path.
package pak

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hindsight/maps/internal/parallel"
)

// MaxFile is the largest file that is read, in bytes.
const MaxFile = 64 << 20

// maxListed is how many files of a folder or an archive are looked at.
const maxListed = 1 << 16

// Files is the files of several folders and archives. What is added later outweighs what was there. The zero value is empty.
type Files struct {
	byName map[string]File
	open   []io.Closer
	// Skipped says why a folder's archive could not be added.
	Skipped []error
}

// File is one of Files.
type File struct {
	Name    string // as Key spells it
	Origin  string // the path of the file itself, or of its archive
	Comment string // that its archive has for it
	Rank    int    // how many archives had been added by then
	open    func() (io.ReadCloser, error)
}

// Key spells a name as Files knows it.
func Key(name string) string {
	return strings.TrimLeft(strings.ToLower(strings.ReplaceAll(name, `\`, "/")), "/")
}

// OnDisk returns the file at a path.
func OnDisk(name, path string) File {
	return File{Name: Key(name), Origin: path, open: func() (io.ReadCloser, error) {
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			return nil, errors.New("it is not a plain file")
		}
		return os.Open(path)
	}}
}

// InMemory returns a file with that content.
func InMemory(name string, content []byte) File {
	return File{Name: Key(name), Origin: name, open: func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }}
}

// Read returns the file's content.
func (f File) Read() ([]byte, error) {
	r, err := f.open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	data, err := io.ReadAll(io.LimitReader(&paced{Reader: r}, MaxFile+1))
	if len(data) > MaxFile {
		return nil, fmt.Errorf("it is larger than %d MiB", MaxFile>>20)
	}
	return data, err
}

// paced reads a little at a time, so that a browser draws while a large file is unpacked.
type paced struct {
	io.Reader
	parallel.Breather
}

func (p *paced) Read(into []byte) (int, error) {
	p.Breathe()
	return p.Reader.Read(into)
}

// Add puts in one file.
func (f *Files) Add(file File) {
	if f.byName == nil {
		f.byName = map[string]File{}
	}
	file.Rank = len(f.open)
	f.byName[file.Name] = file
}

// AddFolder adds a folder's archives in order of name, and then its loose files.
// Of its subfolders it takes those that a game has, so that a folder of downloads is not searched through.
func (f *Files) AddFolder(dir string) error {
	entries, err := os.ReadDir(dir)
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(Key(a.Name()), Key(b.Name())) })
	for _, entry := range entries {
		switch name, path := Key(entry.Name()), filepath.Join(dir, entry.Name()); {
		case name == "baseq3" || name == "baseoa": // the game's own folder was named
			if info, err := os.Lstat(path); err == nil && info.IsDir() {
				_ = f.AddFolder(path) // what cannot be read has no files
			}
		case filepath.Ext(name) == ".pk3":
			if err := f.AddArchive(path); err != nil {
				f.Skipped = append(f.Skipped, err)
			}
		}
	}
	for _, entry := range entries {
		switch name, path := Key(entry.Name()), filepath.Join(dir, entry.Name()); name {
		case "maps", "scripts", "textures", "env", "models", "gfx", "sprites", "levelshots", "wads":
			f.addTree(name, path)
		default:
			f.Add(OnDisk(name, path))
		}
	}
	return err
}

func (f *Files) addTree(prefix, root string) {
	seen := 0
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error { // what cannot be read has no files
		if seen++; seen > maxListed {
			return fs.SkipAll
		}
		if err == nil && !entry.IsDir() {
			f.Add(OnDisk(prefix+"/"+name, filepath.Join(root, name)))
		}
		return nil
	})
}

// Find returns the file of that name.
func (f *Files) Find(name string) (File, bool) {
	file, ok := f.byName[Key(name)]
	return file, ok
}

// All returns the files whose names start and end so, in order of name.
func (f *Files) All(prefix, suffix string) []File {
	all := slices.DeleteFunc(slices.Collect(maps.Values(f.byName)), func(file File) bool {
		return !strings.HasPrefix(file.Name, prefix) || !strings.HasSuffix(file.Name, suffix)
	})
	slices.SortFunc(all, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	return all
}

// Close ends the reading of archives.
func (f *Files) Close() {
	for _, file := range f.open {
		_ = file.Close() // it was only read
	}
}
