//go:build !js

package netcode

import (
	"errors"
	"io/fs"
	"net/netip"
	"net/url"

	"hindsight/netcode/internal/web"
)

// WebOptions say how to serve the browser client.
type WebOptions struct {
	// Listen is a TCP address.
	Listen string
	// Files are the page, as index.html, and all that it loads. They must be seekable, as embedded files are.
	Files fs.FS
	// Cert and Key are PEM files. With them the client is served by https.
	Cert, Key string
	// Public, if set, is the link by which players reach it.
	Public *url.URL
	// Proxies are the reverse proxies, besides those on loopback, whose X-Forwarded headers are believed.
	Proxies []netip.Prefix
	// CacheDir, if set, keeps the maps' light between runs.
	CacheDir string
}

// ServeWeb serves the browser client until the server closes, and returns where. Browsers play on the server's own UDP port.
func (h *Host) ServeWeb(o WebOptions) (netip.AddrPort, error) {
	if h.driver.HasGateway() {
		return netip.AddrPort{}, errors.New("the browser client is being served already")
	}
	site, err := web.Serve(h.driver, web.Options(o))
	if err != nil {
		return netip.AddrPort{}, err
	}
	return site.Addr, nil
}
