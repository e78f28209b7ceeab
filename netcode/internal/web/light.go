package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"sync"
	"time"

	"hindsight/maps"
	"hindsight/netcode/internal/host"
)

// light bakes the present map for browsers, in which that would freeze the page for seconds.
type light struct {
	cacheDir string
	stop     context.CancelFunc

	mutex  sync.Mutex // guards the rest, and lets one map be baked at a time
	hash   [sha256.Size]byte
	packed []byte
	err    error
}

// startLight bakes each map as it starts, so that no browser waits for long.
func startLight(d *host.Driver, cacheDir string) *light {
	ctx, stop := context.WithCancel(context.Background())
	l := &light{cacheDir: cacheDir, stop: stop}
	go func() {
		for ctx.Err() == nil {
			_, _ = l.of(d.Map()) // a browser that asks is told of a failure
			select {
			case <-ctx.Done():
			case <-time.After(time.Second):
			}
		}
	}()
	return l
}

// of returns a map's scenery, compressed with gzip.
func (l *light) of(m *maps.Map) ([]byte, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.hash != m.Hash {
		l.hash = m.Hash
		l.packed, l.err = bake(m, l.cacheDir)
	}
	return l.packed, l.err
}

// bake works on a copy of the map, so that a dedicated server does not keep the scenery in memory.
func bake(m *maps.Map, cacheDir string) ([]byte, error) {
	fetched, err := maps.Received(m.Name, m.Source)
	if err != nil {
		return nil, err
	}
	fetched.Prepare(cacheDir, nil)
	baked, err := fetched.Baked()
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(baked)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}
