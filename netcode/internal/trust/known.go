// Package trust decides which servers a client may give a password to: it
// remembers each server's key on first use, and what password was given for whom.
package trust

import (
	"encoding/hex"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/netcode/internal/transport"
)

// KnownServers is the file of the keys that were first seen at each address.
type KnownServers struct {
	// Dir is the settings folder. With none, nothing is kept.
	Dir string
	// Canonical gives all spellings of an address one form, and refuses what is no address.
	Canonical func(address string) (string, error)
}

type knownRecord struct {
	Servers []knownServer `toml:"server"`
}

type knownServer struct {
	Address *string `toml:"address"` // empty for ":27970" in the first release's files
	Key     string  `toml:"key"`
}

// maxKnown is how many servers' keys are kept. The oldest make way.
const maxKnown = 1000

func (k KnownServers) path() string { return filepath.Join(k.Dir, "known_servers.toml") }

// Keys returns the keys on record for a canonical address. Any fault in the file
// is an error, since the line that cannot be read may be this server's.
func (k KnownServers) Keys(address string) ([]transport.PublicKey, error) {
	if k.Dir == "" {
		return nil, nil
	}
	var record knownRecord
	warnings, err := config.ReadRecord(k.path(), &record)
	if err != nil {
		return nil, err
	}
	if len(warnings) > 0 {
		return nil, errors.New(warnings[0])
	}
	var keys []transport.PublicKey
	for i, s := range record.Servers {
		at, key, err := k.parse(s)
		if err != nil {
			return nil, fmt.Errorf("%s: [[server]] number %d: %w", k.path(), i+1, err)
		}
		if at == address {
			keys = append(keys, key)
		}
	}
	return keys, nil
}

func (k KnownServers) parse(s knownServer) (address string, key transport.PublicKey, err error) {
	if s.Address == nil {
		return "", key, errors.New("it has no address")
	}
	if address, err = k.Canonical(*s.Address); err != nil {
		return "", key, err
	}
	raw, err := hex.DecodeString(strings.TrimSpace(s.Key))
	if err != nil || len(raw) != len(key) {
		return "", key, fmt.Errorf("key must be %d hexadecimal digits", 2*len(key))
	}
	return address, transport.PublicKey(raw), nil
}

// Remember records the key of a canonical address.
func (k KnownServers) Remember(address string, key transport.PublicKey) error {
	return k.update(func(r *knownRecord) {
		r.Servers = append(r.Servers[max(0, len(r.Servers)-maxKnown+1):], knownServer{Address: &address, Key: hex.EncodeToString(key[:])})
	})
}

// Forget drops the keys of a canonical address.
func (k KnownServers) Forget(address string) error {
	return k.update(func(r *knownRecord) {
		r.Servers = slices.DeleteFunc(r.Servers, func(s knownServer) bool {
			if s.Address == nil {
				return false
			}
			at, err := k.Canonical(*s.Address)
			return err == nil && at == address
		})
	})
}

func (k KnownServers) update(change func(*knownRecord)) error {
	if k.Dir == "" {
		return nil
	}
	return config.UpdateRecord(k.path(), change)
}
