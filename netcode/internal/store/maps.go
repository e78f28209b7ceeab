package store

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// MapCache keeps fetched maps, each in a file named by its hash. That name is
// also the check on it, so a file that was cut short or altered is simply
// fetched again, and a failure to write one loses nothing.
type MapCache struct{ dir Dir }

// maxCache is the most bytes of maps that are kept. The oldest are removed first.
const maxCache = 256 << 20

// Maps returns the cache.
func (d Dir) Maps() MapCache { return MapCache{dir: d} }

func (c MapCache) path(hash [sha256.Size]byte) string {
	return filepath.Join(c.dir.file("downloads"), hex.EncodeToString(hash[:]))
}

// Load returns the map with this hash, or nil.
func (c MapCache) Load(hash [sha256.Size]byte) []byte {
	if c.dir == "" {
		return nil
	}
	source, err := os.ReadFile(c.path(hash))
	if err != nil || sha256.Sum256(source) != hash {
		return nil
	}
	return source
}

// Store keeps a map.
func (c MapCache) Store(source []byte) {
	path := c.path(sha256.Sum256(source))
	if c.dir == "" || os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, source, 0o644) != nil {
		return
	}
	entries, _ := os.ReadDir(filepath.Dir(path))
	var files []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && len(info.Name()) == 2*sha256.Size {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, info := range files {
		total += info.Size()
		if total > maxCache {
			_ = os.Remove(filepath.Join(filepath.Dir(path), info.Name()))
		}
	}
}
