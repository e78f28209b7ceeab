package netcode

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hindsight/game/frame"
	"hindsight/netcode/internal/address"
	"hindsight/netcode/internal/udp"
	"hindsight/netcode/player"
)

func TestAFaultInKnownServersKeepsPasswordsFromEveryServer(t *testing.T) {
	host := publicHost(t, "127.0.0.1:0", "", "sv_password", "secret")
	addr, otherKey := host.Addr().String(), `key = "`+strings.Repeat("ab", 32)+`"`
	address := `address = "` + addr + `"`
	for name, lines := range map[string][]string{
		"a stray line":        {"[[server]]", address, otherKey, "oops"},
		"a misspelt key":      {"[[server]]", "ad" + address, otherKey},
		"a misspelt table":    {"[[sever]]", address, otherKey},
		"no table":            {address, otherKey},
		"no address":          {"[[server]]", otherKey},
		"a broken address":    {"[[server]]", `address = "` + addr + `x"`, otherKey},
		"no key":              {"[[server]]", address},
		"a short key":         {"[[server]]", address, `key = "ab"`},
		"a newer version":     {"version = 2"},
		"spaces in the entry": {"[[server]]", `address = " ` + addr + ` "`, otherKey},
	} {
		t.Run(name, func(t *testing.T) {
			dir, text := t.TempDir(), strings.Join(lines, "\n")
			path := filepath.Join(dir, "known_servers.toml")
			if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			newVisitor(t, dir).expect("password secret; connect "+addr, "your password was not sent")
			if left, _ := os.ReadFile(path); string(left) != text {
				t.Errorf("the file now holds %q", left)
			}
		})
	}
}

func TestAServerInDoubtCanBeJoinedButGetsNoAdminPassword(t *testing.T) {
	dir, addr := t.TempDir(), publicHost(t, "127.0.0.1:0", "", "sv_adminPassword", "x").Addr().String()
	if err := os.WriteFile(filepath.Join(dir, "known_servers.toml"), []byte("oops"), 0o600); err != nil {
		t.Fatal(err)
	}
	v := newVisitor(t, dir)
	v.expect("admin_password x; connect "+addr+"; admin status", "your password was not sent")
	v.expect("reconnect", "playing")
	v.expect("admin status", "known_servers.toml:1")
}

func TestPasswordsGoOnlyToTheServerThatTheyWereGivenFor(t *testing.T) {
	settings := []string{"sv_password", "secret", "sv_adminPassword", "boss"}
	host := publicHost(t, "127.0.0.1:0", "", settings...)
	first, second := host.Addr().String(), publicHost(t, "127.0.0.1:0", "", settings...).Addr().String()
	v := newVisitor(t, t.TempDir())
	v.expect("password secret; connect "+first, host.Fingerprint())
	v.expect("", "playing")
	v.expect("admin_password boss; admin g_gravity 400", "done")

	v.expect("connect "+second, "needs a password")
	v.expect("password secret; reconnect", "playing")
	v.expect("admin g_gravity 400", "set admin_password")

	v.expect("connect "+first, "playing")
	v.expect("admin g_gravity 500", "done")
}

// slowDNS answers each query with the next address that it is sent. Nil means that there is none.
type slowDNS chan net.IP

func (d slowDNS) LookupIPAddr(ctx context.Context, host string) ([]net.IPAddr, error) {
	if !address.NeedsDNS(host) {
		return net.DefaultResolver.LookupIPAddr(ctx, host)
	}
	if ip := <-d; ip != nil {
		return []net.IPAddr{{IP: ip}}, nil
	}
	return nil, errors.New("no such host")
}

// watchedNetwork reports each Conn that is closed.
type watchedNetwork struct {
	player.Network
	closed chan<- struct{}
}

func (n watchedNetwork) Dial(ctx context.Context, server string) (player.Conn, error) {
	conn, err := n.Network.Dial(ctx, server)
	return watchedConn{conn, n.closed}, err
}

type watchedConn struct {
	player.Conn
	closed chan<- struct{}
}

func (c watchedConn) Close() error {
	c.closed <- struct{}{}
	return c.Conn.Close()
}

func TestFramesAndTheMatchGoOnWhileDNSIsSlow(t *testing.T) {
	first, second := publicHost(t, "127.0.0.1:0", ""), publicHost(t, "127.0.0.1:0", "")
	answers, closed := make(slowDNS), make(chan struct{}, 3)
	v := newVisitorOn(t, t.TempDir(), watchedNetwork{udp.Network{Resolver: answers}, closed})
	v.expect("connect "+first.Addr().String(), "playing")
	done := func(err error) { v.console.Printf(0, "looked up: %v", err) }

	v.Join("typo.invalid", done)
	v.expect("say still here", "Player: still here")
	answers <- nil
	v.expect("", "looked up: unknown host")
	v.expect("say and now", "Player: and now")

	v.Join(fmt.Sprint("second.invalid:", second.Addr().Port()), done)
	answers <- second.Addr().Addr().AsSlice()
	v.expect("", second.Fingerprint())

	v.Join(fmt.Sprint("abandoned.invalid:", first.Addr().Port()), done)
	v.Close()
	answers <- first.Addr().Addr().AsSlice()
	for range cap(closed) { // the first server's socket, the second's, and that of the abandoned look-up
		<-closed
	}
	if f := v.Frame(frame.Input{}); f.Status != "Not connected" {
		t.Errorf("after leaving: %q", f.Status)
	}
}

func TestPasswordsTypedBeforeAServerAnswersWaitForTheNext(t *testing.T) {
	settings := []string{"sv_password", "secret", "sv_adminPassword", "boss"}
	locked := publicHost(t, "127.0.0.1:0", "", settings...).Addr().String()
	next := publicHost(t, "127.0.0.1:0", "", settings...).Addr().String()
	v := newVisitor(t, t.TempDir())
	v.expect("connect "+locked+"; password secret; admin_password boss", "needs a password")
	v.expect("connect "+next, "playing")
	v.expect("admin g_gravity 400", "done")

	open := publicHost(t, "127.0.0.1:0", "", "sv_adminPassword", "boss").Addr().String()
	v = newVisitor(t, t.TempDir())
	v.expect("connect "+open+"; password secret; admin_password boss", "playing")
	v.expect("connect "+next, "playing")
	v.expect("admin g_gravity 400", "done")
	v.expect("connect "+open+"; admin_password boss", "playing")
	v.expect("admin g_gravity 400", "done")
}

// slowTunnel is a tunnel that takes a while to open, and loses what is written until then.
type slowTunnel struct {
	player.Conn
	opens time.Time
}

func (s slowTunnel) Dial(ctx context.Context, server string) (player.Conn, error) {
	conn, err := udp.Network{}.Dial(ctx, server)
	return slowTunnel{conn, s.opens}, err
}

func (s slowTunnel) Opening() bool { return time.Now().Before(s.opens) }
func (slowTunnel) OnTCP() bool     { return false }

func (s slowTunnel) Write(packet []byte) (int, error) {
	if s.Opening() {
		return len(packet), nil
	}
	return s.Conn.Write(packet)
}

func TestTimeoutCountsFromWhenATunnelHasOpened(t *testing.T) {
	t.Parallel()
	host := publicHost(t, "127.0.0.1:0", "")
	v := newVisitorOn(t, t.TempDir(), slowTunnel{opens: time.Now().Add(2500 * time.Millisecond)})
	v.expect("cl_timeout 2; connect "+host.Addr().String(), "playing")
}
