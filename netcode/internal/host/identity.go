package host

import (
	"net/netip"

	"hindsight/game/rules"
	"hindsight/netcode/internal/server"
)

// Fingerprint identifies the server's key. Clients print the same text.
func (d *Driver) Fingerprint() string { return d.fingerprint }

// Addr returns the address that the server listens on.
func (d *Driver) Addr() netip.AddrPort { return d.socket.Addr() }

// LocalAddr returns the address at which this machine reaches the server.
func (d *Driver) LocalAddr() netip.AddrPort {
	addr := d.Addr()
	if addr.Addr().IsUnspecified() {
		return netip.AddrPortFrom(localhost(), addr.Port())
	}
	return addr
}

func localhost() netip.Addr { return netip.AddrFrom4([4]byte{127, 0, 0, 1}) }

// SetOwner tells a listen server which slot its own player has. That player cannot be kicked, banned or voted off.
func (d *Driver) SetOwner(id rules.PlayerID) {
	from := d.LocalAddr().Addr().Unmap()
	if from.Is4() && from.IsLoopback() {
		from = localhost() // packets to any address of 127.0.0.0/8 come from there
	}
	d.Do(func(s *server.Server) { s.Lobby.SetOwner(from, id) })
}
