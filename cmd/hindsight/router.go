//go:build !js

package main

import (
	"errors"
	"net/netip"
	"strings"

	"hindsight/cmd/internal/portmap"
	"hindsight/config"
	"hindsight/render"
)

// homeRouter is what the router has been asked to forward, and what came of that.
type homeRouter struct {
	keeper *portmap.Keeper // nil until the first request
	asked  portmap.Ports
	status portmap.Status
}

// changed is ready when tendRouter has work.
func (r *homeRouter) changed() <-chan struct{} {
	if r.keeper == nil {
		return nil
	}
	return r.keeper.Changed()
}

func (r *homeRouter) isAsked() bool { return r.asked != portmap.Ports{} }

// show tells the menus.
func (r *homeRouter) show(lobby *render.Lobby) {
	f := &lobby.Forwarding
	f.Asked, f.Outside, f.News, f.Problem = r.isAsked(), r.status.Game, r.status.News, r.status.Problem
}

// offerRouter gives a new server the command openport, and obeys --open-port.
func (s *shell) offerRouter(game netip.AddrPort) {
	s.console.Register(config.Command{
		Name: "openport", Usage: "1|0", Help: "Ask the home router to forward this server's ports, as --open-port does; 0 takes that back.",
		Run: func(args []string) error {
			switch strings.ToLower(strings.Join(args, " ")) {
			case "1", "on", "true", "yes":
				return s.forwardPorts(game)
			case "0", "off", "false", "no":
				s.stopForwarding()
				s.setOutside(netip.Addr{})
				return nil
			}
			return config.ErrUsage
		},
	})
	if s.openPort {
		if err := s.forwardPorts(game); err != nil {
			s.console.Print(config.Yellow, err.Error())
		}
	}
}

// forwardPorts is the only way to the router.
func (s *shell) forwardPorts(game netip.AddrPort) error {
	if game.Addr().IsLoopback() {
		return errors.New("the server listens on loopback only, so the router has nothing to forward")
	}
	r := &s.router
	if r.keeper == nil {
		r.keeper = portmap.NewKeeper()
	}
	r.asked = portmap.Ports{Game: game, Web: s.invite.addr}
	r.keeper.Forward(r.asked)
	s.console.Print(config.White, "asking the router to forward the ports")
	return nil
}

// forwardWebToo follows the start of a web server.
func (s *shell) forwardWebToo() error {
	if !s.router.isAsked() {
		return nil
	}
	return s.forwardPorts(s.router.asked.Game)
}

// stopForwarding does not wait for the router.
func (s *shell) stopForwarding() {
	if r := &s.router; r.isAsked() {
		*r = homeRouter{keeper: r.keeper}
		r.keeper.Forward(r.asked)
	}
}

// closeRouter waits until the mappings are removed. It is the last thing before the exit.
func (s *shell) closeRouter() {
	if r := &s.router; r.keeper != nil {
		*r = homeRouter{keeper: r.keeper}
		r.keeper.Close()
		s.tendRouter()
	}
}

// tendRouter prints the router's answers, and keeps the invite link in step with them.
func (s *shell) tendRouter() {
	r := &s.router
	if r.keeper == nil {
		return
	}
	for _, status := range r.keeper.Take() {
		removal := status.For == portmap.Ports{}
		if !removal && status.For != r.asked {
			continue
		}
		if status.News != "" {
			s.console.Print(config.White, status.News)
		}
		if status.Problem != "" {
			s.console.Print(config.Yellow, status.Problem)
		}
		if !removal {
			r.status = status
			s.setOutside(status.Web)
		}
	}
}

// setOutside puts the router's address, or none, in the invite link, and prints the link if that changes it.
func (s *shell) setOutside(addr netip.Addr) {
	before := s.invite.link()
	s.invite.outside = addr
	if link := s.invite.link(); link != before {
		s.console.Printf(config.White, "invite link: %s", link)
	}
}
