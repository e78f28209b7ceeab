package server

import (
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// claims holds what a client says his commands led to. A claim is compared and
// never believed: while it matches the server's own result there is nothing to
// send, and when it does not, the server vetoes by sending its exact state.
type claims struct {
	pending [claimSlots]claim
	// veto is the last one made, and heeded the last that he has built on.
	// Claims made before he heard of a veto are wrong already, and are ignored.
	veto, heeded wire.VetoID
}

type claim struct {
	command rules.CommandID
	veto    wire.VetoID
	digest  wire.Checksum
}

// claimSlots need not cover every waiting command: a wrong state stays wrong, so the next claim shows it.
const claimSlots = 64

func (c *claims) note(up *wire.ClientDatagram, executed rules.CommandID) {
	if up.Veto == c.veto {
		c.heeded = up.Veto
	}
	if up.Newest > executed {
		c.pending[up.Newest%claimSlots] = claim{command: up.Newest, veto: up.Veto, digest: up.Checksum}
	}
}

// about returns his claim about a command, if he made one.
func (c *claims) about(id rules.CommandID) (claim, bool) {
	claim := c.pending[id%claimSlots]
	return claim, claim.command == id
}

// differs tells whether he claimed another result for a command than the server got.
func (c *claims) differs(id rules.CommandID, digest wire.Checksum) bool {
	claim, made := c.about(id)
	return made && claim.veto == c.veto && claim.digest != digest
}

// open tells whether he has yet to hear of the last veto.
func (c *claims) open() bool { return c.veto != c.heeded }

func (g *guest) veto() {
	g.claims.veto++
	if !g.claims.open() {
		g.claims.veto++ // the count has wrapped round to the one that he has
	}
	g.echoes.wrong = true
	g.member.tally.Vetoes++
}
