package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/transport"
)

var (
	errNeedsPassword = errors.New("the server needs a password")
	errWrongPassword = errors.New("wrong password")
	errGuessing      = errors.New("too many wrong passwords; wait a minute")
)

// allow says why an address may not connect.
func (s *Server) allow(addr netip.Addr) error {
	if err := s.bans.check(addr); err != nil {
		return err
	}
	if !s.hasRoomForPerson() {
		return errFull
	}
	same := 0
	for _, g := range s.guests {
		if g.conn.Open() && limits.Owner(g.conn.Addr.Addr()) == limits.Owner(addr) {
			same++
		}
	}
	if same >= s.vars.MaxPerAddress && !addr.Unmap().IsLoopback() {
		return fmt.Errorf("there are %d connections from your address already, and sv_maxPlayersPerAddress allows no more", same)
	}
	return nil
}

func (s *Server) admit(conn *transport.Conn) {
	// Those who never join must not keep out one who would, so the oldest of them makes way.
	if i := slices.IndexFunc(s.guests, func(g *guest) bool { return g.member == nil }); len(s.guests) >= limits.Connections {
		s.guests[i].conn.Close("the server is busy")
		s.guests = slices.Delete(s.guests, i, i+1)
	}
	g := &guest{
		conn: conn, admitted: s.now,
		datagrams: limits.Datagrams().Bucket(), messages: limits.Messages().Bucket(), speech: limits.Speech().Bucket(),
	}
	g.write = func(datagram []byte) {
		for range s.copies(g) {
			conn.Send(s.now, datagram)
		}
	}
	s.guests = append(s.guests, g)
}

// checkPassword compares a guess with a password, unless its address has guessed wrong too often.
func (s *Server) checkPassword(g *guest, guess, password string) error {
	if guess == "" {
		return errNeedsPassword
	}
	owner := limits.Owner(g.conn.Addr.Addr())
	tries, watched := s.guesses[owner]
	if !watched && len(s.guesses) >= limits.WatchedAddresses {
		maps.DeleteFunc(s.guesses, func(_ netip.Prefix, b limits.Bucket) bool { return b.Full(s.now) })
	}
	if watched && !tries.Has(s.now) || !watched && len(s.guesses) >= limits.WatchedAddresses {
		return errGuessing
	}
	if a, b := sha256.Sum256([]byte(guess)), sha256.Sum256([]byte(password)); subtle.ConstantTimeCompare(a[:], b[:]) == 1 {
		return nil
	}
	if !watched || tries.Full(s.now) {
		tries = limits.SharedGuesses(s.vars.MaxPerAddress).Bucket()
		s.guesses[owner] = tries
	}
	tries.Take(s.now)
	s.log.Warn("wrong password", "address", g.conn.Addr)
	s.warn("a wrong password came from " + plain(g.conn.Addr.Addr()).String())
	return errWrongPassword
}
