package lobby

import (
	"cmp"
	"fmt"

	"hindsight/game"
	"hindsight/game/frame"
	"hindsight/game/rules"
	"hindsight/netcode/internal/wire"
)

// Summary is a match that has ended.
type Summary struct {
	Map string
	// Status is the last of the play, but for its scores, which are final.
	Status  rules.Status
	Length  rules.Millis
	Results []frame.Result
}

// Winner returns the name of the team or the player who has won, or nothing after a draw.
func (s Summary) Winner() string {
	switch red, blue, teams := s.Status.TeamFrags[0], s.Status.TeamFrags[1], game.ModeOf(s.Status.Mode).Teams; {
	case teams && red > blue:
		return rules.Red.String()
	case teams && blue > red:
		return rules.Blue.String()
	case teams, len(s.Results) == 0, len(s.Results) > 1 && s.Results[0].Score == s.Results[1].Score:
		return ""
	}
	return s.Results[0].Name
}

// agenda tells the clients what the match waits for and what they are asked, and at its end the results.
type agenda struct {
	env   *env
	slots *Slots
	votes *votes
	maps  *Maps
	chat  *Chat

	// These are as of the last frame.
	match   *game.Match
	status  rules.Status
	people  int
	results []frame.Result
}

// loadingWait is the longest that a match waits for a player to load its map.
const loadingWait rules.Millis = 30000

// tend does a frame's work.
func (a *agenda) tend(connections []*Connection) {
	match := a.env.match
	a.countPeople()
	a.watch(match, match.Status())
	shared := frame.Agenda{Loading: match.Loading, Votes: a.env.Vars.AllowVote, Over: a.status.Phase == rules.Intermission}
	shared.Paused, shared.Resumes = match.Paused()
	shared.AwaitsReady, shared.StartsAnyway = match.AwaitsReady()
	for _, s := range match.Seats {
		if shared.AwaitsReady && s.Unready() {
			shared.Unready |= 1 << s.ID
		}
	}
	for _, c := range connections {
		if c.Slot != nil && c.Settings.Features&wire.FeatureAgenda != 0 {
			own := shared
			own.Vote, own.NextMaps = a.votes.shownTo(c.Slot), a.maps.next.shownTo(c.Slot)
			a.tell(c, own)
		}
	}
}

// countPeople tells the match how many it must wait for, and ends a pause that the last person has left behind.
func (a *agenda) countPeople() {
	match, people := a.env.match, 0
	match.Loading = 0
	for s := range a.slots.All() {
		if s.Kind != Person {
			continue
		}
		people++
		plays := s.Standing.Wish != rules.Spectators
		if s.Seat == nil && s.awaited && plays && a.env.Clock.NextFrame-s.EnteredAt < loadingWait {
			match.Loading++
		}
	}
	if people == 0 && a.people > 0 {
		match.Resume()
	}
	a.people = people
}

// watch notices the start and the end of a match.
func (a *agenda) watch(match *game.Match, status rules.Status) {
	if mode := game.ModeOf(status.Mode); mode.Flags && len(match.Map.Flags) < 2 && (match != a.match || status.Mode != a.status.Mode) {
		a.chat.announce(fmt.Sprintf("%s lacks flags, so they stand at its two furthest spawn points", match.Map.Name))
	}
	if status.Phase == rules.Intermission && (a.status.Phase != rules.Intermission || match != a.match) {
		a.results = match.Results()
		for i := range a.results {
			a.results[i].Name = a.slots.Get(a.results[i].ID).Name
		}
		played := a.status
		played.TeamFrags = status.TeamFrags
		summary := Summary{Map: match.Map.Name, Status: played, Length: status.Began - played.Began, Results: a.results}
		a.env.Finished(summary)
		a.chat.announce("the match is over: " + cmp.Or(summary.Winner(), "nobody") + " wins")
	}
	a.match, a.status = match, status
}

func (a *agenda) tell(c *Connection, own frame.Agenda) {
	if own == c.agenda {
		return
	}
	now, ended := a.env.Clock.Now, own.Over && !c.agenda.Over
	c.agenda = own
	c.Tell(now, wire.Message{Agenda: &c.agenda})
	for i := 0; ended && i < len(a.results); i++ {
		c.Tell(now, wire.Message{Result: &a.results[i]})
	}
}
