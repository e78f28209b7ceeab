//go:build !js

// Package metrics serves a running server's figures to Prometheus. No other package imports Prometheus.
package metrics

import (
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"hindsight/game/rules"
	"hindsight/netcode/internal/host"
	"hindsight/netcode/internal/server"
	"hindsight/netcode/internal/udp"
)

const (
	httpTimeout = 10 * time.Second
	// unhealthy is how long the server may go without a frame. An idle one runs a frame every second.
	unhealthy = 5 * time.Second
)

// Metrics holds the figures that are collected from the start. The others are read from the server when asked for.
type Metrics struct{ frameSeconds prometheus.Histogram }

// New returns Metrics with no frames counted.
func New() *Metrics {
	return &Metrics{frameSeconds: prometheus.NewHistogram(prometheus.HistogramOpts{
		Name: "hindsight_frame_seconds", Help: "Time spent on a server frame, its commands included.",
		Buckets: prometheus.ExponentialBuckets(0.000125, 2, 10),
	})}
}

// ObserveFrame counts a server frame.
func (m *Metrics) ObserveFrame(took time.Duration) { m.frameSeconds.Observe(took.Seconds()) }

// Serve answers /metrics, for Prometheus, and /healthz on a TCP address until the server closes.
func (m *Metrics) Serve(address string, d *host.Driver) (net.Addr, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot serve metrics on %s: %w", address, udp.Cause(err))
	}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry(d), promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if d.SinceLastFrame() > unhealthy {
			http.Error(w, "the server's loop has stalled", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	web := &http.Server{Handler: mux, ReadTimeout: httpTimeout, WriteTimeout: httpTimeout, IdleTimeout: httpTimeout}
	go func() { _ = web.Serve(listener) }() // it ends only when closed
	go func() { <-d.Done(); web.Close() }()
	return listener.Addr(), nil
}

func (m *Metrics) registry(d *host.Driver) *prometheus.Registry {
	r := prometheus.NewRegistry()
	r.MustRegister(m.frameSeconds, newRefusals(d.Do))
	r.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	locked := func(read func(*server.Server) int) func() float64 {
		return func() (value float64) {
			d.Do(func(s *server.Server) { value = float64(read(s)) })
			return value
		}
	}
	gauge := func(name, help string, read func() float64) {
		r.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "hindsight_" + name, Help: help}, read))
	}
	counter := func(name, help string, read func() float64) {
		r.MustRegister(prometheus.NewCounterFunc(prometheus.CounterOpts{Name: "hindsight_" + name + "_total", Help: help}, read))
	}
	gauge("players", "People in the match.", locked(func(s *server.Server) int { st := s.Lobby.Status(); return st.Players - st.Bots }))
	gauge("bots", "Bots in the match.", locked(func(s *server.Server) int { return s.Lobby.Status().Bots }))
	counter("received_bytes", "UDP payload received.", func() float64 { received, _ := d.Traffic(); return float64(received) })
	counter("sent_bytes", "UDP payload sent.", func() float64 { _, sent := d.Traffic(); return float64(sent) })
	counter("malformed_packets", "Packets and messages dropped unread.",
		locked(func(s *server.Server) int { return s.Lobby.Connections.Malformed }))
	counter("vetoes", "Predictions overruled.", locked(func(s *server.Server) int { return s.Stats(rules.Nobody).Vetoes }))
	counter("refused", "Things that only an altered client sends, of every kind.",
		locked(func(s *server.Server) int { return s.Stats(rules.Nobody).Refused }))
	counter("commands_lost", "Commands never run.", locked(func(s *server.Server) int { return s.Stats(rules.Nobody).CommandsLost }))
	return r
}
