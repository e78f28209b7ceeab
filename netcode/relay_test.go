package netcode

import (
	"net"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"time"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/netsim"
)

// startRelay forwards one client's packets to a server and back, over a bad link. It returns its address.
func startRelay(t *testing.T, server netip.AddrPort, link netsim.Conditions, overhear func(packet []byte)) string {
	socket, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	var running sync.WaitGroup
	stop := make(chan struct{})
	t.Cleanup(func() { close(stop); running.Wait(); socket.Close() })
	running.Go(func() {
		up, down, start, buffer := netsim.NewLink(1), netsim.NewLink(2), time.Now(), make([]byte, limits.Packet)
		up.Conditions, down.Conditions = link, link
		var client netip.AddrPort
		for {
			select {
			case <-stop:
				return
			default:
			}
			_ = socket.SetReadDeadline(time.Now().Add(2 * time.Millisecond))
			if n, from, err := socket.ReadFromUDPAddrPort(buffer); err == nil && from == server {
				down.Send(time.Since(start), buffer[:n])
			} else if err == nil {
				client = from
				overhear(buffer[:n])
				up.Send(time.Since(start), buffer[:n])
			}
			for to, l := range map[netip.AddrPort]*netsim.Link{server: up, client: down} {
				for p, ok := l.Receive(time.Since(start)); ok; p, ok = l.Receive(time.Since(start)) {
					_, _ = socket.WriteToUDPAddrPort(p.Data, to)
				}
			}
		}
	})
	return socket.LocalAddr().String()
}

const pit = `format = 1
room = [{ min = [-250, -250, 0], max = [250, 250, 200] }]
spawn = [{ at = [150, 150, 0], turn = 4 }]`

func TestRealJoinThroughALossyRelayGivesTheLabsZeros(t *testing.T) {
	for name, link := range map[string]netsim.Conditions{
		"200 ms and 5%":   {Delay: 100 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.05},
		"1000 ms and 55%": {Delay: 500 * time.Millisecond, Jitter: 50 * time.Millisecond, Loss: 0.55},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, _ := playThroughRelay(t, link, nil)
			if r.Shots < 3 || r.ShotsDisagreed+r.ShotsUnmatched+r.ShotsVoid+r.Corrections+r.CommandsLost+r.Refused+r.MalformedPackets != 0 ||
				r.FrozenMs != 0 {
				t.Errorf("%+v", r)
			}
		})
	}
}

// playThroughRelay returns the client's and the server's report. Meanwhile, if not nil, runs beside
// the match, with the server's address and the packets that the client sends.
func playThroughRelay(t *testing.T, link netsim.Conditions, meanwhile func(netip.AddrPort, <-chan []byte)) (client, server Report) {
	m, err := maps.Parse("pit", []byte(pit))
	if err != nil {
		t.Fatal(err)
	}
	vars := config.Defaults()
	vars.Server.Instagib, vars.Server.Damage, vars.Server.Warmup = true, false, 0
	host, err := Listen(HostOptions{Listen: "127.0.0.1:0", Map: m, Bots: 3, Vars: vars.Server})
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()
	player := NewPlayer(PlayerOptions{Vars: &vars.Client, Console: config.NewConsole(&vars, nil), Known: m, Autopilot: true, Measure: true})
	overheard := make(chan []byte, 256)
	relay := startRelay(t, host.Addr(), link, func(packet []byte) {
		if len(overheard) < cap(overheard) {
			overheard <- slices.Clone(packet)
		}
	})
	var beside sync.WaitGroup
	defer beside.Wait()
	if meanwhile != nil {
		beside.Go(func() { meanwhile(host.Addr(), overheard) })
	}
	if err := player.Connect(relay); err != nil {
		t.Fatal(err)
	}
	defer player.Close()
	for frames, deadline := 0, time.Now().Add(time.Minute); frames < 1200; time.Sleep(8 * time.Millisecond) {
		if player.Frame(frame.Input{}).Map != nil {
			frames++
		}
		if player.Err() != nil || time.Now().After(deadline) {
			t.Fatalf("after %d frames: %v", frames, player.Err())
		}
	}
	return player.Report(), host.Report()
}
