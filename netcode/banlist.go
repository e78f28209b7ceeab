package netcode

import (
	"errors"
	"net/netip"
	"slices"
	"sync"

	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/store"
)

// banList keeps the bans that are in force, and their file. It has a lock of
// its own, so that a slow disk delays the admin and never the server's frame.
type banList struct {
	dir     store.Dir
	enforce func([]server.Ban) (kicked []string)

	mutex   sync.Mutex // guards the rest
	bans    []server.Ban
	unsaved []banChange // each save tries these again
}

// banChange adds a ban, or lifts it.
type banChange struct {
	server.Ban
	lift bool
}

func (c banChange) apply(bans []server.Ban) []server.Ban {
	bans = slices.DeleteFunc(slices.Clone(bans), func(b server.Ban) bool { return b.Address == c.Address })
	if c.lift {
		return bans
	}
	return append(bans, c.Ban)
}

// list returns the bans in force. The caller must not change them.
func (l *banList) list() []server.Ban {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.bans
}

func (l *banList) find(address netip.Prefix) (server.Ban, bool) {
	for _, b := range l.list() {
		if b.Address == address {
			return b, true
		}
	}
	return server.Ban{}, false
}

// change puts c in force at once, and then saves it. An error says why it was not saved; c holds anyway.
func (l *banList) change(c banChange) (kicked []string, err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.bans = c.apply(l.bans)
	kicked = l.enforce(l.bans)
	if l.dir == "" {
		return kicked, errNoFolder
	}
	l.unsaved = append(l.unsaved, c)
	// The changes go into the file as it is now, which an editor or another server may have added to.
	stored, err := l.dir.ChangeBans(func(bans []server.Ban) []server.Ban {
		for _, c := range l.unsaved {
			bans = c.apply(bans)
		}
		return bans
	})
	if err != nil {
		return kicked, err
	}
	l.bans, l.unsaved = stored, nil
	return append(kicked, l.enforce(stored)...), nil
}

var errNoFolder = errors.New("the server has no settings folder")
