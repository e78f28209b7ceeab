package netcode

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"hindsight/config"
	"hindsight/netcode/internal/store"
	"hindsight/netcode/internal/transport"
)

func (p *Player) dir() store.Dir { return store.Dir(p.options.Console.Dir()) }

// knownAs returns the name under which a server's key is remembered.
func knownAs(address string) string {
	return strings.TrimSuffix(strings.ToLower(address), ":"+strconv.Itoa(DefaultPort))
}

// trust warns when a server's key is not the one first seen there. Someone else
// may be answering in its place, so then no password is given to it.
func (p *Player) trust(address string, key transport.PublicKey) error {
	console, vars := p.options.Console, p.options.Vars
	changed, err := p.dir().Recognise(knownAs(address), key)
	if err != nil {
		console.Printf(config.Yellow, "cannot check the server's key: %v", err)
	}
	if p.doubted = changed; !changed {
		return nil
	}
	advice := "If its host confirms that, run: forget_key " + address
	console.Printf(config.Red, "warning: the key of %s has changed since you last joined it. %s", address, advice)
	if vars.Password != "" {
		return fmt.Errorf("its key has changed, so your password was not sent. %s", advice)
	}
	return nil
}

func (p *Player) forgetKey(args []string) error {
	if len(args) != 1 {
		return config.ErrUsage
	}
	return p.dir().Forget(knownAs(args[0]))
}

func (p *Player) admin(args []string) error {
	switch {
	case p.socket == nil:
		return errOffline
	case len(args) == 0:
		return config.ErrUsage
	case p.doubted:
		return errors.New("the server's key has changed, so your admin password was not sent")
	}
	return p.client.Admin(args)
}
