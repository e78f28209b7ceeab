package host

import (
	"net/netip"

	"hindsight/netcode/internal/packetio"
	"hindsight/netcode/internal/server"
)

// SetGateway has a gateway carry the packets of the peers that it claims, until the server stops and closes it.
func (d *Driver) SetGateway(g packetio.Gateway) { d.gateway.Store(&g) }

// HasGateway tells whether SetGateway has been called.
func (d *Driver) HasGateway() bool { return d.loadGateway() != nil }

func (d *Driver) loadGateway() packetio.Gateway {
	if g := d.gateway.Load(); g != nil {
		return *g
	}
	return nil
}

// Deliver takes a packet that has come through the gateway.
func (d *Driver) Deliver(from netip.AddrPort, packet []byte) {
	d.receive(from, packetio.LocalAddr{}, packet)
}

// WriteRaw sends one of the gateway's own packets.
func (d *Driver) WriteRaw(packet []byte, to netip.AddrPort, from packetio.LocalAddr) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if !d.closed {
		d.socket.Write(packet, to, from)
	}
}

// MostPerAddress returns how many players may join from one address.
func (d *Driver) MostPerAddress() (most int) {
	d.Do(func(*server.Server) { most = d.vars.current.MaxPerAddress })
	return most
}
