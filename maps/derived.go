package maps

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"
)

// derivedKept is how many results of Derived a map holds in memory.
const derivedKept = 4

// derivations are the latest results of Derived, the newest last.
type derivations struct {
	mu      sync.Mutex
	results []derivation
}

type derivation struct {
	key  string
	data []byte
}

// Derived returns data that is slow to work out, and depends only on the map and a key. It comes from memory, from
// cacheDir if that is set, or else from derive, which may give up by returning nil. The caller must not change it.
// Calls for one map take turns, so that no work is done twice.
func (m *Map) Derived(cacheDir, key string, derive func() []byte) []byte {
	d := m.derived
	if d == nil { // a map that was not loaded has no Hash to go by
		return derive()
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if i := slices.IndexFunc(d.results, func(r derivation) bool { return r.key == key }); i >= 0 {
		return d.results[i].data
	}
	file := cacheFileIn(cacheDir, sha256.Sum256(fmt.Append(nil, cacheHeader, m.Hash, key)), ".derived")
	data, ok := unseal(file.read())
	if !ok {
		if data = derive(); data == nil {
			return nil
		}
		_ = file.write(seal(data)) // the next run is only slower
	}
	d.results = append(d.results, derivation{key, data})
	d.results = slices.Delete(d.results, 0, max(0, len(d.results)-derivedKept))
	return data
}
