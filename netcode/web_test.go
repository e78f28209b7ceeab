//go:build !js

package netcode

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/coder/websocket"
	"github.com/pion/stun/v3"

	"hindsight/maps"
	"hindsight/netcode/internal/web/protocol"
	"hindsight/netcode/player"
)

// site is a server's web side, as a browser behind a proxy on loopback reaches it.
type site struct {
	t    *testing.T
	host *Host
	url  string
	// from is the address that the proxy names.
	from string
}

func newSite(t *testing.T, settings ...string) site {
	t.Helper()
	host := publicHost(t, "127.0.0.1:0", t.TempDir(), settings...)
	files := fstest.MapFS{"index.html": {Data: []byte("<p>hello")}, "large.gz": {Data: make([]byte, 20<<20)}}
	addr, err := host.ServeWeb(WebOptions{Listen: "127.0.0.1:0", Files: files})
	if err != nil {
		t.Fatal(err)
	}
	return site{t: t, host: host, url: "http://" + addr.String() + "/", from: "198.51.100.7"}
}

// ask sends a request, whose further headers are names and values, and returns the answer and its body.
func (s site) ask(method, path, body string, headers ...string) (status int, header http.Header, content []byte) {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(body))
	if err != nil {
		s.t.Fatal(err)
	}
	request.Header.Set("X-Forwarded-For", "127.0.0.1, "+s.from)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	content, _ = io.ReadAll(response.Body)
	return response.StatusCode, response.Header, content
}

func decoded[T protocol.Info | protocol.Channel](s site, method, path string, headers ...string) (answer T) {
	s.t.Helper()
	_, _, content := s.ask(method, path, "", append(headers, "Content-Type", "application/json")...)
	if err := json.Unmarshal(content, &answer); err != nil {
		s.t.Fatalf("%s: %v", content, err)
	}
	return answer
}

// Dial implements player.Network, with a WebSocket.
func (s site) Dial(ctx context.Context, _ string) (player.Conn, error) {
	conn, err := s.socket(ctx, strings.TrimSuffix(s.url, "/"))
	return socketConn{conn}, err
}

func (s site) socket(ctx context.Context, origin string) (*websocket.Conn, error) {
	header := http.Header{"X-Forwarded-For": {s.from}, "Origin": {origin}}
	conn, _, err := websocket.Dial(ctx, s.url+protocol.SocketPath, &websocket.DialOptions{HTTPHeader: header})
	return conn, err
}

type socketConn struct{ *websocket.Conn }

func (c socketConn) Read(buffer []byte) (int, error) {
	_, packet, err := c.Conn.Read(context.Background())
	if err != nil {
		return 0, net.ErrClosed
	}
	return copy(buffer, packet), nil
}

func (c socketConn) Write(packet []byte) (int, error) {
	return len(packet), c.Conn.Write(context.Background(), websocket.MessageBinary, packet)
}

func (c socketConn) Close() error { return c.CloseNow() }

func TestPasswordsVotesBansAndTheLimitForAnAddressHoldForBrowsers(t *testing.T) {
	const join = "connect 127.0.0.1"
	s := newSite(t, "sv_password", "open", "sv_maxPlayersPerAddress", "2")
	first, second, third := newVisitorOn(t, t.TempDir(), s), newVisitorOn(t, t.TempDir(), s), newVisitorOn(t, t.TempDir(), s)
	first.expect("name Ann; "+join, "password")
	first.expect("password open; "+join, "playing")
	second.expect("name Bo; password open; "+join, "playing")
	third.expect("password open; "+join, "2 connections from your address")
	first.expect("vote restart", "Ann calls a vote")
	second.expect("vote yes", "the vote passed")
	adminOf(t, s.host)("ban Bo", s.from)
	second.expect("", "banned")
	third.expect("password open; "+join, "banned")
	s.from = "198.51.100.8"
	other := newVisitorOn(t, t.TempDir(), s)
	other.expect("password open; "+join, "playing")
	if err := s.host.Close(); err != nil {
		t.Fatal(err)
	}
	other.expect("", "the server has stopped")
}

func TestTheSiteServesOnlyItsOwnFilesAndOnlyOnce(t *testing.T) {
	s := newSite(t)
	status, header, content := s.ask("GET", "?name=%3Cb%3E", "")
	if status != http.StatusOK || string(content) != "<p>hello" ||
		!strings.Contains(header.Get("Content-Security-Policy"), "default-src 'self'") {
		t.Errorf("the page: %d, %q, %v", status, content, header)
	}
	if status, _, content := s.ask("GET", "", "", "If-None-Match", header.Get("ETag")); status != http.StatusNotModified || len(content) > 0 {
		t.Errorf("the second time: %d", status)
	}
	for _, path := range []string{"server_key.toml", "%2e%2e/server_key.toml", "..%5cgo.mod", "index.html/", "map/00", "light/", "metrics"} {
		if status, _, _ := s.ask("GET", path, ""); status != http.StatusNotFound {
			t.Errorf("%s: %d", path, status)
		}
	}
	for want, request := range map[int][]string{
		http.StatusRequestEntityTooLarge: {"POST", protocol.ChannelPath, strings.Repeat(" ", 2000), "Content-Type", "application/json"},
		http.StatusUnsupportedMediaType:  {"POST", protocol.ChannelPath, "{}", "Content-Type", "text/plain"},
		http.StatusMethodNotAllowed:      {"PUT", "index.html", ""},
		http.StatusBadRequest:            {"GET", "", "", "X-Forwarded-For", "unknown"},

		http.StatusRequestHeaderFieldsTooLarge: {"GET", "", "", "Cookie", strings.Repeat("a", 40000)},
	} {
		if status, _, _ := s.ask(request[0], request[1], request[2], request[3:]...); status != want {
			t.Errorf("%.40q: %d, want %d", request, status, want)
		}
	}
	if _, err := s.socket(t.Context(), "http://elsewhere.example"); err == nil {
		t.Error("another host's page may open a WebSocket")
	}
}

