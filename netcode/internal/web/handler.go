package web

import (
	"encoding/hex"
	"encoding/json"
	"mime"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"

	"hindsight/game"
	"hindsight/maps"
	"hindsight/netcode/internal/packetio"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/web/protocol"
)

// policy keeps the page from loading anything from another host, and from being framed by one.
// The sound's worklet is a blob.
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' blob:; img-src 'self' data:; base-uri 'none'; " +
	"form-action 'none'; frame-ancestors 'self'"

// maxBody is the most that a request may carry, in bytes.
const maxBody = 1 << 10

func (s *Site) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", s.serveFile)
	mux.HandleFunc("GET /"+protocol.InfoPath, s.serveInfo)
	mux.HandleFunc("GET /"+protocol.MapPath+"{hash}", s.serveMap)
	mux.HandleFunc("GET /"+protocol.LightPath+"{hash}", s.serveLight)
	mux.HandleFunc("POST /"+protocol.ChannelPath, s.offerChannel)
	mux.HandleFunc("GET /"+protocol.SocketPath, func(w http.ResponseWriter, r *http.Request) {
		r.Host = s.visitors.host(r)
		s.gateway.ServeWebSocket(w, r, s.visitors.address(r))
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		switch {
		case !s.visitors.address(r).IsValid():
			http.Error(w, "the proxy's X-Forwarded-For is no address", http.StatusBadRequest)
		case r.ContentLength > maxBody || r.ContentLength < 0:
			w.Header().Set("Connection", "close")
			http.Error(w, "the request is too large", http.StatusRequestEntityTooLarge)
		case s.visitors.allow(w, r, 0):
			mux.ServeHTTP(w, r)
		}
	})
}

func writeJSON[T protocol.Info | protocol.Channel](w http.ResponseWriter, answer T) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(answer) // it fails only if the browser has gone
}

func (s *Site) serveInfo(w http.ResponseWriter, _ *http.Request) {
	var info protocol.Info
	s.driver.Do(func(sv *server.Server) {
		status := sv.Lobby.Status()
		info = protocol.Info{
			Name: status.Name, Map: status.Map, Mode: game.ModeOf(sv.Match().Status().Mode).Title,
			Players: status.Players, MaxPlayers: status.MaxPlayers, Password: status.Password,
		}
		if !info.Password {
			info.Hash = hashOf(sv.Map())
		}
	})
	writeJSON(w, info)
}

func hashOf(m *maps.Map) string { return hex.EncodeToString(m.Hash[:]) }

// askedMap returns the map that is being played, if the request names it. Otherwise it answers, and returns nil.
func (s *Site) askedMap(w http.ResponseWriter, r *http.Request) *maps.Map {
	m := s.driver.Map()
	if r.PathValue("hash") != hashOf(m) {
		http.Error(w, "that map is not being played", http.StatusNotFound)
		return nil
	}
	return m
}

func (s *Site) serveMap(w http.ResponseWriter, r *http.Request) {
	if m := s.askedMap(w, r); m != nil {
		s.serveBytes(w, r, "application/octet-stream", m.Source)
	}
}

func (s *Site) serveLight(w http.ResponseWriter, r *http.Request) {
	m := s.askedMap(w, r)
	if m == nil {
		return
	}
	packed, err := s.light.of(m)
	if err != nil {
		http.Error(w, "the server cannot light this map", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Encoding", "gzip") // which every browser takes
	s.serveBytes(w, r, "application/octet-stream", packed)
}

// offerChannel wants JSON, since a page of another host cannot send that without asking first.
func (s *Site) offerChannel(w http.ResponseWriter, r *http.Request) {
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		http.Error(w, "send JSON", http.StatusUnsupportedMediaType)
		return
	}
	offer, err := s.gateway.Offer(s.visitors.address(r))
	if err != nil {
		http.Error(w, err.Error(), http.StatusTooManyRequests)
		return
	}
	writeJSON(w, protocol.Channel{
		User: offer.User, Password: offer.Password, Fingerprint: offer.Fingerprint, Hosts: s.udpHosts(r), Port: s.driver.Addr().Port(),
	})
}

// udpHosts returns where a browser may find the game's port. An address in its link leads there, through any router.
// Not every browser looks a name up for WebRTC, so for a name there are also the addresses that the server knows itself by.
func (s *Site) udpHosts(r *http.Request) []string {
	name := (&url.URL{Host: s.visitors.host(r)}).Hostname()
	if _, err := netip.ParseAddr(name); err == nil {
		return []string{name}
	}
	var hosts []string
	if public := s.options.Public; public != nil {
		hosts, _ = net.DefaultResolver.LookupHost(r.Context(), public.Hostname()) // the others may yet do
	}
	if local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr); ok && (name == "localhost" || !local.IP.IsLoopback()) {
		hosts = append(hosts, local.IP.String())
	}
	return slices.Compact(append(hosts, name))
}

// Claim implements packetio.Gateway.
func (s *Site) Claim(packet []byte, from netip.AddrPort, local packetio.LocalAddr) bool {
	return s.gateway.Claim(packet, from, local)
}

// Send implements packetio.Gateway.
func (s *Site) Send(packet []byte, to netip.AddrPort) bool { return s.gateway.Send(packet, to) }
