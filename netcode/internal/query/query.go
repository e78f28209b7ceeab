// Package query asks servers for their status, without connecting to them.
package query

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	"hindsight/netcode/internal/address"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/udp"
	"hindsight/netcode/internal/wire"
)

// Answer is one server's status.
type Answer struct {
	wire.Status
	From netip.AddrPort
	Ping time.Duration
}

const (
	queryInterval = 250 * time.Millisecond
	queryTime     = 4 * time.Second
	searchTime    = 1500 * time.Millisecond
	// searchPorts is how many ports from address.DefaultPort on a search tries.
	searchPorts = 4
)

// One asks one server, until it answers or the time is up.
func One(ctx context.Context, server string) (answer Answer, err error) {
	addr, err := udp.Network{}.Resolve(ctx, server)
	if err != nil {
		return Answer{}, err
	}
	ctx, stop := context.WithTimeout(ctx, queryTime)
	defer stop()
	err = Each(ctx, []netip.AddrPort{addr.AddrPort()}, func(a Answer) { answer = a; stop() })
	if err == nil && !answer.From.IsValid() {
		err = fmt.Errorf("no answer from %s", server)
	}
	return answer, err
}

// LAN broadcasts a query on the local network for searchTime, and calls found once for each server that answers.
func LAN(ctx context.Context, found func(Answer)) error {
	var targets []netip.AddrPort
	for port := range uint16(searchPorts) {
		targets = append(targets, netip.AddrPortFrom(netip.AddrFrom4([4]byte{255, 255, 255, 255}), address.DefaultPort+port))
	}
	ctx, stop := context.WithTimeout(ctx, searchTime)
	defer stop()
	return Each(ctx, targets, found)
}

// Each asks the targets repeatedly until ctx ends, and calls found once for each that answers. Every round
// has its own nonce, so that an answer's ping is counted from the query that it answers.
func Each(ctx context.Context, targets []netip.AddrPort, found func(Answer)) error {
	family, local := "udp", &net.UDPAddr{}
	if first := targets[0].Addr().Unmap(); first.IsLoopback() {
		local.IP = first.AsSlice()
	} else if first.Is4() {
		family = "udp4"
	}
	socket, err := net.ListenUDP(family, local)
	if err != nil {
		return udp.Cause(err)
	}
	defer socket.Close()
	defer context.AfterFunc(ctx, func() { _ = socket.SetReadDeadline(time.Now()) })()
	asked, answered := map[transport.Query]time.Time{}, map[netip.AddrPort]bool{}
	for buffer := make([]byte, limits.Packet); ctx.Err() == nil; {
		q := transport.NewQuery()
		asked[q] = time.Now()
		for _, to := range targets {
			if _, err := socket.WriteToUDPAddrPort(q.Packet(), netip.AddrPortFrom(to.Addr().Unmap(), to.Port())); err != nil {
				return fmt.Errorf("cannot reach %s: %w", to.Addr(), udp.Cause(err))
			}
		}
		_ = socket.SetReadDeadline(time.Now().Add(queryInterval))
		for ctx.Err() == nil {
			n, from, err := socket.ReadFromUDPAddrPort(buffer)
			if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
				break
			}
			if answer, ok := readAnswer(asked, buffer[:n]); ok && !answered[from] {
				answered[from], answer.From = true, from
				found(answer)
			}
		}
	}
	return nil
}

func readAnswer(asked map[transport.Query]time.Time, packet []byte) (Answer, bool) {
	for q, at := range asked {
		if body, ok := q.Answer(packet); ok {
			status, err := wire.ParseStatus(body)
			return Answer{Status: status, Ping: time.Since(at)}, err == nil
		}
	}
	return Answer{}, false
}
