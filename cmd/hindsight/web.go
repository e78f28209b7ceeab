//go:build !js

package main

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/skip2/go-qrcode"
	"golang.org/x/term"

	"hindsight/config"
	"hindsight/netcode"
)

//go:embed webclient
var webClient embed.FS

// builtClient returns the browser client's files, which only make puts in the binary.
func builtClient() (fs.FS, error) {
	files, err := fs.Sub(webClient, "webclient/built")
	if err == nil {
		_, err = fs.Stat(files, "index.html")
	}
	if err != nil {
		return nil, errors.New("this build has no browser client: run 'make build', or use a release's archive")
	}
	return files, nil
}

// parse checks the flags.
func (w webOptions) parse() (o netcode.WebOptions, err error) {
	o = netcode.WebOptions{Listen: w.listen, Cert: w.cert, Key: w.key}
	if w.listen == "" {
		if w.cert+w.key+w.public != "" || len(w.proxies) > 0 {
			return o, usagef("--web-cert, --web-key, --web-url and --web-proxy need --web")
		}
		return o, nil
	}
	if _, err := strconv.Atoi(w.listen); err == nil { // a port alone, as --listen takes it
		o.Listen = ":" + w.listen
	}
	if w.public != "" {
		o.Public, err = url.Parse(w.public)
		if u := o.Public; err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.RawQuery+u.Fragment != "" {
			return o, usagef("--web-url wants a link with no query, such as https://example.org/play/, not %q", w.public)
		}
		o.Public.Path = strings.TrimSuffix(o.Public.Path, "/") + "/" // the page finds its files beside itself
	}
	for _, text := range w.proxies {
		prefix, err := netip.ParsePrefix(text)
		if addr, bad := netip.ParseAddr(text); bad == nil {
			prefix, err = addr.Unmap().Prefix(addr.Unmap().BitLen())
		}
		if err != nil {
			return o, usagef("--web-proxy wants an IP address, or a network such as 10.0.0.0/8, not %q", text)
		}
		o.Proxies = append(o.Proxies, prefix)
	}
	o.Files, err = builtClient()
	return o, err
}

// check finds what is wrong with the flags before a server starts for them.
func (w webOptions) check() error {
	_, err := w.parse()
	return err
}

// serveWeb lets browsers join a server, if the options say so, and prints their link.
func (s *shell) serveWeb(host *netcode.Host, w webOptions) error {
	o, err := w.parse()
	if err != nil || o.Listen == "" {
		return err
	}
	if dir := s.console.Dir(); dir != "" {
		o.CacheDir = filepath.Join(dir, sceneryFolder)
	}
	addr, err := host.ServeWeb(o)
	if err != nil {
		return err
	}
	s.invite = invitation{addr: addr, secure: o.Cert != "", public: o.Public}
	s.console.Printf(config.White, "invite link: %s", s.invite.link())
	if !addr.Addr().IsLoopback() && host.Addr().Addr().IsLoopback() {
		s.console.Print(config.Yellow, "the game listens on loopback only, so browsers on other machines will play on a WebSocket")
	}
	return s.forwardWebToo()
}

// printCode draws the invite link as a QR code, if a person is reading.
func (s *shell) printCode(stdout *os.File, out io.Writer) {
	if code, err := qrcode.New(s.invite.link(), qrcode.Low); err == nil && s.invite.addr.IsValid() && term.IsTerminal(int(stdout.Fd())) {
		fmt.Fprint(out, code.ToSmallString(false))
	}
}
