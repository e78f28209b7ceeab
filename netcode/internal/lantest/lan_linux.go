package lantest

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
	"hindsight/netcode/internal/transport"
)

// Enter runs the calling test again in a new network namespace, and returns true there.
// The namespace has a LAN on which this machine has several addresses and nobody else answers.
func Enter(t *testing.T) bool {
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

// Answerer sends one status query, and returns the address that answers it.
func Answerer(t *testing.T, from string, to netip.AddrPort) netip.Addr {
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
