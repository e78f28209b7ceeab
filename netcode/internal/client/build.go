package client

import "hindsight/maps"

// build is a map that is being compiled beside the frames. The server's later messages wait for it.
type build struct {
	done chan struct{}
	m    *maps.Map
	err  error
	then func(*maps.Map, error)
}

// buildMap compiles a map, and hands it to then: at once, or in a later frame with Options.Background.
func (c *Client) buildMap(compile func() (*maps.Map, error), then func(*maps.Map, error)) {
	if c.options.Background == nil {
		then(compile())
		return
	}
	b := &build{done: make(chan struct{}), then: then}
	c.building = b
	c.options.Background(func() {
		b.m, b.err = compile()
		close(b.done)
	})
}

// awaitsBuild ends a build that is done, and tells whether one is still under way.
func (c *Client) awaitsBuild() bool {
	if b := c.building; b != nil && c.err == nil {
		c.net.progress.made() // the wait is not the server's fault
		select {
		case <-b.done:
			c.building = nil
			b.then(b.m, b.err)
		default:
		}
	}
	return c.building != nil
}
