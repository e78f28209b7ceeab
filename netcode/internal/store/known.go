package store

import (
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hindsight/config"
	"hindsight/netcode/internal/address"
	"hindsight/netcode/internal/transport"
)

// KnownServers is the file of the keys that were first seen at each address.
type KnownServers struct{ dir Dir }

// KnownServers returns the folder's list of known servers.
func (d Dir) KnownServers() KnownServers { return KnownServers{dir: d} }

type knownRecord struct {
	Servers []knownServer `toml:"server"`
}

type knownServer struct {
	Address *string `toml:"address"` // empty for ":27970" in the first release's files
	Key     string  `toml:"key"`
}

// maxKnown is how many servers' keys are kept. The oldest are dropped first.
const maxKnown = 1000

func (k KnownServers) path() string { return k.dir.file("known_servers.toml") }

// Keys returns the keys on record for a canonical address. Any fault in the file
// is an error, since the line that cannot be read may be this server's.
func (k KnownServers) Keys(server string) ([]transport.PublicKey, error) {
	if k.dir == "" {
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
		at, key, err := s.parse()
		if err != nil {
			return nil, fmt.Errorf("%s: [[server]] number %d: %w", k.path(), i+1, err)
		}
		if at == server {
			keys = append(keys, key)
		}
	}
	return keys, nil
}

func (s knownServer) parse() (server string, key transport.PublicKey, err error) {
	if s.Address == nil {
		return "", key, errors.New("it has no address")
	}
	server, err = address.Canonical(*s.Address)
	if err != nil {
		return "", key, err
	}
	raw, err := hex.DecodeString(strings.TrimSpace(s.Key))
	if err != nil || len(raw) != len(key) {
		return "", key, fmt.Errorf("key must be %d hexadecimal digits", 2*len(key))
	}
	return server, transport.PublicKey(raw), nil
}

// Remember records the key of a canonical address.
func (k KnownServers) Remember(server string, key transport.PublicKey) error {
	return k.update(func(r *knownRecord) {
		r.Servers = append(r.Servers[max(0, len(r.Servers)-maxKnown+1):], knownServer{Address: &server, Key: hex.EncodeToString(key[:])})
	})
}

// Forget drops the keys of a canonical address.
func (k KnownServers) Forget(server string) error {
	return k.update(func(r *knownRecord) {
		r.Servers = slices.DeleteFunc(r.Servers, func(s knownServer) bool {
			if s.Address == nil {
				return false
			}
			at, err := address.Canonical(*s.Address)
			return err == nil && at == server
		})
	})
}

func (k KnownServers) update(change func(*knownRecord)) error {
	if k.dir == "" {
		return nil
	}
	return config.UpdateRecord(k.path(), change)
}
