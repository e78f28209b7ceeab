// Package trust decides which servers a client may give a password to.
//
// Like SSH, it trusts a server's key on first use, and warns if the key later changes. A password belongs
// to the one server that it was typed for, and is not sent even there while that server's key is in doubt.
package trust

import (
	"errors"
	"fmt"
	"slices"

	"hindsight/config"
	"hindsight/netcode/internal/transport"
)

// KeyStore remembers the key that was first seen at each server's address. All spellings of an address arrive as one.
type KeyStore interface {
	// Keys returns the keys on record. After an error the server gets no password.
	Keys(server string) ([]transport.PublicKey, error)
	Remember(server string, key transport.PublicKey) error
	Forget(server string) error
}

// Server is a server that the client is joining.
type Server struct {
	// Address is as the player typed it, and Canonical is address.Canonical of that.
	Address, Canonical string
	// OwnFingerprint and OwnPassword are set for the player's own server, whose key needs no KeyStore.
	OwnFingerprint, OwnPassword string
}

// Guard holds a player's passwords, and checks the key of the server that is being joined.
type Guard struct {
	vars        *config.Client // as the player sets them
	console     *config.Console
	join, admin passwords
	current     keyCheck
}

// keyCheck is what one connection has found out about its server's key.
type keyCheck struct {
	Server
	known    KeyStore
	password string              // that this connection joins with
	key      transport.PublicKey // zero until the server shows it
	// doubt is why someone else may be answering in the server's place. Such a server gets no password.
	doubt error
	// adminQueued is set once an admin command, which carries its password, is waiting to be sent.
	adminQueued bool
	// earlyAdminPassword was typed before the server had answered, so it may be meant for another.
	earlyAdminPassword string
}

// NewGuard returns a Guard that takes passwords from vars, and prints its warnings on the console.
func NewGuard(vars *config.Client, console *config.Console) *Guard {
	return &Guard{vars: vars, console: console, join: passwords{}, admin: passwords{}}
}

// AssignPasswords moves the passwords in the cvars to the server that is about to be joined.
func (g *Guard) AssignPasswords(s Server) {
	g.join.take(&g.vars.Password, s.Canonical)
	g.admin.take(&g.vars.AdminPassword, s.Canonical)
}

// Begin starts the check of a new connection.
func (g *Guard) Begin(s Server, known KeyStore) {
	g.current = keyCheck{Server: s, known: known, password: g.join[s.Canonical]}
	if s.OwnFingerprint != "" {
		g.current.password = s.OwnPassword
	}
}

// Vars returns a copy of the cvars for the connection, with no passwords but its own server's.
// Staying is false once the connection has ended, or the player has begun to join another server.
func (g *Guard) Vars(staying bool) config.Client {
	c, typed := &g.current, &g.vars.AdminPassword
	if answered := c.key != (transport.PublicKey{}); !answered || !staying {
		c.earlyAdminPassword = *typed
	} else if *typed != c.earlyAdminPassword {
		c.earlyAdminPassword = ""
		g.admin.take(typed, c.Canonical)
	}
	vars := *g.vars
	vars.Password, vars.AdminPassword = c.password, g.admin[c.Canonical]
	return vars
}

// AllowAdmin says why an admin command may not be sent to the present server. If it may, Vars has its password.
func (g *Guard) AllowAdmin() error {
	c := &g.current
	if c.doubt != nil {
		return fmt.Errorf("your admin password was not sent to the server, since %w", c.doubt)
	}
	g.admin.take(&g.vars.AdminPassword, c.Canonical)
	if g.admin[c.Canonical] == "" {
		return errors.New("this server needs a password for that: set admin_password, which is kept for one server only")
	}
	c.adminQueued = true
	return nil
}

// CheckKey prints the fingerprint of the server's key. It returns an error, which ends the
// connection, if the key is in doubt and a password is about to be sent.
func (g *Guard) CheckKey(key transport.PublicKey) error {
	c := &g.current
	if key != c.key { // a slow handshake shows the key again
		g.console.Printf(config.White, "the server's key fingerprint is %s", key.Fingerprint())
		c.key, c.doubt = key, g.compareKey(key)
	}
	if c.doubt != nil && (c.password != "" || c.adminQueued) {
		return fmt.Errorf("your password was not sent, since %w", c.doubt)
	}
	return nil
}

// compareKey compares a key with the one first seen at the server's address. Unless they are the same, it warns and says why not.
func (g *Guard) compareKey(key transport.PublicKey) error {
	c := &g.current
	if c.OwnFingerprint == key.Fingerprint() {
		return nil
	} else if c.OwnFingerprint != "" {
		return fmt.Errorf("another program answers at %s in place of your own server", c.Address)
	}
	keys, err := c.known.Keys(c.Canonical)
	if err != nil {
		g.console.Printf(config.Red, "warning: cannot check the key of %s, so it gets no password: %v", c.Address, err)
		return fmt.Errorf("its key cannot be checked until you mend %w", err)
	}
	if i := slices.IndexFunc(keys, func(k transport.PublicKey) bool { return k != key }); i >= 0 {
		advice := "If its host confirms the new fingerprint, run: forget_key " + c.Address
		g.console.Printf(config.Red, "warning: the key of %s has changed since you last joined it, when it was %s. %s",
			c.Address, keys[i].Fingerprint(), advice)
		return fmt.Errorf("its key has changed. %s", advice)
	}
	if len(keys) == 0 {
		if err := c.known.Remember(c.Canonical, key); err != nil {
			g.console.Printf(config.Yellow, "cannot remember the server's key: %v", err)
		}
	}
	return nil
}
