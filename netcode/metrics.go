package netcode

import (
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"hindsight/game/rules"
	"hindsight/netcode/internal/server"
)

const (
	httpTimeout = 10 * time.Second
	// unhealthy is how long the server's loop may go without a turn. An idle one takes one every second.
	unhealthy = 5 * time.Second
)

func newFrameSeconds() prometheus.Histogram {
	return prometheus.NewHistogram(prometheus.HistogramOpts{
		Name: "hindsight_frame_seconds", Help: "Time spent on a server frame, its commands included.",
		Buckets: prometheus.ExponentialBuckets(0.000125, 2, 10),
	})
}

// ServeMetrics answers /metrics, for Prometheus, and /healthz on a TCP address until the server closes.
func (h *Host) ServeMetrics(address string) (net.Addr, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot serve metrics on %s: %w", address, cause(err))
	}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(h.registry(), promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if time.Since(h.start)-time.Duration(h.ticked.Load()) > unhealthy {
			http.Error(w, "the server's loop has stalled", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	web := &http.Server{Handler: mux, ReadTimeout: httpTimeout, WriteTimeout: httpTimeout, IdleTimeout: httpTimeout}
	go func() { _ = web.Serve(listener) }() // it ends only when closed
	go func() { <-h.done; web.Close() }()
	return listener.Addr(), nil
}

func (h *Host) registry() *prometheus.Registry {
	r := prometheus.NewRegistry()
	r.MustRegister(h.frameSeconds, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	locked := func(read func(*server.Server) int) func() float64 {
		return func() (value float64) {
			h.do(func(s *server.Server) { value = float64(read(s)) })
			return value
		}
	}
	gauge := func(name, help string, read func(*server.Server) int) {
		r.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "hindsight_" + name, Help: help}, locked(read)))
	}
	counter := func(name, help string, read func(*server.Server) int) {
		r.MustRegister(prometheus.NewCounterFunc(prometheus.CounterOpts{Name: "hindsight_" + name + "_total", Help: help}, locked(read)))
	}
	gauge("players", "People in the match.", func(s *server.Server) int { st := s.Status(); return st.Players - st.Bots })
	gauge("bots", "Bots in the match.", func(s *server.Server) int { return s.Status().Bots })
	counter("received_bytes", "UDP payload received.", func(*server.Server) int { return h.received })
	counter("sent_bytes", "UDP payload sent.", func(*server.Server) int { return h.sent })
	counter("malformed_packets", "Packets and messages dropped unread.", func(s *server.Server) int { return s.Malformed })
	counter("vetoes", "Predictions overruled.", func(s *server.Server) int { return s.Stats(rules.Nobody).Vetoes })
	counter("refused", "Views, eyes and command times clamped.", func(s *server.Server) int { return s.Stats(rules.Nobody).Refused })
	counter("commands_lost", "Commands never run.", func(s *server.Server) int { return s.Stats(rules.Nobody).CommandsLost })
	return r
}
