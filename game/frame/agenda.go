package frame

import "hindsight/game/rules"

// Agenda is what a match waits for, and what its players are asked. Its times are on the server's clock.
// It travels as JSON, and is empty on a server of the first release.
type Agenda struct {
	Paused bool `json:"paused,omitzero"`
	// Resumes is when a pause ends, or 0 if that is open.
	Resumes rules.Millis `json:"resumes,omitzero"`
	// Loading is how many players the start waits for, who have yet to load the map.
	Loading int `json:"loading,omitzero"`

	// AwaitsReady tells that the warm-up lasts until the players are ready. Unready has a bit for the slot of each who is not.
	AwaitsReady bool   `json:"awaits_ready,omitzero"`
	Unready     uint64 `json:"unready,omitzero"`
	// StartsAnyway is when the match stops waiting for them, or 0.
	StartsAnyway rules.Millis `json:"starts_anyway,omitzero"`

	// Votes tells that the server takes votes.
	Votes bool `json:"votes,omitzero"`
	Vote  Vote `json:"vote,omitzero"`

	// Over tells that the match has ended. NextMaps are then the maps that may come next, up to the first with no name.
	Over     bool                  `json:"over,omitzero"`
	NextMaps [MapChoices]MapChoice `json:"next_maps,omitzero"`
}

// IsUnready tells whether the match waits for a player to be ready.
func (a *Agenda) IsUnready(id rules.PlayerID) bool { return id >= 0 && a.Unready&(1<<id) != 0 }

// Vote is the vote that is open. With no About, there is none.
type Vote struct {
	About  string `json:"about"`
	Caller string `json:"caller"`
	Yes    int    `json:"yes"`
	No     int    `json:"no"`
	// Needed is how many must say yes.
	Needed int          `json:"needed"`
	Ends   rules.Millis `json:"ends"`
	// Answered tells that the local player has voted, and Agreed that this was yes.
	Answered bool `json:"answered,omitzero"`
	Agreed   bool `json:"agreed,omitzero"`
}

// MapChoices is the most maps in the vote on the next one.
const MapChoices = 4

// MapChoice is a map that may come next. The first of them does, unless another has more votes.
type MapChoice struct {
	Name  string `json:"name,omitzero"`
	Votes int    `json:"votes,omitzero"`
	// Chosen tells that one of them is the local player's.
	Chosen bool `json:"chosen,omitzero"`
}

// Result is what one player did in a match that is over.
type Result struct {
	ID     rules.PlayerID `json:"player"`
	Name   string         `json:"name"`
	Bot    bool           `json:"bot,omitzero"`
	Team   rules.Team     `json:"team,omitzero"`
	Score  int            `json:"score"`
	Deaths int            `json:"deaths"`
	Stats  rules.Stats    `json:"stats"`
	Awards rules.AwardSet `json:"awards,omitzero"`
}
