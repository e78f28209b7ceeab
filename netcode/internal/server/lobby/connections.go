package lobby

import (
	"fmt"
	"net/netip"
	"slices"
	"time"

	"hindsight/game/frame"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
)

// Connection is a client whose handshake is done.
type Connection struct {
	*transport.Conn
	// Slot is nil until the client has asked to join.
	Slot *Slot
	// Settings are the client's own, brought within the server's limits.
	Settings wire.Settings

	admitted                               time.Duration
	upload                                 upload
	agenda                                 frame.Agenda // as last sent
	datagrams, messages, speech, questions limits.Bucket
}

// Playing tells whether the client has a seat in the match.
func (c *Connection) Playing() bool { return c.Slot != nil && c.Slot.Seat != nil }

// Tell sends the client a reliable message.
func (c *Connection) Tell(now time.Duration, m wire.Message) {
	if c.Settings.Features&wire.FeaturePacked != 0 {
		c.SendMessage(now, m.Packed())
		return
	}
	c.SendMessage(now, m.Bytes())
}

// Connections admits clients, and keeps out those who are banned.
type Connections struct {
	// Malformed counts the packets and messages that were dropped unread.
	Malformed int

	env      *env
	listener *transport.Listener
	all      []*Connection
	bans     bans
	hasRoom  func() bool
}

func listen(e *env, hasRoom func() bool, status func() []byte) *Connections {
	cs := &Connections{env: e, hasRoom: hasRoom}
	cs.listener = transport.Listen(transport.ListenerOptions{
		Key: e.Key, Write: e.Write, NewStream: e.NewStream, Allow: cs.allow, Admit: cs.admit, Status: status,
	})
	return cs
}

// All returns every connection, in order of arrival.
func (cs *Connections) All() []*Connection { return cs.all }

// Receive takes a packet. If that holds a datagram from a slot's client about the present map, it calls play.
// It tells whether the packet came from the address of a connection.
func (cs *Connections) Receive(from netip.AddrPort, packet []byte, play func(s *Slot, datagram []byte) error) (connected bool) {
	now := cs.env.Clock.Now
	conn, datagram, err := cs.listener.Receive(now, from, packet)
	i := slices.IndexFunc(cs.all, func(c *Connection) bool { return c.Conn == conn })
	if err == nil && i >= 0 && len(datagram) > 0 {
		if c := cs.all[i]; c.Slot != nil && wire.LevelOf(datagram) == cs.env.level && c.datagrams.Take(now) {
			err = play(c.Slot, datagram)
		}
	}
	if err != nil {
		cs.Malformed++
	}
	return err == nil && conn != nil && conn.Addr == from
}

// Sweep forgets the handshakes and connections that are over.
func (cs *Connections) Sweep() { cs.listener.Sweep(cs.env.Clock.Now) }

// Close tells every client why the server stops.
func (cs *Connections) Close(reason string) {
	for _, c := range cs.all {
		c.Close(reason)
	}
	cs.env.Log.Info("stopped")
}

// allow says why an address may not connect.
func (cs *Connections) allow(addr netip.Addr) error {
	if err := cs.bans.check(addr); err != nil {
		return err
	}
	if !cs.hasRoom() {
		return errFull
	}
	same := 0
	for _, c := range cs.all {
		if c.Open() && limits.Owner(c.Addr.Addr()) == limits.Owner(addr) {
			same++
		}
	}
	if same >= cs.env.Vars.MaxPerAddress && !addr.Unmap().IsLoopback() {
		return fmt.Errorf("there are %d connections from your address already, and sv_maxPlayersPerAddress allows no more", same)
	}
	return nil
}

func (cs *Connections) admit(conn *transport.Conn) {
	// Clients that never join must not keep out one that would, so the oldest of them makes way.
	if len(cs.all) >= limits.Connections {
		i := slices.IndexFunc(cs.all, func(c *Connection) bool { return c.Slot == nil })
		cs.all[i].Close("the server is busy")
		cs.all = slices.Delete(cs.all, i, i+1)
	}
	cs.all = append(cs.all, &Connection{
		Conn: conn, admitted: cs.env.Clock.Now,
		datagrams: limits.Datagrams().Bucket(), messages: limits.Messages().Bucket(), speech: limits.Speech().Bucket(),
		questions: limits.Questions().Bucket(),
	})
}

// dropEnded removes the connections that have ended, and frees their slots.
func (cs *Connections) dropEnded(free func(s *Slot, reason string)) {
	for i := len(cs.all) - 1; i >= 0; i-- {
		c := cs.all[i]
		if c.Err() == nil {
			continue
		}
		cs.all = slices.Delete(cs.all, i, i+1)
		cs.env.Log.Info("disconnected", "address", c.Addr, "reason", c.Err())
		if c.Slot != nil {
			free(c.Slot, c.Err().Error())
		}
	}
}
