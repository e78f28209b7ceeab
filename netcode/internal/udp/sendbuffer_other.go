//go:build !linux

package udp

// Congested is false where the system keeps only a few packets for a peer that does not answer ARP.
func (*Socket) Congested() bool { return false }
