package netcode

import (
	"net"
	"net/netip"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/transport"
)

// onOwnLAN runs the calling test again in a new network namespace, and returns true there.
// The namespace has a LAN on which this machine has several addresses and nobody else answers.
func onOwnLAN(t *testing.T) bool {
	const inside = "HINDSIGHT_TEST_NAMESPACE"
	if os.Getenv(inside) != "" {
		setup := exec.Command("ip", "-batch", "-")
		setup.Stdin = strings.NewReader(`link set lo up
			link add lan type veth peer name far
			link set lan up
			link set far up
			addr add 192.0.2.1/24 brd + dev lan
			addr add 192.0.2.2/24 dev lan
			addr add 2001:db8::1/64 dev lan nodad
			addr add 2001:db8::2/64 dev lan nodad
			addr add fe80::2/64 dev lan nodad
`)
		if out, err := setup.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return true
	}
	if _, err := exec.LookPath("ip"); err != nil {
		t.Skip("needs iproute2")
	}
	again := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=1m")
	again.Env = append(os.Environ(), inside+"=1")
	again.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	out, err := again.CombinedOutput()
	if again.Process == nil {
		t.Skipf("cannot make a network namespace: %v", err)
	} else if err != nil {
		t.Errorf("%v:\n%s", err, out)
	}
	return false
}

// answerer sends one status query, and returns the address that answers it.
func answerer(t *testing.T, from string, to netip.AddrPort) netip.Addr {
	t.Helper()
	socket, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.ParseIP(from)})
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()
	if _, err := socket.WriteToUDPAddrPort(transport.NewQuery().Packet(), to); err != nil {
		t.Fatal(err)
	}
	_ = socket.SetReadDeadline(time.Now().Add(10 * time.Second))
	_, source, err := socket.ReadFromUDPAddrPort(make([]byte, limits.Packet))
	if err != nil {
		t.Fatalf("no answer from %v: %v", to, err)
	}
	return source.Addr().WithZone("")
}

func TestAServerOnEveryAddressAnswersFromTheOneAsked(t *testing.T) {
	if !onOwnLAN(t) {
		return
	}
	for _, listen := range []string{"0.0.0.0:0", ":0", "[::]:0"} {
		port := publicHost(t, listen, "").Addr().Port()
		at := func(addr string) netip.AddrPort { return netip.AddrPortFrom(netip.MustParseAddr(addr), port) }
		cases := [][3]string{ // from, to, and who must answer
			{"127.0.0.1", "127.0.0.2", "127.0.0.2"}, {"192.0.2.1", "192.0.2.2", "192.0.2.2"}, {"192.0.2.1", "192.0.2.255", "192.0.2.1"},
		}
		if listen != "0.0.0.0:0" {
			cases = append(cases, [3]string{"2001:db8::1", "2001:db8::2", "2001:db8::2"}, [3]string{"2001:db8::1", "fe80::2%lan", "fe80::2"})
		}
		for _, c := range cases {
			if got := answerer(t, c[0], at(c[1])); got.String() != c[2] {
				t.Errorf("a server on %s, asked at %s, answers from %s", listen, c[1], got)
			}
		}
		first, second := newVisitor(t, t.TempDir()), newVisitor(t, t.TempDir())
		first.expect("connect "+at("127.0.0.2").String(), "playing")
		second.expect("connect "+at("127.0.0.3").String(), "playing")
		second.expect("say hello", "hello")
		first.expect("", "hello")
	}
}

func TestPeersWhoVanishFromALANNeitherBlockNorStarveTheOthers(t *testing.T) {
	if !onOwnLAN(t) {
		return
	}
	host := publicHost(t, "0.0.0.0:0", "")
	flood := func(write func(to netip.AddrPort, packet []byte)) {
		for i := range 5000 {
			to := netip.AddrPortFrom(netip.AddrFrom4([4]byte{192, 0, 2, byte(100 + i%50)}), DefaultPort)
			host.do(func(*server.Server) { write(to, make([]byte, limits.Packet)) })
		}
	}
	flood(host.write)
	answerer(t, "127.0.0.1", host.LocalAddr())
	if !sendBufferFilling(host.socket) {
		t.Error("the answer waited until ARP had given up")
	}

	// Only ARP's giving up empties the buffer, so a write that waited for room would leave it nearly empty.
	flood(func(to netip.AddrPort, packet []byte) { host.port.write(packet, to, localAddr{}) })
	if !sendBufferFilling(host.socket) {
		t.Error("a write waited for room in the send buffer")
	}
}
