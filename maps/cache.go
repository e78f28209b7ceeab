package maps

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"hindsight/maps/internal/level"
	"hindsight/maps/internal/lighting"
)

const (
	// cacheHeader starts a file of the cache. Raise the number whenever the same map would compile differently.
	cacheHeader = "hindsight scenery 7\n"
	cacheSuffix = ".scenery"
	cacheFiles  = 64 // the most of each kind that are kept
)

// cacheFile is the path of a file of the cache, or empty for none. It holds what seal returns.
type cacheFile string

func cacheFileIn(dir string, key [sha256.Size]byte, suffix string) cacheFile {
	if dir == "" {
		return ""
	}
	return cacheFile(filepath.Join(dir, fmt.Sprintf("%x%s", key[:16], suffix)))
}

// seal returns the header, a body, and the SHA-256 of those.
func seal(body []byte) []byte {
	data := append(append(make([]byte, 0, len(cacheHeader)+len(body)+sha256.Size), cacheHeader...), body...)
	sum := sha256.Sum256(data)
	return append(data, sum[:]...)
}

// unseal returns the body, unless the data is damaged or of another version.
func unseal(data []byte) (body []byte, ok bool) {
	end := len(data) - sha256.Size
	if end < 0 || sha256.Sum256(data[:end]) != [sha256.Size]byte(data[end:]) {
		return nil, false
	}
	return bytes.CutPrefix(data[:end], []byte(cacheHeader))
}

type storedScenery struct {
	Scenery Scenery // without Materials
	Sources []int
	Probes  lighting.Grid
}

// cacheFileOf names the file after all that a scenery depends on: the source, and how large its textures are.
func cacheFileOf(dir string, source [sha256.Size]byte, l *level.Level) cacheFile {
	key := sha256.New()
	fmt.Fprintln(key, cacheHeader, source)
	for _, m := range l.Materials {
		fmt.Fprintln(key, m.Name, m.Span, m.Sky, m.Pixels)
	}
	return cacheFileIn(dir, [sha256.Size]byte(key.Sum(nil)), cacheSuffix)
}

// decodeScenery reads what encodeScenery wrote for a level. It returns nil if that is damaged or of another version.
func decodeScenery(data []byte, l *level.Level) *Scenery {
	var stored storedScenery
	body, ok := unseal(data)
	if !ok || gob.NewDecoder(bytes.NewReader(body)).Decode(&stored) != nil {
		return nil
	}
	s := &stored.Scenery
	s.sources, s.probes = stored.Sources, stored.Probes
	for _, i := range s.sources {
		if i < 0 || i >= len(l.Materials) {
			return nil
		}
		s.Materials = append(s.Materials, l.Materials[i].Material)
	}
	return s
}

func encodeScenery(s *Scenery) ([]byte, error) {
	stored, body := storedScenery{*s, s.sources, s.probes}, new(bytes.Buffer)
	stored.Scenery.Materials = nil
	err := gob.NewEncoder(body).Encode(&stored)
	return seal(body.Bytes()), err
}

// load returns nil if the file is missing, damaged or of another version.
func (f cacheFile) load(l *level.Level) *Scenery { return decodeScenery(f.read(), l) }

func (f cacheFile) save(s *Scenery) error {
	if f == "" {
		return nil
	}
	data, err := encodeScenery(s)
	if err != nil {
		return err
	}
	return f.write(data)
}

// read returns nil if the file cannot be read.
func (f cacheFile) read() []byte {
	if f == "" {
		return nil
	}
	data, err := os.ReadFile(string(f))
	if err != nil {
		return nil
	}
	_ = os.Chtimes(string(f), time.Time{}, time.Now()) // only the order of pruning depends on it
	return data
}

// write renames a whole file into place, so that two games may share a folder.
func (f cacheFile) write(data []byte) error {
	if f == "" {
		return nil
	}
	dir, suffix := filepath.Dir(string(f)), filepath.Ext(string(f))
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(dir, "*"+suffix)
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Close()); err != nil {
		return err
	}
	return errors.Join(os.Rename(temp.Name(), string(f)), prune(dir, suffix))
}

// prune removes the files of one kind that were used longest ago.
func prune(dir, suffix string) error {
	entries, err := os.ReadDir(dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == suffix {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range files[min(len(files), cacheFiles):] {
		err = errors.Join(err, os.Remove(filepath.Join(dir, old.Name())))
	}
	return err
}
