package netcode

import (
	"net/netip"
	"testing"

	"hindsight/netcode/internal/lantest"
)

func TestAServerOnEveryAddressAnswersFromTheOneAsked(t *testing.T) {
	if !lantest.Enter(t) {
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
			if got := lantest.Answerer(t, c[0], at(c[1])); got.String() != c[2] {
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
