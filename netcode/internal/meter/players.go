package meter

import (
	"math"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// PlayerReport is one client's share of a report.
type PlayerReport struct {
	ID     rules.PlayerID `json:"id"`
	PingMs rules.Millis   `json:"ping_ms"`
	Frags  int            `json:"frags"`
	Deaths int            `json:"deaths"`
	Counts

	Shots          int `json:"shots"`
	ShotsVoid      int `json:"shots_void"`
	ShotsVetoed    int `json:"shots_void_by_veto"`
	ShotsUnmatched int `json:"shots_unmatched"`
	ShotsSeenHit   int `json:"shots_seen_hit"`
	ShotsDisagreed int `json:"shots_disagreed"`

	Corrections         int     `json:"corrections"`
	MispredictedPercent float64 `json:"mispredicted_percent"`
	Vetoes              int     `json:"vetoes"`
	Refused             int     `json:"refused"`
	CommandsLost        int     `json:"commands_lost"`
	FrozenMs            float64 `json:"frozen_ms"`
	EventsLost          int     `json:"events_lost"`
	EventsDoubled       int     `json:"events_doubled"`

	RefusedByKind wire.Refusals `json:"refused_by_kind"`

	ProjectileWarningMs    float64 `json:"projectile_warning_ms"`
	EnemiesWithheldPercent float64 `json:"enemies_withheld_percent"`
}

func playerReport(t *Totals) PlayerReport {
	return PlayerReport{
		ID: t.Score.ID, PingMs: t.Score.Ping, Frags: t.Score.Frags, Deaths: t.Score.Deaths, Counts: t.Counts,
		Shots: t.Shots, ShotsVoid: t.Void, ShotsVetoed: t.VoidByVeto, ShotsUnmatched: t.Unmatched,
		ShotsSeenHit: t.SeenHit, ShotsDisagreed: t.Disagreed,
		Corrections: t.Corrections, Vetoes: t.Server.Vetoes, Refused: t.Server.Refused, CommandsLost: t.Server.CommandsLost,
		RefusedByKind: t.Server.RefusedByKind, MispredictedPercent: t.mispredictedPercent(),
		FrozenMs: math.Round(ms(t.Frozen)), EventsLost: t.EventsLost, EventsDoubled: t.EventsDoubled,
		ProjectileWarningMs: t.meanWarning(), EnemiesWithheldPercent: t.withheldPercent(),
	}
}

// noteScore keeps the client's own row of the scoreboard.
func (m *Meter) noteScore(f *frame.Frame) {
	for _, row := range f.Scores {
		if row.ID == m.id {
			m.totals.Score = row
		}
	}
}

// countDamage adds an event's damage to the client's, if the client's weapon did it to another player.
func (m *Meter) countDamage(e *rules.Event) {
	if !hitsAnother(e) || e.Other != m.id {
		return
	}
	m.totals.Damage += e.Amount
	if !e.Weapon.Hitscan() {
		m.totals.ProjectileDamage += e.Amount
	}
}

// hitsAnother tells whether an event is the pain that one player's weapon caused another.
func hitsAnother(e *rules.Event) bool {
	return e.Kind == rules.EventPain && e.Cause == rules.CauseWeapon && e.Other != rules.Nobody && e.Other != e.Player
}
