package lobby

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"maps"
	"net/netip"

	"hindsight/netcode/internal/limits"
)

var (
	errNeedsPassword = errors.New("the server needs a password")
	errWrongPassword = errors.New("wrong password")
	errGuessing      = errors.New("too many wrong passwords; wait a minute")
)

// passwords checks the server's and the admin's password, and limits how fast an address can guess.
type passwords struct {
	env     *env
	guesses map[netip.Prefix]limits.Bucket
}

func newPasswords(e *env) *passwords {
	return &passwords{env: e, guesses: map[netip.Prefix]limits.Bucket{}}
}

// check compares a guess with a password, unless its address has guessed wrong too often.
func (p *passwords) check(from netip.AddrPort, guess, password string) error {
	if guess == "" {
		return errNeedsPassword
	}
	now, owner := p.env.Clock.Now, limits.Owner(from.Addr())
	tries, watched := p.guesses[owner]
	if !watched && len(p.guesses) >= limits.WatchedAddresses {
		maps.DeleteFunc(p.guesses, func(_ netip.Prefix, b limits.Bucket) bool { return b.Full(now) })
	}
	if watched && !tries.Has(now) || !watched && len(p.guesses) >= limits.WatchedAddresses {
		return errGuessing
	}
	a, b := sha256.Sum256([]byte(guess)), sha256.Sum256([]byte(password))
	if subtle.ConstantTimeCompare(a[:], b[:]) == 1 {
		return nil
	}
	if !watched || tries.Full(now) {
		tries = limits.SharedGuesses(p.env.Vars.MaxPerAddress).Bucket()
		p.guesses[owner] = tries
	}
	tries.Take(now)
	p.env.Log.Warn("wrong password", "address", from)
	p.env.Warn("a wrong password came from " + plain(from.Addr()).String())
	return errWrongPassword
}
