// Package store implements the drivers' storage with files: the server's key, its bans, known servers and
// downloaded maps in the settings folder, and demos wherever their paths lead.
package store

import (
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hindsight/config"
	"hindsight/netcode/internal/transport"
)

// Dir is the settings folder. With the empty Dir nothing is kept.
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
			if r.Secret == "" { // otherwise another server has just made the key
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
