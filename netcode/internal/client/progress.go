package client

import (
	"fmt"
	"time"
)

// progress times how long the client has waited for the next thing that it
// needs: the map's name, a part of the map, or a snapshot. Other packets from the
// server keep a connection open, but do not count as progress.
type progress struct {
	waited  time.Duration
	checked time.Duration
}

const (
	// extraRoundTrips is how many round trips a wait may take on top of cl_timeout: a lossy link resends several times.
	extraRoundTrips = 20
	// longestFrame is the most that one frame adds to a wait. The rest of a longer one was the client's own delay.
	longestFrame = 250 * time.Millisecond
)

func (p *progress) made() { p.waited = 0 }

func (c *Client) checkProgress() {
	p := &c.net.progress
	elapsed := min(c.net.now-p.checked, longestFrame)
	p.checked = c.net.now
	if c.err != nil || !c.net.conn.Open() {
		return
	}
	p.waited += elapsed
	// A server that is silent altogether is checkConnection's to report.
	limit := time.Duration(c.net.vars.Timeout)*time.Second + extraRoundTrips*c.net.conn.RoundTrip()
	if p.waited > limit && c.net.conn.Silence(c.net.now) < interruption {
		c.fail(fmt.Errorf("%s answers, but %s has come for %v: the link may be too slow, or drop large packets (a small MTU)",
			c.options.Server, c.awaited(), p.waited.Round(time.Second)))
	}
}

func (c *Client) awaited() string {
	switch {
	case c.play != nil:
		return "no snapshot"
	case c.loading != nil:
		return "no part of the map"
	}
	return "no word of the match"
}
