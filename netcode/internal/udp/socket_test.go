package udp

import (
	"net"
	"net/netip"
	"testing"
)

func TestASocketAnswersWhoeverWroteToIt(t *testing.T) {
	// The last is a socket for both families, which is what a server opens by default.
	for bound, reached := range map[string]string{"127.0.0.1": "127.0.0.1", "::1": "::1", "::": "127.0.0.1"} {
		t.Run(bound, func(t *testing.T) {
			socket, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.ParseIP(bound)})
			if err != nil {
				t.Skipf("this machine has no such loopback: %v", err)
			}
			defer socket.Close()
			client, err := net.DialUDP("udp", nil, &net.UDPAddr{IP: net.ParseIP(reached), Port: socket.LocalAddr().(*net.UDPAddr).Port})
			if err != nil {
				t.Fatal(err)
			}
			defer client.Close()
			s, buffer := newSocket(socket), make([]byte, 8)
			_, _ = client.Write([]byte("longer than the buffer"))
			n, from, local, err := s.Read(buffer)
			if string(buffer[:n]) != "longer t" || netip.AddrPortFrom(from.Addr().Unmap(), from.Port()).String() != client.LocalAddr().String() {
				t.Fatalf("read %q from %v: %v", buffer[:n], from, err)
			}
			s.Write([]byte("answer"), from, local)
			n, err = client.Read(buffer)
			if string(buffer[:n]) != "answer" {
				t.Errorf("the client read %q: %v", buffer[:n], err)
			}
		})
	}
}
