package main

import "github.com/spf13/pflag"

// webOptions are the flags that let browsers join.
type webOptions struct {
	listen, cert, key, public string
	proxies                   []string
}

const webFlags = " web web-cert web-key web-url web-proxy"

func (w *webOptions) declare(f *pflag.FlagSet) {
	f.StringVar(&w.listen, "web", "", "let browsers join: serve their client on the TCP address `ADDR`, such as :27970")
	f.StringVar(&w.cert, "web-cert", "", "serve it by https, with the certificate in the PEM `FILE`")
	f.StringVar(&w.key, "web-key", "", "the PEM `FILE` with that certificate's key")
	f.StringVar(&w.public, "web-url", "", "the `URL` of the invite link, if a name or a reverse proxy leads to --web")
	f.StringArrayVar(&w.proxies, "web-proxy", nil, "believe the X-Forwarded headers of a reverse proxy at `ADDRESS`[/BITS]; repeatable")
}
