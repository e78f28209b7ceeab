package present

import (
	"cmp"
	"slices"
	"strings"

	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/limits"
	"hindsight/netcode/internal/wire"
)

// Roster says who is in each slot. An empty name is an empty slot.
type Roster [rules.MaxPlayers]wire.Roster

// Name returns the name in a slot.
func (r *Roster) Name(id rules.PlayerID) string { return r[id].Name }

// Scoreboard holds each player's score on one map.
type Scoreboard struct {
	roster *Roster
	rows   [rules.MaxPlayers]scoreRow
}

// scoreRow is a score, and the reliable event that it came in.
type scoreRow struct {
	frame.Score
	event wire.EventID
	known bool
}

// NewScoreboard returns an empty scoreboard. It reads the roster as it changes.
func NewScoreboard(roster *Roster) *Scoreboard { return &Scoreboard{roster: roster} }

// Receive takes a score, unless a later event has brought that player's already.
func (b *Scoreboard) Receive(event wire.EventID, score frame.Score) {
	// Event IDs wrap. An older event can only be one that was overtaken, so it cannot be far behind.
	if row := &b.rows[score.ID]; !row.known || row.event-event > limits.PendingEvents {
		*row = scoreRow{Score: score, event: event, known: true}
	}
}

// Ping returns a player's ping, as the server measures it.
func (b *Scoreboard) Ping(id rules.PlayerID) rules.Millis { return b.rows[id].Ping }

func (b *Scoreboard) playing(id rules.PlayerID) bool {
	return b.roster[id].Name != "" && b.rows[id].Team != rules.Spectators
}

func (b *Scoreboard) team(id rules.PlayerID) rules.Team { return b.rows[id].Team }

// find returns the player with a name, in any letter case, or Nobody.
func (b *Scoreboard) find(name string) rules.PlayerID {
	return rules.PlayerID(slices.IndexFunc(b.roster[:], func(r wire.Roster) bool { return strings.EqualFold(r.Name, name) }))
}

// Draw adds the scores to a frame, best first and spectators last, and gives the frame's players their colours.
func (b *Scoreboard) Draw(f *frame.Frame) {
	for i := range f.Players {
		f.Players[i].Colour = b.roster[f.Players[i].ID].Colour
	}
	for id, who := range b.roster {
		if who.Name != "" {
			row := b.rows[id].Score
			row.ID, row.Name, row.Colour, row.Bot = rules.PlayerID(id), who.Name, who.Colour, who.Bot
			f.Scores = append(f.Scores, row)
		}
	}
	slices.SortStableFunc(f.Scores, func(a, b frame.Score) int {
		return cmp.Or(
			cmp.Compare(a.Team/rules.Spectators, b.Team/rules.Spectators),
			cmp.Compare(a.Queue, b.Queue),
			cmp.Compare(b.Frags, a.Frags),
			cmp.Compare(a.Deaths, b.Deaths),
		)
	})
}
