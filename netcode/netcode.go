// Package netcode runs the server and the client on real UDP sockets and the
// real clock. Package lab runs the same two in virtual time. The netcode itself
// is under internal: start at client and server, or read docs/netcode.md.
//
// This package only joins the parts. Host.ServeMetrics makes it link Prometheus,
// so a program that only joins matches may prefer to import package player.
package netcode

import (
	"hindsight/netcode/internal/address"
	"hindsight/netcode/internal/meter"
)

// DefaultPort is the UDP port of an address that names none.
const DefaultPort = address.DefaultPort

// Report is what a run measured. docs/lab.md defines its fields.
type Report = meter.Report

// PlayerReport is one client's share of a Report.
type PlayerReport = meter.PlayerReport
