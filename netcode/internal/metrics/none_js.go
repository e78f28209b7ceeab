// Package metrics is empty in a browser, which would have to download Prometheus and could not serve it.
package metrics

import (
	"errors"
	"net"
	"time"

	"hindsight/netcode/internal/host"
)

// Metrics holds nothing.
type Metrics struct{}

// New returns Metrics.
func New() *Metrics { return &Metrics{} }

// ObserveFrame does nothing.
func (*Metrics) ObserveFrame(time.Duration) {}

// Serve refuses.
func (*Metrics) Serve(string, *host.Driver) (net.Addr, error) {
	return nil, errors.New("a browser cannot serve metrics")
}
