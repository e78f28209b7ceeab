// Package web serves the browser client over HTTP, and opens the tunnels through which it plays.
// docs/hosting.md says what it offers and what it limits.
package web

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"hindsight/netcode/internal/host"
	"hindsight/netcode/internal/udp"
	"hindsight/netcode/internal/web/tunnel"
)

// Options are what a Site is made from.
type Options struct {
	// Listen is a TCP address.
	Listen string
	// Files are the page, as index.html, and all that it loads.
	Files fs.FS
	// Cert and Key are PEM files. With them the site speaks https.
	Cert, Key string
	// Public, if set, is the link by which players reach the site.
	Public *url.URL
	// Proxies are the reverse proxies, besides those on loopback, whose X-Forwarded headers are believed.
	Proxies []netip.Prefix
	// CacheDir, if set, keeps the maps' light between runs.
	CacheDir string
}

// Site is a running web server.
type Site struct {
	// Addr is where it listens.
	Addr netip.AddrPort

	options  Options
	driver   *host.Driver
	gateway  *tunnel.Gateway
	files    files
	light    *light
	visitors *visitors
	server   *http.Server
}

const (
	headerTime = 10 * time.Second
	// answerTime lets the largest file through at 30 kB a second.
	answerTime     = 5 * time.Minute
	idleTime       = time.Minute
	maxHeaderBytes = 16 << 10
)

// Serve starts a site for a server. It stops when the server does.
func Serve(d *host.Driver, o Options) (*Site, error) {
	s := &Site{options: o, driver: d, visitors: newVisitors(o.Proxies, d.MostPerAddress)}
	s.server = &http.Server{
		Handler: s.handler(), ReadTimeout: headerTime, WriteTimeout: answerTime, IdleTimeout: idleTime, MaxHeaderBytes: maxHeaderBytes,
		ErrorLog: log.New(io.Discard, "", 0), // a stranger's broken request is no news
	}
	secure, err := o.tlsConfig()
	if err != nil {
		return nil, err
	}
	if s.files, err = listFiles(o.Files); err != nil {
		return nil, err
	}
	if s.gateway, err = tunnel.New(d); err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", o.Listen)
	if err != nil {
		return nil, fmt.Errorf("cannot serve the browser client on %s: %w", o.Listen, udp.Cause(err))
	}
	s.Addr, listener = listener.Addr().(*net.TCPAddr).AddrPort(), s.visitors.limit(listener)
	if secure != nil {
		listener = tls.NewListener(listener, secure)
	}
	s.light = startLight(d, o.CacheDir)
	d.SetGateway(s)
	go func() { _ = s.server.Serve(listener) }() // it ends only when closed
	return s, nil
}

func (o *Options) tlsConfig() (*tls.Config, error) {
	if o.Cert == "" && o.Key == "" {
		return nil, nil
	} else if o.Cert == "" || o.Key == "" {
		return nil, errors.New("https needs both a certificate and its key")
	}
	pair, err := tls.LoadX509KeyPair(o.Cert, o.Key)
	if err != nil {
		return nil, fmt.Errorf("cannot use the certificate %s with the key %s: %w", o.Cert, o.Key, err)
	}
	return &tls.Config{Certificates: []tls.Certificate{pair}}, nil
}

// Close implements packetio.Gateway.
func (s *Site) Close() {
	s.light.stop()
	_ = s.server.Close() // nobody can act on a listener that fails to close
	s.gateway.Close()
}
