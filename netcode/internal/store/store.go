// Package store keeps what the netcode remembers between runs, in the settings folder.
package store

import (
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/netcode/internal/transport"
)

// Dir is the folder. With the empty Dir nothing is kept.
type Dir string

func (d Dir) file(name string) string { return filepath.Join(string(d), name) }

type keyRecord struct {
	Secret string `toml:"secret"`
}

// ServerKey returns the server's key, making and saving one the first time, and any warnings about its file.
func (d Dir) ServerKey() (key transport.Key, warnings []string, err error) {
	key, path := transport.NewKey(), d.file("server_key.toml")
	if d == "" {
		return key, nil, nil
	}
	var record keyRecord
	warnings, err = config.ReadRecord(path, &record)
	if _, missing := os.Stat(path); missing != nil {
		err = config.UpdateRecord(path, func(r *keyRecord) {
			if r.Secret == "" { // or another server was quicker
				r.Secret = hex.EncodeToString(key[:])
			}
			record = *r
		})
	}
	if err != nil {
		return key, nil, fmt.Errorf("cannot keep the server's key: %w", err)
	}
	secret, err := hex.DecodeString(strings.TrimSpace(record.Secret))
	if err != nil || len(secret) != len(key) {
		return key, nil, fmt.Errorf("%s: secret must be %d hexadecimal digits; remove the file to get a new key", path, 2*len(key))
	}
	return transport.Key(secret), warnings, nil
}

type knownRecord struct {
	Servers []knownServer `toml:"server"`
}

type knownServer struct {
	Address string `toml:"address"`
	Key     string `toml:"key"`
}

// maxKnown is how many servers' keys are kept. The oldest make way.
const maxKnown = 1000

// Recognise tells whether a server's key differs from the one first seen at its address, which it remembers.
func (d Dir) Recognise(address string, key transport.PublicKey) (changed bool, err error) {
	if d == "" {
		return false, nil
	}
	var record knownRecord
	path, shown := d.file("known_servers.toml"), hex.EncodeToString(key[:])
	if _, err := config.ReadRecord(path, &record); err != nil {
		return false, err
	}
	if i := slices.IndexFunc(record.Servers, func(s knownServer) bool { return s.Address == address }); i >= 0 {
		return record.Servers[i].Key != shown, nil
	}
	return false, config.UpdateRecord(path, func(r *knownRecord) {
		r.Servers = append(r.Servers[max(0, len(r.Servers)-maxKnown+1):], knownServer{Address: address, Key: shown})
	})
}

// Forget drops a server's remembered key.
func (d Dir) Forget(address string) error {
	if d == "" {
		return nil
	}
	return config.UpdateRecord(d.file("known_servers.toml"), func(r *knownRecord) {
		r.Servers = slices.DeleteFunc(r.Servers, func(s knownServer) bool { return s.Address == address })
	})
}
