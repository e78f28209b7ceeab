package host

import (
	"errors"
	"net/netip"
	"slices"
	"sync"

	"hindsight/netcode/internal/server/lobby"
)

// BanStore keeps the bans between runs.
type BanStore interface {
	// Bans returns the bans, and any warnings for the admin.
	Bans() (bans []lobby.Ban, warnings []string, err error)
	// ChangeBans alters the stored bans, whole or not at all, and returns them.
	ChangeBans(change func([]lobby.Ban) []lobby.Ban) ([]lobby.Ban, error)
}

// BanList keeps the bans that are in force, and saves them. It has a lock of
// its own, so that a slow disk delays the admin and never the server's frame.
type BanList struct {
	store   BanStore // nil if there is none
	enforce func([]lobby.Ban) (kicked []string)

	mutex   sync.Mutex // guards the rest
	bans    []lobby.Ban
	unsaved []BanChange // each save tries these again
}

// BanChange adds a ban, or lifts it.
type BanChange struct {
	lobby.Ban
	Lift bool
}

func (c BanChange) apply(bans []lobby.Ban) []lobby.Ban {
	bans = slices.DeleteFunc(slices.Clone(bans), func(b lobby.Ban) bool { return b.Address == c.Address })
	if c.Lift {
		return bans
	}
	return append(bans, c.Ban)
}

func (l *BanList) load() (warnings []string, err error) {
	if l.store != nil {
		l.bans, warnings, err = l.store.Bans()
	}
	return warnings, err
}

// List returns the bans in force. The caller must not change them.
func (l *BanList) List() []lobby.Ban {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.bans
}

// Find returns the ban of exactly this range.
func (l *BanList) Find(address netip.Prefix) (lobby.Ban, bool) {
	for _, b := range l.List() {
		if b.Address == address {
			return b, true
		}
	}
	return lobby.Ban{}, false
}

// Change puts c in force at once, and then saves it. An error says why it was not saved; c holds anyway.
func (l *BanList) Change(c BanChange) (kicked []string, err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.bans = c.apply(l.bans)
	kicked = l.enforce(l.bans)
	if l.store == nil {
		return kicked, ErrNoStore
	}
	l.unsaved = append(l.unsaved, c)
	// The changes go into the stored list as it is now, which an editor or another server may have added to.
	stored, err := l.store.ChangeBans(func(bans []lobby.Ban) []lobby.Ban {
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

// ErrNoStore means that the server was given nowhere to keep its bans.
var ErrNoStore = errors.New("the server has no settings folder")
