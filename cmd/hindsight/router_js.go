package main

import (
	"net/netip"

	"hindsight/render"
)

// homeRouter is nothing in a page, which has no port to forward.
type homeRouter struct{}

func (homeRouter) changed() <-chan struct{} { return nil }
func (homeRouter) show(*render.Lobby)       {}

func (*shell) offerRouter(netip.AddrPort) {}
func (*shell) stopForwarding()            {}
func (*shell) closeRouter()               {}
func (*shell) tendRouter()                {}
