package zeroping

import (
	"hindsight/game"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// Verifier compares one client's predictions with the server's results, and decides when to veto. It lasts for one map.
type Verifier struct {
	player rules.PlayerID
	claims [claimSlots]claim
	// veto is the last one made, and heeded the last that the client has built on.
	// Claims made before the client heard of a veto are known to be wrong, and are ignored.
	veto, heeded wire.VetoID
	echoes       echoes
	stats        *wire.Stats
}

// claim is the state checksum that a client predicted for a command.
type claim struct {
	command  rules.CommandID
	veto     wire.VetoID
	checksum wire.Checksum
}

// claimSlots need not cover every waiting command: a wrong state stays wrong, so the next claim shows it.
const claimSlots = 64

// Result is what a command led to on the server.
type Result struct {
	Checksum wire.Checksum
	Events   []rules.Event
	// WarpForced tells that a warp's deadline had passed, so it applied without an acknowledgement.
	WarpForced bool
}

// NewVerifier returns the verifier of a player's client. It counts vetoes in stats.
func NewVerifier(player rules.PlayerID, stats *wire.Stats) *Verifier {
	return &Verifier{player: player, stats: stats}
}

// Claim notes a datagram's claim, unless its command has run already.
func (v *Verifier) Claim(d *wire.ClientDatagram, executed rules.CommandID) {
	if d.Veto == v.veto {
		v.heeded = d.Veto
	}
	if d.Newest > executed {
		v.claims[d.Newest%claimSlots] = claim{command: d.Newest, veto: d.Veto, checksum: d.Checksum}
	}
}

// Mispredicted tells whether the client is newly found to have predicted another result for a command. It then needs a Veto.
func (v *Verifier) Mispredicted(c *game.Command, r Result) bool {
	v.echoes.note(v.player, r.Events)
	claim := v.claims[c.ID%claimSlots]
	if claim.command != c.ID {
		return r.WarpForced
	}
	right := claim.checksum == r.Checksum
	v.echoes.claimed(c.ID, right)
	return r.WarpForced || !right && claim.veto == v.veto
}

// Wrong tells whether the client's prediction is wrong, as far as the server knows.
func (v *Verifier) Wrong() bool { return v.echoes.wrong }

// Veto overrules the client's prediction.
func (v *Verifier) Veto() {
	v.veto++
	if v.veto == v.heeded {
		v.veto++ // the count has wrapped round to the one that the client has
	}
	v.echoes.wrong = true
	v.stats.Vetoes++
}

// LastVeto returns the newest veto, and whether the client has yet to build on it. While so, every snapshot carries the player's state.
func (v *Verifier) LastVeto() (id wire.VetoID, open bool) { return v.veto, v.veto != v.heeded }

// Echoes returns the player's own events that the client may have missed, to be sent now. They are valid until the next command.
func (v *Verifier) Echoes() []rules.Event { return v.echoes.due() }
