package netcode

import (
	"errors"
	"fmt"
	"slices"

	"hindsight/config"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/trust"
)

// keyCheck is what a connection has found out about its server's key.
type keyCheck struct {
	server string              // the canonical address
	key    transport.PublicKey // zero until the server shows it
	// ownFingerprint is set if the server is the player's own, whose key he knows.
	ownFingerprint string
	// doubt is why someone else may be answering in the server's place. Such a server gets no password.
	doubt error
	// adminWaiting is set once an admin command, which carries its password, is queued.
	adminWaiting bool
	// earlyAdminPassword was typed before the server had answered, so it may be meant for another.
	earlyAdminPassword string
}

func (p *Player) knownServers() trust.KnownServers {
	return trust.KnownServers{Dir: p.options.Console.Dir(), Canonical: canonicalAddress}
}

// givePasswords moves the passwords in the cvars to the server that is about to be joined.
func (p *Player) givePasswords(server string) {
	p.passwords.Take(&p.options.Vars.Password, server)
	p.adminPasswords.Take(&p.options.Vars.AdminPassword, server)
}

// refreshVars copies the cvars for the client, with no passwords but its own server's.
func (p *Player) refreshVars() {
	server, password, typed := p.check.server, p.vars.Password, &p.options.Vars.AdminPassword
	if !p.onServer() {
		p.check.earlyAdminPassword = *typed
	} else if *typed != p.check.earlyAdminPassword {
		p.check.earlyAdminPassword = ""
		p.adminPasswords.Take(typed, server)
	}
	p.vars = *p.options.Vars
	p.vars.Password, p.vars.AdminPassword = password, p.adminPasswords.For(server)
}

// onServer tells whether the server has answered, and the player has neither lost it nor set out for another.
func (p *Player) onServer() bool {
	return p.check.key != (transport.PublicKey{}) && p.lookup == nil && p.client.Err() == nil
}

// checkKey prints the fingerprint of the server's key, and ends the connection
// if the key is in doubt and a password is about to be sent.
func (p *Player) checkKey(key transport.PublicKey) error {
	if c := &p.check; key != c.key { // a slow handshake shows the key again
		p.options.Console.Printf(config.White, "the server's key fingerprint is %s", key.Fingerprint())
		c.key, c.doubt = key, p.doubtKey(key)
	}
	if p.check.doubt != nil && (p.vars.Password != "" || p.check.adminWaiting) {
		return fmt.Errorf("your password was not sent, since %w", p.check.doubt)
	}
	return nil
}

// doubtKey compares a key with the one first seen at the server's address, and warns unless they are the same.
func (p *Player) doubtKey(key transport.PublicKey) error {
	if own := p.check.ownFingerprint; own == key.Fingerprint() {
		return nil
	} else if own != "" {
		return fmt.Errorf("another program answers at %s in place of your own server", p.address)
	}
	console, known := p.options.Console, p.knownServers()
	keys, err := known.Keys(p.check.server)
	if err != nil {
		console.Printf(config.Red, "warning: cannot check the key of %s, so it gets no password: %v", p.address, err)
		return fmt.Errorf("its key cannot be checked until you mend %w", err)
	}
	if i := slices.IndexFunc(keys, func(k transport.PublicKey) bool { return k != key }); i >= 0 {
		advice := "If its host confirms the new fingerprint, run: forget_key " + p.address
		console.Printf(config.Red, "warning: the key of %s has changed since you last joined it, when it was %s. %s", p.address, keys[i].Fingerprint(), advice)
		return fmt.Errorf("its key has changed. %s", advice)
	}
	if len(keys) == 0 {
		if err := known.Remember(p.check.server, key); err != nil {
			console.Printf(config.Yellow, "cannot remember the server's key: %v", err)
		}
	}
	return nil
}

func (p *Player) forgetKey(args []string) error {
	if len(args) != 1 {
		return config.ErrUsage
	}
	server, err := canonicalAddress(args[0])
	if err != nil {
		return err
	}
	return p.knownServers().Forget(server)
}

func (p *Player) admin(args []string) error {
	switch {
	case p.socket == nil:
		return errOffline
	case len(args) == 0:
		return config.ErrUsage
	case p.lookup != nil:
		return fmt.Errorf("still looking up %s; try again once you have joined it", p.lookup.address)
	case p.check.doubt != nil:
		return fmt.Errorf("your admin password was not sent to the server, since %w", p.check.doubt)
	}
	p.adminPasswords.Take(&p.options.Vars.AdminPassword, p.check.server)
	if p.refreshVars(); p.vars.AdminPassword == "" {
		return errors.New("this server needs a password for that: set admin_password, which is kept for one server only")
	}
	p.check.adminWaiting = true
	return p.client.Admin(args)
}
