//go:build !linux

package netcode

import "net"

// sendBufferFilling is false where the system keeps only a few packets for a peer who does not answer ARP.
func sendBufferFilling(*net.UDPConn) bool { return false }
