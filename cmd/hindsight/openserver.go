package main

import (
	"fmt"
	"net/netip"

	"hindsight/config"
)

// A server counts as limited if its host has set any one limit this low, in ms. The old presets' 800 ms of rewind is not that.
const (
	limitedPing  = 500
	limitedDelay = 1000
)

// What locks or limits a server, on the command line and at the console.
const (
	adviceByFlags   = "add --preset public, or --password TEXT"
	adviceByConsole = "in the console, type preset public, or sv_password TEXT"
)

// openServerAdvice returns a line for the host of a server that strangers can reach with no password and no limits, or else "".
func openServerAdvice(addr netip.AddrPort, v config.Server, advice string) string {
	limited := v.MaxDelagPing <= limitedPing || v.MaxWarpDelay <= limitedDelay || v.MaxCommandLag <= limitedDelay
	if limited || v.Password != "" || addr.Addr().Unmap().IsLoopback() {
		return ""
	}
	return fmt.Sprintf("anyone who can reach port %d may join, with no limits on lag: %s", addr.Port(), advice)
}

// adviseHost runs when the player has entered a match. Its +COMMANDs have run by then, and may have set the limits.
func (m *match) adviseHost(byFlags bool) {
	if m.host == nil || m.host == m.advised {
		return
	}
	m.advised = m.host
	advice := adviceByConsole
	if byFlags {
		advice = adviceByFlags
	}
	if line := openServerAdvice(m.host.Addr(), m.host.Vars(), advice); line != "" {
		m.console.Print(config.Yellow, line)
	}
}