func TestEachAddressHasItsOwnLimitOnRequestsBytesAndTunnels(t *testing.T) {
	s := newSite(t, "sv_maxPlayersPerAddress", "1")
	for i, c := range []struct {
		method, path string
		least, most  int
	}{{"GET", protocol.InfoPath, 20, 30}, {"GET", "large.gz", 3, 3}, {"POST", protocol.ChannelPath, 2, 2}} {
		s.from = fmt.Sprint("198.51.100.", i)
		served := 0
		for ; served < 100; served++ {
			if status, _, _ := s.ask(c.method, c.path, "", "Content-Type", "application/json"); status == http.StatusTooManyRequests {
				break
			}
		}
		if served < c.least || served > c.most {
			t.Errorf("%s was served %d times", c.path, served)
		}
	}
}

func TestAMapComesWithItsLightAndIsKeptFromThoseWithoutThePassword(t *testing.T) {
	s := newSite(t, "sv_hostname", "<script>")
	info := decoded[protocol.Info](s, "GET", protocol.InfoPath)
	_, _, source := s.ask("GET", protocol.MapPath+info.Hash, "")
	_, _, baked := s.ask("GET", protocol.LightPath+info.Hash, "")
	want, err := s.host.Map().Baked()
	if err != nil || info.Name != "<script>" || !bytes.Equal(source, s.host.Map().Source) || !bytes.Equal(baked, want) {
		t.Errorf("%+v, with %d bytes of light: %v", info, len(baked), err)
	}
	other, _ := maps.Parse("other", bytes.Replace(source, []byte("format = 1"), []byte("format = 1\ntitle = 'Other'"), 1))
	other.PrepareFrom(baked)
	if len(other.Scenery().Nodes) == 0 {
		t.Error("the light gives no scenery")
	}
	if info := decoded[protocol.Info](newSite(t, "sv_password", "open"), "GET", protocol.InfoPath); !info.Password || info.Hash != "" {
		t.Errorf("with a password: %+v", info)
	}
}

// check sends a connectivity check from a socket, and tells whether it was answered.
func check(t *testing.T, socket net.Conn, user, password string) bool {
	t.Helper()
	request := stun.MustBuild(stun.TransactionID, stun.BindingRequest, stun.NewUsername(user+":x"), stun.NewShortTermIntegrity(password))
	_, _ = socket.Write(request.Raw)
	_ = socket.SetReadDeadline(time.Now().Add(150 * time.Millisecond))
	buffer := make([]byte, 1500)
	n, _ := socket.Read(buffer)
	answer := &stun.Message{Raw: buffer[:n]}
	return answer.Decode() == nil && answer.Type == stun.BindingSuccess && stun.NewShortTermIntegrity(password).Check(answer) == nil
}

func TestADataChannelAnswersOnlyItsPasswordAndItsFirstAddress(t *testing.T) {
	s := newSite(t)
	offer := decoded[protocol.Channel](s, "POST", protocol.ChannelPath)
	var sockets [2]net.Conn
	for i := range sockets {
		socket, err := net.Dial("udp", netip.AddrPortFrom(netip.MustParseAddr(offer.Hosts[0]), offer.Port).String())
		if err != nil {
			t.Fatal(err)
		}
		defer socket.Close()
		sockets[i] = socket
	}
	if check(t, sockets[1], offer.User, "a guess") || check(t, sockets[1], "nobody", offer.Password) {
		t.Error("a stranger is answered")
	}
	answered := false
	for try := 0; try < 50 && !answered; try++ { // the machine may be busy
		answered = check(t, sockets[0], offer.User, offer.Password)
	}
	if !answered || check(t, sockets[1], offer.User, offer.Password) {
		t.Errorf("the browser is answered: %v, or else a second address is too", answered)
	}
	newVisitor(t, t.TempDir()).expect("connect "+s.host.Addr().String(), "playing")
	const forwarded = "[2001:db8::7]:443"
	if got := decoded[protocol.Channel](s, "POST", protocol.ChannelPath, "X-Forwarded-Host", forwarded); got.Hosts[0] != "2001:db8::7" {
		t.Errorf("behind a proxy, UDP goes to %q", got.Hosts)
	}
}

func TestTheSiteSpeaksHTTPSWithACertificateAndNamesABadOne(t *testing.T) {
	lender := httptest.NewTLSServer(nil) // for its certificate, which is for 127.0.0.1
	defer lender.Close()
	pair, dir := lender.TLS.Certificates[0], t.TempDir()
	key, _ := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	o := WebOptions{
		Listen: "127.0.0.1:0", Files: fstest.MapFS{"index.html": {}}, Cert: filepath.Join(dir, "cert.pem"), Key: filepath.Join(dir, "key.pem"),
	}
	putFile(t, o.Cert, string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: pair.Certificate[0]})))
	host := publicHost(t, "127.0.0.1:0", dir)
	if _, err := host.ServeWeb(o); err == nil || !strings.Contains(err.Error(), "key.pem") {
		t.Errorf("with no key: %v", err)
	}
	putFile(t, o.Key, string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	addr, err := host.ServeWeb(o)
	if err != nil {
		t.Fatal(err)
	}
	response, err := lender.Client().Get("https://" + addr.String())
	if err != nil || response.StatusCode != http.StatusOK || response.TLS.Version < tls.VersionTLS12 {
		t.Fatalf("%v, %v", response, err)
	}
	response.Body.Close()
}
