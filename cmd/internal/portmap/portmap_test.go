package portmap

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"
)

// These tests hold what miniupnpd cannot be made to say. The rest is in 'make router'.

// fakeRouter grants everything.
type fakeRouter struct {
	address netip.Addr
	lasts   time.Duration
}

func (fakeRouter) method() string                    { return "fake" }
func (f fakeRouter) outside() (netip.Addr, error)    { return f.address, nil }
func (f fakeRouter) add(port) (time.Duration, error) { return f.lasts, nil }
func (fakeRouter) remove(port) error                 { return errSilent }

func askFake(t *testing.T, outside string, lasts time.Duration, game, web string) (*mappings, Status) {
	m := &mappings{route: route{local: netip.MustParseAddr("192.168.1.2"), gateway: netip.MustParseAddr("192.168.1.1")}}
	ports := Ports{netip.MustParseAddrPort(game), netip.MustParseAddrPort(web)}
	return m, m.ask(t.Context(), fakeRouter{netip.MustParseAddr(outside), lasts}, ports.list()).status(ports)
}

func TestARouterThatTellsAnInnerAddressGetsNoMapping(t *testing.T) {
	for outside, want := range map[string]string{
		"10.0.0.7": "and to 10.0.0.7 in the outer one", "100.127.0.1": "your provider's, at 100.127.0.1", "192.0.0.2": "your provider's, at",
		"0.0.0.0": "or offline",
	} {
		m, s := askFake(t, outside, lease, "[::]:1", "[::]:2")
		if len(m.held) > 0 || s.Game.IsValid() || !strings.Contains(s.Problem, want) ||
			!strings.Contains(s.Problem, "UDP port 1 and TCP port 2 to 192.168.1.2") {
			t.Errorf("%s gave %+v", outside, s)
		}
	}
}

func TestOnlyPortsThatTheRouterCanReachAreForwarded(t *testing.T) {
	if _, s := askFake(t, "203.0.113.7", lease, "192.168.1.2:1", "127.0.0.1:2"); !s.Game.IsValid() || s.Web.IsValid() || s.Problem != "" {
		t.Errorf("with the web on loopback: %+v", s)
	}
	if _, s := askFake(t, "203.0.113.7", lease, "192.168.1.9:1", "[::]:2"); s.Game.IsValid() || !strings.Contains(s.Problem, "1.9 only") {
		t.Errorf("with the game on another address: %+v", s)
	}
}

func TestAShortLeaseIsRenewedHalfWayAndAFailedRemovalIsTold(t *testing.T) {
	for lasts, want := range map[time.Duration]time.Duration{0: renewal, lease: renewal, 30 * time.Second: 15 * time.Second} {
		m, _ := askFake(t, "203.0.113.7", lasts, "[::]:1", "[::]:2")
		if got := m.nextRenewal(); got != want {
			t.Errorf("a lease of %v is renewed after %v", lasts, got)
		}
		if s := m.removeAllBut(nil); s.News != "" || !strings.HasSuffix(s.Problem, "may still forward UDP port 1 and TCP port 2") {
			t.Errorf("%+v", s)
		}
	}
}

func TestANATPMPResultCodeIsARefusal(t *testing.T) {
	if err := natPMPCause(errors.New("Non-zero result code 2 (Not Authorized/Refused)")); !errors.Is(err, errRefused) {
		t.Error(err)
	}
}

func TestOnlyTheGatewaysDescriptionIsRead(t *testing.T) {
	device := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte(`<root><device><serviceList><service><serviceType>urn:schemas-upnp-org:service:WANPPPConnection:1</serviceType>
			<controlURL>/ctl</controlURL></service></serviceList></device></root>`))
	}))
	defer device.Close()
	location, _ := url.Parse(device.URL)
	for gateway, want := range map[string]int{location.Hostname(): 1, "127.0.0.2": 0} {
		if found := connections(t.Context(), route{gateway: netip.MustParseAddr(gateway)}, location); len(found) != want {
			t.Errorf("with the gateway at %s, %d services were found", gateway, len(found))
		}
	}
}
