package netcode

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/transport"
	"hindsight/netcode/internal/wire"
)

// Status is how a server is: its Name, Map, Mode, Players, Bots, MaxPlayers,
// the players' Names, and whether it needs a Password.
type Status struct {
	Address string `json:"address"`
	wire.Status
	Ping   time.Duration `json:"-"`
	PingMs float64       `json:"ping"`
}

const (
	queryInterval = 250 * time.Millisecond
	queryTime     = 4 * time.Second
	searchTime    = 1500 * time.Millisecond
	// searchPorts is how many ports from DefaultPort on a search tries.
	searchPorts = 4
)

// QueryStatus asks one server how it is.
func QueryStatus(ctx context.Context, address string) (Status, error) {
	addr, err := findAddress(ctx, net.DefaultResolver, address)
	if err != nil {
		return Status{}, err
	}
	var answer Status
	ctx, stop := context.WithTimeout(ctx, queryTime)
	defer stop()
	err = query(ctx, []netip.AddrPort{addr.AddrPort()}, func(s Status) { answer = s; stop() })
	if err == nil && answer.Address == "" {
		err = fmt.Errorf("no answer from %s", address)
	}
	answer.Address = address
	return answer, err
}

// SearchLAN broadcasts a query on the local network for a moment, and calls found
// once for each server that answers. Call it only when the player asks.
func SearchLAN(ctx context.Context, found func(Status)) error {
	var targets []netip.AddrPort
	for port := range uint16(searchPorts) {
		targets = append(targets, netip.AddrPortFrom(netip.AddrFrom4([4]byte{255, 255, 255, 255}), DefaultPort+port))
	}
	ctx, stop := context.WithTimeout(ctx, searchTime)
	defer stop()
	return query(ctx, targets, found)
}

// query asks the targets again and again until ctx ends. Each round has its own
// nonce, so that an answer's ping is counted from the query that it answers.
func query(ctx context.Context, targets []netip.AddrPort, found func(Status)) error {
	family, local := "udp", &net.UDPAddr{}
	if first := targets[0].Addr().Unmap(); first.IsLoopback() {
		local.IP = first.AsSlice()
	} else if first.Is4() {
		family = "udp4"
	}
	socket, err := net.ListenUDP(family, local)
	if err != nil {
		return cause(err)
	}
	defer socket.Close()
	defer context.AfterFunc(ctx, func() { _ = socket.SetReadDeadline(time.Now()) })()
	asked, answered := map[transport.Query]time.Time{}, map[netip.AddrPort]bool{}
	for buffer := make([]byte, limits.Packet); ctx.Err() == nil; {
		q := transport.NewQuery()
		asked[q] = time.Now()
		for _, to := range targets {
			if _, err := socket.WriteToUDPAddrPort(q.Packet(), netip.AddrPortFrom(to.Addr().Unmap(), to.Port())); err != nil {
				return fmt.Errorf("cannot reach %s: %w", to.Addr(), cause(err))
			}
		}
		_ = socket.SetReadDeadline(time.Now().Add(queryInterval))
		for ctx.Err() == nil {
			n, from, err := socket.ReadFromUDPAddrPort(buffer)
			if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
				break
			}
			if status, ok := readAnswer(asked, buffer[:n]); ok && !answered[from] {
				answered[from], status.Address = true, from.String()
				found(status)
			}
		}
	}
	return nil
}

func readAnswer(asked map[transport.Query]time.Time, packet []byte) (Status, bool) {
	for q, at := range asked {
		if body, ok := q.Answer(packet); ok {
			status, err := wire.ParseStatus(body)
			ping := time.Since(at)
			return Status{Status: status, Ping: ping, PingMs: float64(ping.Microseconds()) / 1000}, err == nil
		}
	}
	return Status{}, false
}
