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
	cacheFiles  = 64 // the most that are kept
)

// cacheFile is the path of a stored scenery, or empty for none. It holds the
// header, a storedScenery as a gob, and the SHA-256 of those.
type cacheFile string

type storedScenery struct {
	Scenery Scenery // without Materials
	Sources []int
	Probes  lighting.Grid
}

// cacheFileOf names the file after all that a scenery depends on: the source, and how large its textures are.
func cacheFileOf(dir string, source [sha256.Size]byte, l *level.Level) cacheFile {
	if dir == "" {
		return ""
	}
	key := sha256.New()
	fmt.Fprintln(key, cacheHeader, source)
	for _, m := range l.Materials {
		fmt.Fprintln(key, m.Name, m.Span, m.Sky, m.Pixels)
	}
	return cacheFile(filepath.Join(dir, fmt.Sprintf("%x%s", key.Sum(nil)[:16], cacheSuffix)))
}

// decodeScenery reads what encodeScenery wrote for a level. It returns nil if that is damaged or of another version.
func decodeScenery(data []byte, l *level.Level) *Scenery {
	end := len(data) - sha256.Size
	if end < 0 || sha256.Sum256(data[:end]) != [sha256.Size]byte(data[end:]) {
		return nil
	}
	var stored storedScenery
	body, ok := bytes.CutPrefix(data[:end], []byte(cacheHeader))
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
	stored, data := storedScenery{*s, s.sources, s.probes}, bytes.NewBufferString(cacheHeader)
	stored.Scenery.Materials = nil
	err := gob.NewEncoder(data).Encode(&stored)
	sum := sha256.Sum256(data.Bytes())
	return append(data.Bytes(), sum[:]...), err
}

// load returns nil if the file is missing, damaged or of another version.
func (f cacheFile) load(l *level.Level) *Scenery {
	if f == "" {
		return nil
	}
	data, err := os.ReadFile(string(f))
	if err != nil {
		return nil
	}
	_ = os.Chtimes(string(f), time.Time{}, time.Now()) // only the order of pruning depends on it
	return decodeScenery(data, l)
}

// save renames a whole file into place, so that two games may share a folder.
func (f cacheFile) save(s *Scenery) error {
	if f == "" {
		return nil
	}
	data, err := encodeScenery(s)
	dir := filepath.Dir(string(f))
	if err := errors.Join(err, os.MkdirAll(dir, 0o755)); err != nil {
		return err
	}
	temp, err := os.CreateTemp(dir, "*"+cacheSuffix)
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Close()); err != nil {
		return err
	}
	return errors.Join(os.Rename(temp.Name(), string(f)), prune(dir))
}

// prune removes the sceneries that were used longest ago.
func prune(dir string) error {
	entries, err := os.ReadDir(dir)
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == cacheSuffix {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, old := range files[min(len(files), cacheFiles):] {
		err = errors.Join(err, os.Remove(filepath.Join(dir, old.Name())))
	}
	return err
}
